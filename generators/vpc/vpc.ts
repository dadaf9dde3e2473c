import {
  DescribeVpcAttributeCommand,
  EC2Client,
  type Vpc,
  type VpcIpv6CidrBlockAssociation,
} from "@aws-sdk/client-ec2";
import type { VpcConfig } from "@cdktf/provider-aws/lib/vpc";
import {
  arn,
  awsDefault,
  checked,
  defineGenerator,
  indexBy,
  int,
  optional,
  ownedByAnotherAccount,
  shared,
  tagMap,
  unless,
  waive,
  type Aws,
  type Draft,
} from "../kit";
import { stockDhcpOptionsIds } from "./dhcp-options";
import { allNetworkAcls, allRouteTables, allSecurityGroups, allVpcs } from "./listings";
import { ended, hasUserTags, isMain } from "./values";

/** What EC2 puts in `Ipv6Pool` in place of a pool's id. */
export const amazonPool = "Amazon";
export const ipamPool = "IPAM Managed";

/** The IPv6 block that the provider reads into the VPC itself. Any other is a resource of its own. */
export function firstIpv6Block(vpc: Vpc): VpcIpv6CidrBlockAssociation | undefined {
  return vpc.Ipv6CidrBlockAssociationSet?.find((block) => block.Ipv6CidrBlockState?.State === "associated");
}

/** What AWS made with each VPC. Others link to these through the VPC's attributes. */
const defaultsByVpc = shared(async (aws) => {
  const forLinks = <Item>(what: string, listing: Promise<Item[]>): Promise<Item[] | undefined> =>
    optional(aws, listing, `a VPC's ${what} is written as its id`);
  const [groups = [], tables = [], acls = []] = await Promise.all([
    forLinks("default security group", allSecurityGroups(aws)),
    forLinks("main route table", allRouteTables(aws)),
    forLinks("default network ACL", allNetworkAcls(aws)),
  ]);
  const vpcOf = ({ VpcId }: { VpcId?: string }): string | undefined => VpcId;
  return {
    groups: indexBy(
      groups.filter((group) => group.GroupName === "default"),
      vpcOf,
    ),
    tables: indexBy(tables.filter(isMain), vpcOf),
    acls: indexBy(
      acls.filter((acl) => acl.IsDefault),
      vpcOf,
    ),
  };
});

type Attributes = Record<"dnsSupport" | "dnsHostnames" | "usageMetrics", boolean | undefined>;

async function readAttributes({ VpcId }: Vpc, aws: Aws): Promise<Attributes> {
  const ec2 = aws.client(EC2Client);
  const [support, hostnames, metrics] = await Promise.all([
    ec2.send(new DescribeVpcAttributeCommand({ VpcId, Attribute: "enableDnsSupport" })),
    ec2.send(new DescribeVpcAttributeCommand({ VpcId, Attribute: "enableDnsHostnames" })),
    ec2.send(new DescribeVpcAttributeCommand({ VpcId, Attribute: "enableNetworkAddressUsageMetrics" })),
  ]);
  return {
    dnsSupport: support.EnableDnsSupport?.Value,
    dnsHostnames: hostnames.EnableDnsHostnames?.Value,
    usageMetrics: metrics.EnableNetworkAddressUsageMetrics?.Value,
  };
}

async function isUntouchedDefault(vpc: Vpc, aws: Aws): Promise<boolean> {
  const blocks = vpc.CidrBlockAssociationSet?.filter((block) => !ended(block.CidrBlockState?.State)) ?? [];
  if (!vpc.IsDefault || hasUserTags(vpc.Tags) || blocks.length > 1 || firstIpv6Block(vpc)) return false;
  if (vpc.DhcpOptionsId?.startsWith("dopt-") && !(await stockDhcpOptionsIds(aws)).has(vpc.DhcpOptionsId)) return false;
  const { dnsSupport, dnsHostnames, usageMetrics } = await readAttributes(vpc, aws);
  return dnsSupport !== false && dnsHostnames !== false && !usageMetrics;
}

