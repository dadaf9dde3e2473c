import { EgressOnlyInternetGateway } from "@cdktf/provider-aws/lib/egress-only-internet-gateway";
import { InternetGateway } from "@cdktf/provider-aws/lib/internet-gateway";
import { Route } from "@cdktf/provider-aws/lib/route";
import { RouteTable } from "@cdktf/provider-aws/lib/route-table";
import { RouteTableAssociation } from "@cdktf/provider-aws/lib/route-table-association";
import { VpcDhcpOptions } from "@cdktf/provider-aws/lib/vpc-dhcp-options";
import { VpcDhcpOptionsAssociation } from "@cdktf/provider-aws/lib/vpc-dhcp-options-association";
import { VpcIpv4CidrBlockAssociation } from "@cdktf/provider-aws/lib/vpc-ipv4-cidr-block-association";
import { VpcIpv6CidrBlockAssociation } from "@cdktf/provider-aws/lib/vpc-ipv6-cidr-block-association";
import type { Construct } from "constructs";
import type { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { DefaultNetworkAcl } from "../../aws/default-network-acl";
import { Eip } from "../../aws/eip";
import { FlowLog } from "../../aws/flow-log";
import { NatGateway } from "../../aws/nat-gateway";
import { NetworkAcl } from "../../aws/network-acl";
import { NetworkAclRule } from "../../aws/network-acl-rule";
import type { S3Bucket } from "../../aws/s3-bucket";
import { Subnet } from "../../aws/subnet";
import { Vpc } from "../../aws/vpc";

interface Dependencies {
  flowLogs: S3Bucket;
  vpcCoreRejected: CloudwatchLogGroup;
}

export function coreNetwork(scope: Construct, { flowLogs, vpcCoreRejected }: Dependencies) {
  const coreVpc = new Vpc(scope, "core_vpc", {
    cidrBlock: "10.40.0.0/16",
    enableDnsHostnames: true,
    assignGeneratedIpv6CidrBlock: true,
    tags: { Environment: "production", Name: "core" },
  });

  new FlowLog(scope, "core_archive", {
    vpcId: coreVpc.id,
    trafficType: "ALL",
    logDestinationType: "s3",
    logDestination: flowLogs.arn,
    logFormat: "$${srcaddr} $${dstaddr} $${dstport} $${action}",
    destinationOptions: { fileFormat: "parquet", perHourPartition: true },
    tags: { Name: "core-archive" },
  });

  const coreDataA = new Subnet(scope, "core_data_a", {
    vpcId: coreVpc.id,
    cidrBlock: "10.40.20.0/24",
    availabilityZone: "us-east-1a",
    tags: { Name: "core-data-a" },
  });

  new FlowLog(scope, "core_data_rejected", {
    subnetId: coreDataA.id,
    trafficType: "REJECT",
    logDestination: vpcCoreRejected.arn,
    iamRoleArn: "arn:aws:iam::111122223333:role/vpc-flow-logs",
    maxAggregationInterval: 60,
    tags: { Name: "core-data-rejected" },
    lifecycle: {
      // It was made with a log group's name, which the provider does not read.
      ignoreChanges: ["log_destination"],
    },
  });

  const coreOptions = new VpcDhcpOptions(scope, "core_options", {
    domainName: "shop.internal",
    domainNameServers: ["10.40.0.2", "10.40.0.10"],
    tags: { Name: "core" },
  });

  new VpcDhcpOptionsAssociation(scope, "core_vpc_dhcp_options_association", {
    vpcId: coreVpc.id,
    dhcpOptionsId: coreOptions.id,
  });

  new VpcIpv4CidrBlockAssociation(scope, "core_vpc_100_64_0_0_16", { vpcId: coreVpc.id, cidrBlock: "100.64.0.0/16" });
  new VpcIpv6CidrBlockAssociation(scope, "core_vpc_ipv6", { vpcId: coreVpc.id, assignGeneratedIpv6CidrBlock: true });

  const corePrivateA = new Subnet(scope, "core_private_a", {
    vpcId: coreVpc.id,
    cidrBlock: "10.40.10.0/24",
    availabilityZone: "us-east-1a",
    tags: { Name: "core-private-a" },
  });

  const corePrivateB = new Subnet(scope, "core_private_b", {
    vpcId: coreVpc.id,
    cidrBlock: "10.40.11.0/24",
    availabilityZone: "us-east-1b",
    tags: { Name: "core-private-b" },
  });

  const corePublicA = new Subnet(scope, "core_public_a", {
    vpcId: coreVpc.id,
    cidrBlock: "10.40.0.0/24",
    ipv6CidrBlock: "2400:6500:f432:e801::/64",
    availabilityZone: "us-east-1a",
    mapPublicIpOnLaunch: true,
    tags: { Name: "core-public-a" },
  });

  const corePublicB = new Subnet(scope, "core_public_b", {
    vpcId: coreVpc.id,
    cidrBlock: "10.40.1.0/24",
    availabilityZone: "us-east-1b",
    mapPublicIpOnLaunch: true,
    tags: { Name: "core-public-b" },
  });

  const coreIpv6Out = new EgressOnlyInternetGateway(scope, "core_ipv6_out", {
    vpcId: coreVpc.id,
    tags: { Name: "core-ipv6-out" },
  });

  const coreInternetGateway = new InternetGateway(scope, "core_internet_gateway", {
    vpcId: coreVpc.id,
    tags: { Name: "core" },
  });

  const coreNat = new Eip(scope, "core_nat", { domain: "vpc", tags: { Name: "core-nat" } });

  const coreNatGateway = new NatGateway(scope, "core_nat_gateway", {
    subnetId: corePublicA.id,
    allocationId: coreNat.allocationId,
    tags: { Name: "core" },
    dependsOn: [coreInternetGateway],
    lifecycle: {
      // Terraform calls this redundant, but without it the provider plans a needless update.
      ignoreChanges: ["regional_nat_gateway_address"],
    },
  });

  const corePrivate = new RouteTable(scope, "core_private", { vpcId: coreVpc.id, tags: { Name: "core-private" } });

  new Route(scope, "core_private_default", {
    routeTableId: corePrivate.id,
    destinationCidrBlock: "0.0.0.0/0",
    natGatewayId: coreNatGateway.id,
  });

  new Route(scope, "core_private_default_ipv6", {
    routeTableId: corePrivate.id,
    destinationIpv6CidrBlock: "::/0",
    egressOnlyGatewayId: coreIpv6Out.id,
  });

  new RouteTableAssociation(scope, "core_private_a_association", {
    routeTableId: corePrivate.id,
    subnetId: corePrivateA.id,
  });

  new RouteTableAssociation(scope, "core_private_b_association", {
    routeTableId: corePrivate.id,
    subnetId: corePrivateB.id,
  });

  const corePublic = new RouteTable(scope, "core_public", { vpcId: coreVpc.id, tags: { Name: "core-public" } });

  new Route(scope, "core_public_default", {
    routeTableId: corePublic.id,
    destinationCidrBlock: "0.0.0.0/0",
    gatewayId: coreInternetGateway.id,
  });

  new Route(scope, "core_public_default_ipv6", {
    routeTableId: corePublic.id,
    destinationIpv6CidrBlock: "::/0",
    gatewayId: coreInternetGateway.id,
  });

  new RouteTableAssociation(scope, "core_public_a_association", {
    routeTableId: corePublic.id,
    subnetId: corePublicA.id,
  });

  new RouteTableAssociation(scope, "core_public_b_association", {
    routeTableId: corePublic.id,
    subnetId: corePublicB.id,
  });

  new DefaultNetworkAcl(scope, "core_default_acl", {
    defaultNetworkAclId: coreVpc.defaultNetworkAclId,
    ingress: [
      {
        ruleNo: 90,
        action: "deny",
        protocol: "6",
        cidrBlock: "0.0.0.0/0",
        fromPort: 3389,
        toPort: 3389,
      },
      {
        ruleNo: 100,
        action: "allow",
        protocol: "-1",
        cidrBlock: "0.0.0.0/0",
        fromPort: 0,
        toPort: 0,
      },
    ],
    egress: [
      {
        ruleNo: 100,
        action: "allow",
        protocol: "-1",
        cidrBlock: "0.0.0.0/0",
        fromPort: 0,
        toPort: 0,
      },
    ],
    lifecycle: {
      // AWS puts every subnet that no other ACL lists in the default one.
      ignoreChanges: ["subnet_ids"],
    },
  });

  const coreData = new NetworkAcl(scope, "core_data", {
    vpcId: coreVpc.id,
    subnetIds: [coreDataA.id],
    tags: { Name: "core-data" },
  });

  new NetworkAclRule(scope, "core_data_in_100", {
    networkAclId: coreData.id,
    ruleNumber: 100,
    ruleAction: "allow",
    protocol: "tcp",
    cidrBlock: "10.40.10.0/23",
    fromPort: 5432,
    toPort: 5432,
  });

  new NetworkAclRule(scope, "core_data_out_100", {
    networkAclId: coreData.id,
    egress: true,
    ruleNumber: 100,
    ruleAction: "allow",
    protocol: "tcp",
    cidrBlock: "10.40.10.0/23",
    fromPort: 1024,
    toPort: 65535,
  });

  return { corePrivate, corePrivateA, coreVpc };
}
