import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_vpn_gateway_attachment",
    cloudFormation: { type: "AWS::EC2::VPCGatewayAttachment", rank: 1 },
  }),
];
