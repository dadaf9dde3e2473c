import { defineType } from "../kit";

export const byId = [
  defineType({ type: "aws_ec2_client_vpn_endpoint", arn: { kind: "ec2:client-vpn-endpoint", id: "{rest}" } }),
  defineType({
    type: "aws_vpn_gateway_attachment",
    cloudFormation: { type: "AWS::EC2::VPCGatewayAttachment", rank: 1 },
  }),
];
