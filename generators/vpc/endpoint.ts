import { EC2Client, paginateDescribeVpcEndpoints, type VpcEndpoint } from "@aws-sdk/client-ec2";
import type { VpcEndpointConfig } from "@cdktf/provider-aws/lib/vpc-endpoint";
import {
  arn,
  checked,
  defineGenerator,
  json,
  later,
  listAll,
  ownedBy,
  ownedByAnotherAccount,
  tagMap,
  unless,
  waive,
  type Draft,
} from "../kit";
import { ended, routeTableTypes, securityGroupTypes } from "./values";

import * as z from "zod";

type EndpointDraft = Draft<VpcEndpointConfig, "aws_vpc_endpoint">;

const anything = z.literal("*");

/** The policy that AWS gives an endpoint that was made without one. */
const fullAccess = z.object({
  Statement: z.tuple([
    z.strictObject({ Effect: z.literal("Allow"), Principal: anything, Action: anything, Resource: anything }),
  ]),
});

function chosenPolicy({ PolicyDocument: policy }: VpcEndpoint): string | undefined {
  return policy && !fullAccess.safeParse(JSON.parse(policy)).success ? policy : undefined;
}

function chosenDnsOptions({ DnsOptions: options, VpcEndpointType: type }: VpcEndpoint): EndpointDraft["dnsOptions"] {
  return {
    dnsRecordIpType: checked(unless(options?.DnsRecordIpType, type === "Gateway" ? "service-defined" : "ipv4")),
    privateDnsOnlyForInboundResolverEndpoint: options?.PrivateDnsOnlyForInboundResolverEndpoint || undefined,
    ...later({
      privateDnsPreference: unless(options?.PrivateDnsPreference, "VERIFIED_DOMAINS_ONLY"),
      // With any other preference, the provider refuses a list.
      privateDnsSpecifiedDomains: options?.PrivateDnsPreference?.includes("SPECIFIED")
        ? options.PrivateDnsSpecifiedDomains
        : undefined,
    }),
  };
}

export const endpoint = defineGenerator({
  type: "aws_vpc_endpoint",
  service: "vpc_endpoint",
  permissions: ["ec2:DescribeVpcEndpoints"],
  list: (aws) =>
    listAll(aws.client(EC2Client), paginateDescribeVpcEndpoints, { MaxResults: 1000 }, (page) =>
      page.VpcEndpoints?.map((endpoint) => ({ ...endpoint, region: aws.region })),
    ),
  importId: (endpoint) => endpoint.VpcEndpointId,
  owner: (endpoint, aws) =>
    ownedByAnotherAccount(endpoint.OwnerId, aws.account) ??
    (endpoint.RequesterManaged ? ownedBy("an AWS service", "its RequesterManaged is true") : ended(endpoint.State)),
  identify: ({ VpcEndpointId: id, ServiceName, VpcId, region }, aws) => ({
    suffix: ServiceName?.split(`.${region}.`)[1],
    vpcId: VpcId,
    exposes: { id, arn: arn(aws, "ec2", `vpc-endpoint/${id}`) },
  }),
  config: (endpoint): EndpointDraft => ({
    vpcId: endpoint.VpcId,
    vpcEndpointType: checked(unless(endpoint.VpcEndpointType, "Gateway")),
    serviceName: endpoint.ServiceName,
    serviceRegion: unless(endpoint.ServiceRegion, endpoint.region),
    serviceNetworkArn: endpoint.ServiceNetworkArn,
    resourceConfigurationArn: endpoint.ResourceConfigurationArn,
    routeTableIds: endpoint.RouteTableIds,
    subnetIds: endpoint.SubnetIds,
    subnetConfiguration: waive("EC2 does not say whether its addresses were chosen, and clients reach it by name"),
    securityGroupIds: endpoint.Groups?.map((group) => group.GroupId),
    ipAddressType: checked(unless(endpoint.IpAddressType, "ipv4")),
    privateDnsEnabled: endpoint.PrivateDnsEnabled || undefined,
    dnsOptions: chosenDnsOptions(endpoint),
    policy: json(chosenPolicy(endpoint)),
    autoAccept: waive("it only tells Terraform to accept the connection for the service's owner"),
    tags: tagMap(endpoint.Tags),
  }),
  links: {
    vpcId: "aws_vpc",
    routeTableIds: routeTableTypes,
    subnetIds: "aws_subnet",
    securityGroupIds: securityGroupTypes,
  },
  arn: { kind: "ec2:vpc-endpoint", id: "{rest}" },
  terraformer: "vpc_endpoint",
  cloudFormation: "AWS::EC2::VPCEndpoint",
  diagram: { label: "endpoint", rank: 80 },
});
