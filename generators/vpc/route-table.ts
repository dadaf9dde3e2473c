import type { RouteTableConfig } from "@cdktf/provider-aws/lib/route-table";
import { defineGenerator, ownedByAnotherAccount, tagMap, waive, type Draft } from "../kit";
import { allRouteTables } from "./listings";

export const routeTable = defineGenerator({
  type: "aws_route_table",
  service: "route_table",
  permissions: ["ec2:DescribeRouteTables"],
  list: async (aws) => (await allRouteTables(aws)).filter((table) => !table.Associations?.some(({ Main }) => Main)),
  importId: (table) => table.RouteTableId,
  owner: (table, aws) => ownedByAnotherAccount(table.OwnerId, aws.account),
  identify: (table) => ({ vpcId: table.VpcId, exposes: { id: table.RouteTableId } }),
  config: (table): Draft<RouteTableConfig, "aws_route_table"> => ({
    vpcId: table.VpcId,
    propagatingVgws: table.PropagatingVgws?.map(({ GatewayId }) => GatewayId),
    route: waive("each route is its own aws_route, so that one a service adds is never removed"),
    tags: tagMap(table.Tags),
  }),
  links: { vpcId: "aws_vpc", propagatingVgws: "aws_vpn_gateway" },
});
