import type { NetworkInterfaceAttachmentAConfig as Config } from "@cdktf/provider-aws/lib/network-interface-attachment";
import { defineGenerator, type Draft } from "../kit";
import { interfaceOwner } from "../vpc/interface-owner";
import { interfacesById } from "../vpc/listings";
import { instance } from "./instance";
import { primaryInterface } from "./instance-details";
import { goneByState } from "./state";

export const networkInterfaceAttachment = defineGenerator({
  type: "aws_network_interface_attachment",
  service: "ec2_instance",
  permissions: ["ec2:DescribeInstances", "ec2:DescribeNetworkInterfaces"],
  parents: [instance],
  list: (_aws, { instance }) =>
    instance.NetworkInterfaces?.filter((eni) => eni !== primaryInterface(instance)).map((eni) => ({
      ...eni.Attachment,
      instanceId: instance.InstanceId,
      interfaceId: eni.NetworkInterfaceId,
    })),
  importId: (attachment) => attachment.AttachmentId,
  async owner({ Status, interfaceId }, aws) {
    const eni = (await interfacesById(aws)).get(interfaceId);
    return goneByState(Status) ?? (eni && interfaceOwner(eni, aws));
  },
  identify: ({ interfaceId }) => ({ suffix: interfaceId }),
  config: (attachment): Draft<Config, "aws_network_interface_attachment"> => ({
    instanceId: attachment.instanceId,
    networkInterfaceId: attachment.interfaceId,
    deviceIndex: attachment.DeviceIndex,
    networkCardIndex: attachment.NetworkCardIndex || undefined,
  }),
  links: { instanceId: "aws_instance", networkInterfaceId: "aws_network_interface" },
  cloudFormation: "AWS::EC2::NetworkInterfaceAttachment",
});
