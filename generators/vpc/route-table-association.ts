import type { RouteTableAssociationConfig } from "@cdktf/provider-aws/lib/route-table-association";
import { defineGenerator, joinId, type Draft } from "../kit";
import { routeTable } from "./route-table";

export const routeTableAssociation = defineGenerator({
  type: "aws_route_table_association",
  service: "route_table",
  permissions: [],
  parents: [routeTable],
  list: (_aws, table) => table.Associations?.filter(({ Main }) => !Main),
  importId: ({ SubnetId, GatewayId, RouteTableId }) => joinId("/", SubnetId ?? GatewayId, RouteTableId),
  identify: ({ SubnetId, GatewayId }) => ({ suffix: SubnetId ?? GatewayId }),
  config: (association): Draft<RouteTableAssociationConfig, "aws_route_table_association"> => ({
    routeTableId: association.RouteTableId,
    subnetId: association.SubnetId,
    gatewayId: association.GatewayId,
  }),
  links: {
    routeTableId: ["aws_route_table", "aws_default_route_table"],
    subnetId: "aws_subnet",
    gatewayId: ["aws_internet_gateway", "aws_vpn_gateway"],
  },
});
