import { EC2Client, paginateDescribeEgressOnlyInternetGateways } from "@aws-sdk/client-ec2";
import type { EgressOnlyInternetGatewayConfig } from "@cdktf/provider-aws/lib/egress-only-internet-gateway";
import { defineGenerator, listAll, tagMap, unsupported, type Draft } from "../kit";

export const egressOnlyInternetGateway = defineGenerator({
  type: "aws_egress_only_internet_gateway",
  service: "igw",
  permissions: ["ec2:DescribeEgressOnlyInternetGateways"],
  list: (aws) =>
    listAll(aws.client(EC2Client), paginateDescribeEgressOnlyInternetGateways, { MaxResults: 255 }, (page) =>
      page.EgressOnlyInternetGateways?.map((gateway) => ({
        ...gateway,
        vpcId: gateway.Attachments?.find(({ State }) => State === "attached")?.VpcId,
      })),
    ),
  importId: (gateway) => gateway.EgressOnlyInternetGatewayId,
  owner: ({ vpcId }) => (vpcId ? undefined : unsupported("it is attached to no VPC, and the provider needs one")),
  identify: (gateway) => ({
    suffix: gateway.vpcId,
    vpcId: gateway.vpcId,
    exposes: { id: gateway.EgressOnlyInternetGatewayId },
  }),
  config: (gateway): Draft<EgressOnlyInternetGatewayConfig, "aws_egress_only_internet_gateway"> => ({
    vpcId: gateway.vpcId,
    tags: tagMap(gateway.Tags),
  }),
  links: { vpcId: "aws_vpc" },
  arn: { kind: "ec2:egress-only-internet-gateway", id: "{rest}" },
  cloudFormation: "AWS::EC2::EgressOnlyInternetGateway",
  diagram: { label: "egress-only gateway", rank: 50 },
});