// The default VPC is an aws_vpc too: importing an aws_default_vpc crashes the provider.
export const vpc = defineGenerator({
  type: "aws_vpc",
  service: "vpc",
  permissions: [
    "ec2:DescribeDhcpOptions",
    "ec2:DescribeNetworkAcls",
    "ec2:DescribeRouteTables",
    "ec2:DescribeSecurityGroups",
    "ec2:DescribeVpcAttribute",
    "ec2:DescribeVpcs",
  ],
  list: allVpcs,
  importId: (vpc) => vpc.VpcId,
  traits: (vpc) => ({ isDefault: vpc.IsDefault || undefined, nameTag: tagMap(vpc.Tags).Name }),
  owner: async (vpc, aws) =>
    ownedByAnotherAccount(vpc.OwnerId, aws.account) ??
    ((await isUntouchedDefault(vpc, aws)) ? awsDefault("it is the region's default VPC") : undefined),
  read: async (vpc, aws) => {
    const [attributes, { groups, tables, acls }] = await Promise.all([readAttributes(vpc, aws), defaultsByVpc(aws)]);
    return {
      ...vpc,
      ...attributes,
      region: aws.region,
      defaultIds: {
        default_security_group_id: groups.get(vpc.VpcId)?.GroupId,
        default_route_table_id: tables.get(vpc.VpcId)?.RouteTableId,
        default_network_acl_id: acls.get(vpc.VpcId)?.NetworkAclId,
      },
    };
  },
  identify: (vpc, aws) => ({
    name: tagMap(vpc.Tags).Name || (vpc.IsDefault ? "default" : undefined),
    vpcId: vpc.VpcId,
    exposes: {
      id: vpc.VpcId,
      arn: arn(aws, "ec2", `vpc/${vpc.VpcId}`),
      ipv6_cidr_block: firstIpv6Block(vpc)?.Ipv6CidrBlock,
      ...vpc.defaultIds,
    },
  }),
  config: (vpc): Draft<VpcConfig, "aws_vpc"> => {
    const ipv6 = firstIpv6Block(vpc);
    const fromAmazon = ipv6?.Ipv6Pool === amazonPool;
    const pool = fromAmazon ? undefined : unless(ipv6?.Ipv6Pool, ipamPool);
    return {
      cidrBlock: vpc.CidrBlock,
      instanceTenancy: checked(unless(vpc.InstanceTenancy, "default")),
      enableDnsSupport: unless(vpc.dnsSupport, true),
      enableDnsHostnames: vpc.dnsHostnames || undefined,
      enableNetworkAddressUsageMetrics: vpc.usageMetrics || undefined,
      assignGeneratedIpv6CidrBlock: fromAmazon || undefined,
      ipv6CidrBlockNetworkBorderGroup: fromAmazon ? unless(ipv6.NetworkBorderGroup, vpc.region) : undefined,
      ipv6IpamPoolId: pool,
      ipv6NetmaskLength: pool ? int(ipv6?.Ipv6CidrBlock?.split("/")[1]) : undefined,
      ipv6CidrBlock: waive("it conflicts with ipv6NetmaskLength, which the provider always reads for a pool's block"),
      ipv4IpamPoolId: waive("EC2 does not say which pool a block came from"),
      ipv4NetmaskLength: waive("it conflicts with cidrBlock"),
      tags: tagMap(vpc.Tags),
    };
  },
  ignore: (vpc) => ({
    ipv6_netmask_length:
      firstIpv6Block(vpc)?.Ipv6Pool === ipamPool
        ? "It cannot be written without the IPAM pool's id, which EC2 does not return."
        : undefined,
  }),
  crashesWithout: ["Ipv6CidrBlockAssociationSet.Ipv6CidrBlockState"],
  unreadWithout: { InstanceTenancy: "instance_tenancy" },
  notes: (vpc) => [
    firstIpv6Block(vpc)?.Ipv6Pool === ipamPool &&
      "Its IPv6 block came from an IPAM pool that EC2 does not name. Set ipv6IpamPoolId before you rebuild it.",
  ],
  lookup: {
    kind: "vpc",
    by: [{ default: "{isDefault}" }, { tags: { Name: "{nameTag}" } }],
    mayRepeat: true,
    gives: ["id", "arn"],
  },
  sameAs: ["aws_default_vpc"],
  arn: { kind: "ec2:vpc", id: "{rest}" },
  terraformer: "vpc",
  cloudFormation: "AWS::EC2::VPC",
  vpcAnchor: true,
});
