import { EC2Client, paginateDescribeTransitGatewayRouteTables } from "@aws-sdk/client-ec2";
import type { Ec2TransitGatewayRouteTableConfig } from "@cdktf/provider-aws/lib/ec2-transit-gateway-route-table";
import { goneByState } from "../ec2/state";
import { defineGenerator, listAll, orUnknown, ownedBy, tagMap, type Draft } from "../kit";

export const transitGatewayRouteTable = defineGenerator({
  type: "aws_ec2_transit_gateway_route_table",
  service: "transit_gateway",
  permissions: ["ec2:DescribeTransitGatewayRouteTables"],
  list: (aws) =>
    listAll(
      aws.client(EC2Client),
      paginateDescribeTransitGatewayRouteTables,
      { MaxResults: 1000 },
      (page) => page.TransitGatewayRouteTables,
    ),
  importId: (table) => table.TransitGatewayRouteTableId,
  owner: (table) =>
    table.DefaultAssociationRouteTable || table.DefaultPropagationRouteTable
      ? ownedBy(`transit gateway ${orUnknown(table.TransitGatewayId)}`, "it is the gateway's default route table")
      : goneByState(table.State),
  identify: (table) => ({ exposes: { id: table.TransitGatewayRouteTableId } }),
  config: (table): Draft<Ec2TransitGatewayRouteTableConfig, "aws_ec2_transit_gateway_route_table"> => ({
    transitGatewayId: table.TransitGatewayId,
    tags: tagMap(table.Tags),
  }),
  links: { transitGatewayId: "aws_ec2_transit_gateway" },
  arn: { kind: "ec2:transit-gateway-route-table", id: "{rest}" },
  terraformer: "transit_gateway",
  cloudFormation: "AWS::EC2::TransitGatewayRouteTable",
});
