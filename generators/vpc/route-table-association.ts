import type { RouteTableAssociationConfig } from "@cdktf/provider-aws/lib/route-table-association";
import { defineGenerator, joinId, unsupported, type Draft } from "../kit";
import { defaultRouteTable } from "./default-route-table";
import { routeTable } from "./route-table";
import { ended, routeTableTypes } from "./values";

export const routeTableAssociation = defineGenerator({
  type: "aws_route_table_association",
  service: "route_table",
  permissions: [],
  parents: [routeTable, defaultRouteTable],
  list: (_aws, table) => table.Associations?.filter(({ Main }) => !Main),
  importId: ({ SubnetId, GatewayId, PublicIpv4Pool, RouteTableId }) =>
    joinId("/", SubnetId ?? GatewayId ?? PublicIpv4Pool, RouteTableId),
  owner: ({ AssociationState, PublicIpv4Pool }) =>
    ended(AssociationState?.State) ??
    (PublicIpv4Pool ? unsupported("the provider cannot associate a route table with an address pool") : undefined),
  identify: ({ SubnetId, GatewayId }) => ({ suffix: SubnetId ?? GatewayId }),
  config: (association): Draft<RouteTableAssociationConfig, "aws_route_table_association"> => ({
    routeTableId: association.RouteTableId,
    subnetId: association.SubnetId,
    gatewayId: association.GatewayId,
  }),
  links: {
    routeTableId: routeTableTypes,
    subnetId: "aws_subnet",
    gatewayId: ["aws_internet_gateway", "aws_vpn_gateway"],
  },
  stateId: "{subnet_id ?? gateway_id}/{route_table_id}",
  terraformer: "route_table",
  cloudFormation: [
    { type: "AWS::EC2::GatewayRouteTableAssociation", otherId: true, parents: ["RouteTableId"] },
    { type: "AWS::EC2::SubnetRouteTableAssociation", otherId: true, parents: ["RouteTableId"] },
  ],
});
