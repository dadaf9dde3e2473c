import type { EipConfig } from "@cdktf/provider-aws/lib/eip";
import { arn, defineGenerator, optional, ownedBy, tagMap, unless, waive, type Draft } from "../kit";
import { allAddresses, interfacesById } from "./listings";

const services = new Map([
  ["alb", "Elastic Load Balancing"],
  ["nlb", "Elastic Load Balancing"],
  ["rnat", "NAT gateway"],
  ["rds", "RDS"],
]);

const associatedElsewhere = waive("an aws_eip_association, or the gateway or load balancer that uses it, attaches it");

export const eip = defineGenerator({
  type: "aws_eip",
  service: "eip",
  permissions: ["ec2:DescribeAddresses", "ec2:DescribeNetworkInterfaces"],
  list: allAddresses,
  importId: (address) => address.AllocationId,
  traits: (address) => ({ nameTag: tagMap(address.Tags).Name, id: address.AllocationId }),
  owner: ({ ServiceManaged: service }) =>
    service ? ownedBy(services.get(service) ?? service, `its ServiceManaged is ${service}`) : undefined,
  read: async (address, aws) => ({
    ...address,
    region: aws.region,
    vpcId: address.NetworkInterfaceId
      ? (await optional(aws, interfacesById(aws), "an Elastic IP address's VPC is not known"))?.get(
          address.NetworkInterfaceId,
        )?.VpcId
      : undefined,
  }),
  identify: ({ AllocationId: id, PublicIp, vpcId }, aws) => ({
    suffix: PublicIp,
    vpcId,
    exposes: { allocation_id: id, public_ip: PublicIp, arn: arn(aws, "ec2", `elastic-ip/${id}`) },
  }),
  config: (address): Draft<EipConfig, "aws_eip"> => {
    const fromIpam = address.PublicIpv4Pool?.startsWith("ipam-pool-");
    return {
      domain: address.Domain,
      publicIpv4Pool: fromIpam ? undefined : unless(address.PublicIpv4Pool, "amazon"),
      ipamPoolId: fromIpam ? address.PublicIpv4Pool : undefined,
      customerOwnedIpv4Pool: address.CustomerOwnedIpv4Pool,
      networkBorderGroup: unless(address.NetworkBorderGroup, address.region),
      address: waive("the provider does not read it, so writing it would replace the address"),
      instance: associatedElsewhere,
      networkInterface: associatedElsewhere,
      associateWithPrivateIp: associatedElsewhere,
      tags: tagMap(address.Tags),
    };
  },
  lookup: { kind: "eip", by: { tags: { Name: "{nameTag}" } }, mayRepeat: true, gives: ["id", "public_ip"] },
  arn: { kind: "ec2:elastic-ip", id: "{rest}" },
  inlineSettings: { association_id: { type: "aws_eip_association", id: "{association_id}" } },
  terraformer: "eip",
  cloudFormation: { type: "AWS::EC2::EIP", otherId: true },
});
