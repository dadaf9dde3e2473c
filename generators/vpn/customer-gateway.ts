import { DescribeCustomerGatewaysCommand, EC2Client } from "@aws-sdk/client-ec2";
import type { CustomerGatewayConfig } from "@cdktf/provider-aws/lib/customer-gateway";
import { goneByState } from "../ec2/state";
import { checked, defineGenerator, tagMap, type Draft } from "../kit";

export const customerGateway = defineGenerator({
  type: "aws_customer_gateway",
  service: "customer_gateway",
  permissions: ["ec2:DescribeCustomerGateways"],
  list: async (aws) => (await aws.client(EC2Client).send(new DescribeCustomerGatewaysCommand({}))).CustomerGateways,
  importId: (gateway) => gateway.CustomerGatewayId,
  owner: (gateway) => goneByState(gateway.State),
  identify: (gateway) => ({ exposes: { id: gateway.CustomerGatewayId } }),
  config: (gateway): Draft<CustomerGatewayConfig, "aws_customer_gateway"> => ({
    type: checked(gateway.Type),
    ipAddress: gateway.IpAddress,
    bgpAsn: gateway.BgpAsn,
    bgpAsnExtended: gateway.BgpAsnExtended,
    certificateArn: gateway.CertificateArn,
    deviceName: gateway.DeviceName,
    tags: tagMap(gateway.Tags),
  }),
  links: { certificateArn: "aws_acm_certificate" },
  arn: { kind: "ec2:customer-gateway", id: "{rest}" },
  terraformer: "customer_gateway",
  cloudFormation: "AWS::EC2::CustomerGateway",
});
