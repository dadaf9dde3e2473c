import { EgressOnlyInternetGateway } from "@cdktf/provider-aws/lib/egress-only-internet-gateway";
import { Route } from "@cdktf/provider-aws/lib/route";
import { RouteTable } from "@cdktf/provider-aws/lib/route-table";
import { RouteTableAssociation } from "@cdktf/provider-aws/lib/route-table-association";
import { VpcDhcpOptionsAssociation } from "@cdktf/provider-aws/lib/vpc-dhcp-options-association";
import { VpcIpv4CidrBlockAssociation } from "@cdktf/provider-aws/lib/vpc-ipv4-cidr-block-association";
import { VpcIpv6CidrBlockAssociation } from "@cdktf/provider-aws/lib/vpc-ipv6-cidr-block-association";
import { Fn } from "cdktf";
import type { Construct } from "constructs";
import { DefaultNetworkAcl } from "../../aws/default-network-acl";
import { Eip } from "../../aws/eip";
import { FlowLog } from "../../aws/flow-log";
import { NatGateway } from "../../aws/nat-gateway";
import { NetworkAcl } from "../../aws/network-acl";
import { NetworkAclRule } from "../../aws/network-acl-rule";
import { Subnet } from "../../aws/subnet";
import { VpcEndpoint } from "../../aws/vpc-endpoint";
import { AwsStack } from "../../lib/aws-stack";
import { dashed, mapRows } from "../../lib/tables";
import type { Buckets } from "./buckets";
import type { Connectivity } from "./connectivity";
import type { NetworkResources } from "./network";

interface SubnetRow {
  readonly cidrBlock: string;
  readonly availabilityZone: string;
}

interface TableAssociationRow {
  readonly routeTableId: string;
  readonly subnetId: string;
}

export function addCoreNetwork(
  scope: Construct,
  buckets: Buckets,
  network: NetworkResources,
  connectivity: Connectivity,
) {
  const { account, region } = AwsStack.of(scope);

  new FlowLog(scope, "core_archive", {
    vpcId: network.core.vpc.id,
    trafficType: "ALL",
    logDestinationType: "s3",
    logDestination: buckets.byName.flow_logs.arn,
    logFormat: "$${srcaddr} $${dstaddr} $${dstport} $${action}",
    destinationOptions: { fileFormat: "parquet", perHourPartition: true },
    tags: { Name: "core-archive" },
  });

  const coreSubnetRows = {
    data_a: { cidrBlock: "10.40.20.0/24", availabilityZone: "a" },
    private_a: { cidrBlock: "10.40.10.0/24", availabilityZone: "a" },
    private_b: { cidrBlock: "10.40.11.0/24", availabilityZone: "b" },
  } satisfies Record<string, SubnetRow>;

  const coreSubnets = mapRows(
    coreSubnetRows,
    (row: SubnetRow, key) =>
      new Subnet(scope, `core_${key}`, {
        vpcId: network.core.vpc.id,
        cidrBlock: row.cidrBlock,
        availabilityZone: `${region}${row.availabilityZone}`,
        tags: { Name: `core-${dashed(key)}` },
      }),
  );

  new FlowLog(scope, "core_data_rejected", {
    subnetId: coreSubnets.data_a.id,
    trafficType: "REJECT",
    logDestination: network.vpcCoreRejected.arn,
    iamRoleArn: network.vpcFlowLogsRole.arn,
    maxAggregationInterval: 60,
    tags: { Name: "core-data-rejected" },
    lifecycle: {
      // It was made with a log group's name, which the provider does not read.
      ignoreChanges: ["log_destination"],
    },
  });

  new VpcDhcpOptionsAssociation(scope, "core_vpc_dhcp_options_association", {
    vpcId: network.core.vpc.id,
    dhcpOptionsId: network.coreDhcpOptions.id,
  });

  new VpcIpv4CidrBlockAssociation(scope, "core_vpc_100_64_0_0_16", {
    vpcId: network.core.vpc.id,
    cidrBlock: "100.64.0.0/16",
  });

  new VpcIpv6CidrBlockAssociation(scope, "core_vpc_ipv6", {
    vpcId: network.core.vpc.id,
    assignGeneratedIpv6CidrBlock: true,
  });

  const corePublicA = new Subnet(scope, "core_public_a", {
    vpcId: network.core.vpc.id,
    cidrBlock: "10.40.0.0/24",
    ipv6CidrBlock: Fn.cidrsubnet(network.core.vpc.ipv6CidrBlock, 8, 1),
    availabilityZone: `${region}a`,
    mapPublicIpOnLaunch: true,
    tags: { Name: "core-public-a" },
  });

  const coreIpv6Out = new EgressOnlyInternetGateway(scope, "core_ipv6_out", {
    vpcId: network.core.vpc.id,
    tags: { Name: "core-ipv6-out" },
  });

  const coreNatEip = new Eip(scope, "core_nat_eip", { domain: "vpc", tags: { Name: "core-nat" } });

  const coreNatGateway = new NatGateway(scope, "core_nat_gateway", {
    subnetId: corePublicA.id,
    allocationId: coreNatEip.allocationId,
    tags: { Name: "core" },
    dependsOn: [network.core.internetGateway],
    lifecycle: {
      // Terraform calls this redundant, but without it the provider plans a needless update.
      ignoreChanges: ["regional_nat_gateway_address"],
    },
  });

  const corePrivate = new RouteTable(scope, "core_private", {
    vpcId: network.core.vpc.id,
    tags: { Name: "core-private" },
  });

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

  new Route(scope, "core_private_tools", {
    routeTableId: corePrivate.id,
    destinationCidrBlock: "10.42.0.0/20",
    vpcPeeringConnectionId: connectivity.coreTools.id,
  });

  const coreTableAssociations: Record<string, TableAssociationRow> = {
    private_a: { routeTableId: corePrivate.id, subnetId: coreSubnets.private_a.id },
    private_b: { routeTableId: corePrivate.id, subnetId: coreSubnets.private_b.id },
    public_a: { routeTableId: network.core.publicRouteTable.id, subnetId: corePublicA.id },
  };

  for (const [key, row] of Object.entries(coreTableAssociations)) {
    new RouteTableAssociation(scope, `core_${key}_association`, {
      routeTableId: row.routeTableId,
      subnetId: row.subnetId,
    });
  }

  new Route(scope, "core_public_default_ipv6", {
    routeTableId: network.core.publicRouteTable.id,
    destinationIpv6CidrBlock: "::/0",
    gatewayId: network.core.internetGateway.id,
  });

  new DefaultNetworkAcl(scope, "core_default_acl", {
    defaultNetworkAclId: network.core.vpc.defaultNetworkAclId,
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
    vpcId: network.core.vpc.id,
    subnetIds: [coreSubnets.data_a.id],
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

  new VpcEndpoint(scope, "s3_endpoint", {
    vpcId: network.core.vpc.id,
    serviceName: `com.amazonaws.${region}.s3`,
    routeTableIds: [corePrivate.id],
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: "*",
          Action: "s3:*",
          Resource: "*",
          Condition: { StringEquals: { "aws:ResourceAccount": account } },
        },
      ],
    }),
  });

  return { coreSubnets };
}

export type CoreNetwork = ReturnType<typeof addCoreNetwork>;
