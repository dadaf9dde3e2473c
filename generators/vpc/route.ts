import type { Route } from "@aws-sdk/client-ec2";
import type { RouteConfig } from "@cdktf/provider-aws/lib/route";
import { defineGenerator, joinId, unsupported, type Draft } from "../kit";
import { defaultRouteTable } from "./default-route-table";
import { routeOwner } from "./route-owner";
import { routeTable } from "./route-table";
import { peeringTypes, routeTableTypes } from "./values";

type RouteDraft = Draft<RouteConfig, "aws_route">;

const destinationNames = new Map([
  ["0.0.0.0/0", "default"],
  ["::/0", "default ipv6"],
]);

function destination(route: Route): string | undefined {
  return route.DestinationCidrBlock ?? route.DestinationIpv6CidrBlock ?? route.DestinationPrefixListId;
}

function targets(route: Route): Omit<RouteDraft, "routeTableId" | `destination${string}`> {
  const toEndpoint = route.GatewayId?.startsWith("vpce-");
  return {
    gatewayId: toEndpoint ? undefined : route.GatewayId,
    vpcEndpointId: toEndpoint ? route.GatewayId : undefined,
    egressOnlyGatewayId: route.EgressOnlyInternetGatewayId,
    natGatewayId: route.NatGatewayId,
    networkInterfaceId: route.NetworkInterfaceId,
    transitGatewayId: route.TransitGatewayId,
    vpcPeeringConnectionId: route.VpcPeeringConnectionId,
    carrierGatewayId: route.CarrierGatewayId,
    localGatewayId: route.LocalGatewayId,
    coreNetworkArn: route.CoreNetworkArn,
  };
}

export const route = defineGenerator({
  type: "aws_route",
  service: "route_table",
  permissions: ["ec2:DescribeNetworkInterfaces"],
  parents: [routeTable, defaultRouteTable],
  list: (_aws, { RouteTableId, Routes }) => Routes?.map((route) => ({ ...route, RouteTableId })),
  importId: (route) => joinId("_", route.RouteTableId, destination(route)),
  owner: async (route, aws) =>
    (await routeOwner(route, aws)) ??
    (Object.values(targets(route)).some(Boolean)
      ? undefined
      : unsupported(`the provider has no argument for its target ${route.OdbNetworkArn ?? ""}`.trim())),
  identify: (route) => ({ suffix: destinationNames.get(destination(route) ?? "") ?? destination(route) }),
  config: (route): RouteDraft => ({
    routeTableId: route.RouteTableId,
    destinationCidrBlock: route.DestinationCidrBlock,
    destinationIpv6CidrBlock: route.DestinationIpv6CidrBlock,
    destinationPrefixListId: route.DestinationPrefixListId,
    ...targets(route),
  }),
  links: {
    routeTableId: routeTableTypes,
    destinationPrefixListId: "aws_ec2_managed_prefix_list",
    gatewayId: ["aws_internet_gateway", "aws_vpn_gateway"],
    vpcEndpointId: "aws_vpc_endpoint",
    egressOnlyGatewayId: "aws_egress_only_internet_gateway",
    natGatewayId: "aws_nat_gateway",
    networkInterfaceId: ["aws_network_interface", "aws_instance"],
    transitGatewayId: "aws_ec2_transit_gateway",
    vpcPeeringConnectionId: peeringTypes,
  },
  notes: (route) => [route.State === "blackhole" && "It is a blackhole: its target is gone or detached."],
  cloudFormation: { type: "AWS::EC2::Route", otherId: true, key: "{parts|join _}", parents: ["RouteTableId"] },
});
