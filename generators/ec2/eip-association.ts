import type { EipAssociationConfig } from "@cdktf/provider-aws/lib/eip-association";
import { defineGenerator, unless, waive, type Draft } from "../kit";
import { eip } from "../vpc/eip";
import { interfaceService } from "../vpc/interface-owner";
import { interfacesById } from "../vpc/listings";
import { instancesById } from "./listings";
import { ownedWithInstance } from "./owners";

export const eipAssociation = defineGenerator({
  type: "aws_eip_association",
  service: "eip",
  permissions: ["ec2:DescribeInstances", "ec2:DescribeNetworkInterfaces"],
  parents: [eip],
  list: async (aws, address) =>
    address.AssociationId ? [{ ...address, eni: (await interfacesById(aws)).get(address.NetworkInterfaceId) }] : [],
  importId: (address) => address.AssociationId,
  owner: ({ eni, InstanceId }, aws) => (eni && interfaceService(eni)) ?? ownedWithInstance(InstanceId, aws),
  async read(address, aws) {
    const instance = address.InstanceId ? (await instancesById(aws)).get(address.InstanceId) : undefined;
    // AWS takes an instance only while it has a single interface.
    return { ...address, byInstance: instance?.NetworkInterfaces?.length === 1 };
  },
  config: ({ byInstance, eni, ...address }): Draft<EipAssociationConfig, "aws_eip_association"> => ({
    allocationId: address.AllocationId,
    instanceId: byInstance ? address.InstanceId : undefined,
    networkInterfaceId: byInstance ? undefined : address.NetworkInterfaceId,
    privateIpAddress: unless(address.PrivateIpAddress, eni?.PrivateIpAddress ?? ""),
    publicIp: waive("the allocation names the address"),
    allowReassociation: waive("it only tells Terraform how to create the association"),
  }),
  links: {
    allocationId: "aws_eip",
    instanceId: "aws_instance",
    networkInterfaceId: ["aws_network_interface", "aws_instance"],
  },
  cloudFormation: "AWS::EC2::EIPAssociation",
});
