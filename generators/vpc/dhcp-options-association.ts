import type { VpcDhcpOptionsAssociationConfig } from "@cdktf/provider-aws/lib/vpc-dhcp-options-association";
import { awsDefault, defineGenerator, type Draft } from "../kit";
import { stockDhcpOptionsIds } from "./dhcp-options";
import { vpc } from "./vpc";

export const dhcpOptionsAssociation = defineGenerator({
  type: "aws_vpc_dhcp_options_association",
  service: "vpc",
  permissions: ["ec2:DescribeDhcpOptions"],
  parents: [vpc],
  // A VPC with no options holds the word "default" in place of an id.
  list: (_aws, { VpcId, DhcpOptionsId }) => (DhcpOptionsId?.startsWith("dopt-") ? [{ VpcId, DhcpOptionsId }] : []),
  importId: ({ VpcId }) => VpcId,
  owner: async ({ DhcpOptionsId }, aws) =>
    (await stockDhcpOptionsIds(aws)).has(DhcpOptionsId)
      ? awsDefault("every new VPC gets the region's default DHCP options")
      : undefined,
  config: (association): Draft<VpcDhcpOptionsAssociationConfig, "aws_vpc_dhcp_options_association"> => ({
    vpcId: association.VpcId,
    dhcpOptionsId: association.DhcpOptionsId,
  }),
  links: { vpcId: "aws_vpc", dhcpOptionsId: "aws_vpc_dhcp_options" },
  stateId: "{vpc_id}",
  cloudFormation: { type: "AWS::EC2::VPCDHCPOptionsAssociation", otherId: true, key: "{part2}", parents: ["VpcId"] },
});
