import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_internet_gateway_attachment",
    cloudFormation: {
      type: "AWS::EC2::VPCGatewayAttachment",
      otherId: true,
      parents: ["InternetGatewayId", "VpnGatewayId"],
    },
  }),
  defineType({
    type: "aws_main_route_table_association",
    terraformer: "route_table",
    replaced: {
      service: "route_table",
      by: ["aws_default_route_table"],
      reason: "the provider cannot import the association, so the main table is imported as the VPC's default one",
    },
    dropped: { reason: "the provider cannot import this type; a main table is imported as an aws_default_route_table" },
  }),
  defineType({
    type: "aws_network_acl_association",
    cloudFormation: { type: "AWS::EC2::SubnetNetworkAclAssociation", otherId: true, parents: ["NetworkAclId"] },
  }),
  defineType({
    type: "aws_security_group_rule",
    terraformer: "sg",
    replaced: {
      service: "sg",
      by: ["aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule"],
      reason: "the newer types have one resource for each of AWS's rules",
    },
  }),
];
