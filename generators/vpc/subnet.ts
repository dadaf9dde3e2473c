import type { Subnet } from "@aws-sdk/client-ec2";
import type { SubnetConfig } from "@cdktf/provider-aws/lib/subnet";
import {
  awsDefault,
  checked,
  defineGenerator,
  joinId,
  keep,
  later,
  ownedBy,
  ownedByAnotherAccount,
  tagMap,
  unless,
  waive,
  type Draft,
} from "../kit";
import { allSubnets } from "./listings";
import { hasUserTags } from "./values";

function ipv6Block(subnet: Subnet): string | undefined {
  return subnet.Ipv6CidrBlockAssociationSet?.find((block) => block.Ipv6CidrBlockState?.State === "associated")
    ?.Ipv6CidrBlock;
}

function isUntouchedDefault(subnet: Subnet): boolean {
  return (
    !!subnet.DefaultForAz && subnet.MapPublicIpOnLaunch !== false && !hasUserTags(subnet.Tags) && !ipv6Block(subnet)
  );
}

const allocated = waive("it only chooses a range for a new subnet, and the range is written in full");

export const subnet = defineGenerator({
  type: "aws_subnet",
  service: "subnet",
  permissions: ["ec2:DescribeSubnets"],
  list: allSubnets,
  importId: (subnet) => subnet.SubnetId,
  traits: (subnet) => ({
    zone: subnet.AvailabilityZone,
    isDefault: subnet.DefaultForAz || undefined,
    nameTag: tagMap(subnet.Tags).Name,
  }),
  owner: (subnet, aws) =>
    ownedByAnotherAccount(subnet.OwnerId, aws.account) ??
    (subnet.Type === "Elastic VMware Service" ? ownedBy(subnet.Type, "its Type says so") : undefined) ??
    (isUntouchedDefault(subnet) ? awsDefault("it is its zone's default subnet") : undefined),
  identify: (subnet) => ({
    name:
      tagMap(subnet.Tags).Name || (subnet.DefaultForAz ? joinId(" ", "default", subnet.AvailabilityZone) : undefined),
    suffix: subnet.CidrBlock,
    vpcId: subnet.VpcId,
    exposes: { id: subnet.SubnetId, arn: subnet.SubnetArn },
  }),
  config: ({ PrivateDnsNameOptionsOnLaunch: names, ...subnet }): Draft<SubnetConfig, "aws_subnet"> => ({
    vpcId: subnet.VpcId,
    cidrBlock: subnet.CidrBlock,
    ipv6CidrBlock: ipv6Block(subnet),
    ipv6Native: subnet.Ipv6Native || undefined,
    ...later({
      ipv4IpamPoolId: allocated,
      ipv4NetmaskLength: allocated,
      ipv6IpamPoolId: allocated,
      ipv6NetmaskLength: allocated,
    }),
    availabilityZone: subnet.AvailabilityZone,
    availabilityZoneId: waive("it conflicts with availabilityZone"),
    mapPublicIpOnLaunch: subnet.MapPublicIpOnLaunch || undefined,
    assignIpv6AddressOnCreation: subnet.AssignIpv6AddressOnCreation || undefined,
    enableDns64: subnet.EnableDns64 || undefined,
    privateDnsHostnameTypeOnLaunch: checked(unless(names?.HostnameType, "ip-name")),
    enableResourceNameDnsARecordOnLaunch: names?.EnableResourceNameDnsARecord || undefined,
    enableResourceNameDnsAaaaRecordOnLaunch: names?.EnableResourceNameDnsAAAARecord || undefined,
    outpostArn: subnet.OutpostArn,
    customerOwnedIpv4Pool: subnet.CustomerOwnedIpv4Pool,
    // The provider wants the pool and this switch together or not at all.
    mapCustomerOwnedIpOnLaunch: subnet.CustomerOwnedIpv4Pool ? keep(subnet.MapCustomerOwnedIpOnLaunch) : undefined,
    enableLniAtDeviceIndex: subnet.EnableLniAtDeviceIndex || undefined,
    tags: tagMap(subnet.Tags),
  }),
  links: { vpcId: "aws_vpc" },
  crashesWithout: ["Ipv6CidrBlockAssociationSet.Ipv6CidrBlockState"],
  lookup: {
    kind: "subnet",
    by: [{ availabilityZone: "{zone}", defaultForAz: "{isDefault}" }, { tags: { Name: "{nameTag}" } }],
    mayRepeat: true,
    gives: ["id", "arn"],
  },
  derived: { ipv6_cidr_block: { from: "vpc_id", attributes: ["ipv6_cidr_block"], isSubnet: true } },
  sameAs: ["aws_default_subnet"],
  arn: { kind: "ec2:subnet", id: "{rest}" },
  terraformer: "subnet",
  cloudFormation: "AWS::EC2::Subnet",
  vpcAnchor: true,
  diagram: { label: "subnet", rank: 10 },
});
