import type { VpcIpv6CidrBlockAssociationConfig } from "@cdktf/provider-aws/lib/vpc-ipv6-cidr-block-association";
import { defineGenerator, unless, waive, type Draft } from "../kit";
import { ended } from "./values";
import { amazonPool, firstIpv6Block, ipamPool, vpc } from "./vpc";

export const ipv6CidrBlockAssociation = defineGenerator({
  type: "aws_vpc_ipv6_cidr_block_association",
  service: "vpc",
  permissions: [],
  parents: [vpc],
  list: (_aws, vpc) => {
    const first = firstIpv6Block(vpc);
    const others = vpc.Ipv6CidrBlockAssociationSet?.filter((block) => block !== first);
    return others?.map((block) => ({ ...block, VpcId: vpc.VpcId }));
  },
  importId: (block) => block.AssociationId,
  owner: (block) => ended(block.Ipv6CidrBlockState?.State),
  identify: () => ({ suffix: "ipv6" }),
  config: (block): Draft<VpcIpv6CidrBlockAssociationConfig, "aws_vpc_ipv6_cidr_block_association"> => {
    const fromAmazon = block.Ipv6Pool === amazonPool;
    return {
      vpcId: block.VpcId,
      assignGeneratedIpv6CidrBlock: fromAmazon || undefined,
      ipv6CidrBlock: fromAmazon ? undefined : block.Ipv6CidrBlock,
      ipv6Pool: fromAmazon ? undefined : unless(block.Ipv6Pool, ipamPool),
      ipv6IpamPoolId: waive("EC2 does not say which IPAM pool a block came from"),
      ipv6NetmaskLength: waive("it conflicts with ipv6CidrBlock"),
    };
  },
  links: { vpcId: "aws_vpc" },
  crashesWithout: ["Ipv6CidrBlockState"],
  cloudFormation: { type: "AWS::EC2::VPCCidrBlock", rank: 1 },
});
