import type { VpcIpv4CidrBlockAssociationConfig } from "@cdktf/provider-aws/lib/vpc-ipv4-cidr-block-association";
import { defineGenerator, waive, type Draft } from "../kit";
import { ended } from "./values";
import { vpc } from "./vpc";

export const ipv4CidrBlockAssociation = defineGenerator({
  type: "aws_vpc_ipv4_cidr_block_association",
  service: "vpc",
  permissions: [],
  parents: [vpc],
  list: (_aws, { VpcId, CidrBlock, CidrBlockAssociationSet }) =>
    CidrBlockAssociationSet?.filter((block) => block.CidrBlock !== CidrBlock).map((block) => ({ ...block, VpcId })),
  importId: (block) => block.AssociationId,
  owner: (block) => ended(block.CidrBlockState?.State),
  identify: (block) => ({ suffix: block.CidrBlock }),
  config: (block): Draft<VpcIpv4CidrBlockAssociationConfig, "aws_vpc_ipv4_cidr_block_association"> => ({
    vpcId: block.VpcId,
    cidrBlock: block.CidrBlock,
    ipv4IpamPoolId: waive("EC2 does not say which pool a block came from"),
    ipv4NetmaskLength: waive("cidrBlock gives the length"),
  }),
  links: { vpcId: "aws_vpc" },
  crashesWithout: ["CidrBlockState"],
  cloudFormation: { type: "AWS::EC2::VPCCidrBlock", otherId: true, key: "{part1}", parents: ["VpcId"] },
});
