import type { InternetGatewayConfig } from "@cdktf/provider-aws/lib/internet-gateway";
import { arn, awsDefault, defineGenerator, ownedByAnotherAccount, tagMap, type Draft } from "../kit";
import { allInternetGateways, defaultVpcId } from "./listings";
import { hasUserTags } from "./values";

export const internetGateway = defineGenerator({
  type: "aws_internet_gateway",
  service: "igw",
  permissions: ["ec2:DescribeInternetGateways", "ec2:DescribeVpcs"],
  list: async (aws) =>
    (await allInternetGateways(aws)).map((gateway) => ({ ...gateway, vpcId: gateway.Attachments?.[0]?.VpcId })),
  importId: (gateway) => gateway.InternetGatewayId,
  owner: async ({ OwnerId, Tags, vpcId }, aws) =>
    ownedByAnotherAccount(OwnerId, aws.account) ??
    (vpcId && !hasUserTags(Tags) && vpcId === (await defaultVpcId(aws))
      ? awsDefault("it is the default VPC's gateway")
      : undefined),
  identify: ({ InternetGatewayId: id, vpcId }, aws) => ({
    suffix: vpcId,
    vpcId,
    exposes: { id, arn: arn(aws, "ec2", `internet-gateway/${id}`) },
  }),
  config: (gateway): Draft<InternetGatewayConfig, "aws_internet_gateway"> => ({
    vpcId: gateway.vpcId,
    tags: tagMap(gateway.Tags),
  }),
  links: { vpcId: "aws_vpc" },
  arn: { kind: "ec2:internet-gateway", id: "{rest}" },
  terraformer: "igw",
  cloudFormation: "AWS::EC2::InternetGateway",
  diagram: { label: "internet gateway", rank: 40 },
});
