import { InternetGateway } from "@cdktf/provider-aws/lib/internet-gateway";
import { Route } from "@cdktf/provider-aws/lib/route";
import { RouteTable } from "@cdktf/provider-aws/lib/route-table";
import { RouteTableAssociation } from "@cdktf/provider-aws/lib/route-table-association";
import type { Construct } from "constructs";
import { Eip } from "../../aws/eip";
import { NatGateway } from "../../aws/nat-gateway";
import { Subnet } from "../../aws/subnet";
import { Vpc } from "../../aws/vpc";
import { AwsStack } from "../../lib/aws-stack";
import { cidrSubnet } from "../../lib/networks";
import { keysOf, mapRows } from "../../lib/tables";
import type { EnvironmentProps } from "../environment";

export function addNetwork(scope: Construct, name: string, { vpcCidrBlock }: EnvironmentProps) {
  const { region } = AwsStack.of(scope);

  const vpc = new Vpc(scope, "vpc", {
    cidrBlock: vpcCidrBlock,
    enableDnsHostnames: true,
    tags: { Name: `shop-${name}` },
  });

  const privateSubnetRangeNumbers = { a: 10, b: 11, c: 12 };

  const privateSubnets = mapRows(
    privateSubnetRangeNumbers,
    (rangeNumber: number, zone) =>
      new Subnet(scope, `private_${zone}`, {
        vpcId: vpc.id,
        cidrBlock: cidrSubnet(vpcCidrBlock, 8, rangeNumber),
        availabilityZone: `${region}${zone}`,
        tags: { Name: `shop-${name}-private-${region}${zone}` },
      }),
  );

  const publicSubnetRangeNumbers = { a: 0, b: 1, c: 2 };

  const publicSubnets = mapRows(
    publicSubnetRangeNumbers,
    (rangeNumber: number, zone) =>
      new Subnet(scope, `public_${zone}`, {
        vpcId: vpc.id,
        cidrBlock: cidrSubnet(vpcCidrBlock, 8, rangeNumber),
        availabilityZone: `${region}${zone}`,
        tags: { Name: `shop-${name}-public-${region}${zone}` },
      }),
  );

  const internetGateway = new InternetGateway(scope, "internet_gateway", {
    vpcId: vpc.id,
    tags: { Name: `shop-${name}` },
  });

  const natAddress = new Eip(scope, "nat_address", { domain: "vpc", tags: { Name: `shop-${name}-nat-address` } });

  const natGateway = new NatGateway(scope, "nat_gateway", {
    subnetId: publicSubnets.a.id,
    allocationId: natAddress.allocationId,
    tags: { Name: `shop-${name}` },
    dependsOn: [internetGateway],
    lifecycle: {
      // Terraform calls this redundant, but without it the provider plans a needless update.
      ignoreChanges: ["regional_nat_gateway_address"],
    },
  });

  const privateRouteTable = new RouteTable(scope, "private_route_table", {
    vpcId: vpc.id,
    tags: { Name: `shop-${name}-private` },
  });

  new Route(scope, "private_default", {
    routeTableId: privateRouteTable.id,
    destinationCidrBlock: "0.0.0.0/0",
    natGatewayId: natGateway.id,
  });

  for (const zone of keysOf(privateSubnets)) {
    new RouteTableAssociation(scope, `private_${zone}_association`, {
      routeTableId: privateRouteTable.id,
      subnetId: privateSubnets[zone].id,
    });
  }

  const publicRouteTable = new RouteTable(scope, "public_route_table", {
    vpcId: vpc.id,
    tags: { Name: `shop-${name}-public` },
  });

  new Route(scope, "public_default", {
    routeTableId: publicRouteTable.id,
    destinationCidrBlock: "0.0.0.0/0",
    gatewayId: internetGateway.id,
  });

  for (const zone of keysOf(publicSubnets)) {
    new RouteTableAssociation(scope, `public_${zone}_association`, {
      routeTableId: publicRouteTable.id,
      subnetId: publicSubnets[zone].id,
    });
  }

  return { vpc, privateSubnets, publicSubnets };
}

export type Network = ReturnType<typeof addNetwork>;
