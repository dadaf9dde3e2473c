import type { Ec2TransitGatewayRouteConfig } from "@cdktf/provider-aws/lib/ec2-transit-gateway-route";
import { goneByState } from "../ec2/state";
import { defineGenerator, joinId, type Draft } from "../kit";
import { staticRoutesOf } from "./listings";
import { entriesOf, entryLinks, tableHolders } from "./table-entries";

export const transitGatewayRoute = defineGenerator({
  type: "aws_ec2_transit_gateway_route",
  service: "transit_gateway",
  permissions: ["ec2:SearchTransitGatewayRoutes"],
  parents: tableHolders,
  list: async (aws, holder) =>
    (await entriesOf(aws, holder, (tableId) => staticRoutesOf(tableId, aws))).filter((route) => !route.PrefixListId),
  importId: (route) => joinId("_", route.tableId, route.DestinationCidrBlock),
  owner: (route) => goneByState(route.State),
  identify: (route) => ({ suffix: route.DestinationCidrBlock }),
  config: (route): Draft<Ec2TransitGatewayRouteConfig, "aws_ec2_transit_gateway_route"> => ({
    transitGatewayRouteTableId: route.tableId,
    destinationCidrBlock: route.DestinationCidrBlock,
    transitGatewayAttachmentId: route.TransitGatewayAttachments?.[0]?.TransitGatewayAttachmentId,
    blackhole: !route.TransitGatewayAttachments?.length || undefined,
  }),
  links: entryLinks,
  cloudFormation: {
    type: "AWS::EC2::TransitGatewayRoute",
    otherId: true,
    key: "{parts|join _}",
    parents: ["TransitGatewayRouteTableId"],
  },
});
