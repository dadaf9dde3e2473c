import type { Ec2TransitGatewayRouteTablePropagationConfig as Config } from "@cdktf/provider-aws/lib/ec2-transit-gateway-route-table-propagation";
import { goneByState } from "../ec2/state";
import { defineGenerator, joinId, type Draft } from "../kit";
import { propagationsOf } from "./listings";
import { entriesOf, entryLinks, madeByDefault, tableHolders } from "./table-entries";

export const transitGatewayRouteTablePropagation = defineGenerator({
  type: "aws_ec2_transit_gateway_route_table_propagation",
  service: "transit_gateway",
  permissions: ["ec2:GetTransitGatewayRouteTablePropagations"],
  parents: tableHolders,
  list: async (aws, holder) =>
    (await entriesOf(aws, holder, (tableId) => propagationsOf(tableId, aws))).map((propagation) => ({
      ...propagation,
      gatewayId: holder.TransitGatewayId,
      isDefault: propagation.tableId === holder.Options?.PropagationDefaultRouteTableId,
    })),
  importId: (propagation) => joinId("_", propagation.tableId, propagation.TransitGatewayAttachmentId),
  owner: ({ isDefault, gatewayId, State }) =>
    isDefault ? madeByDefault(gatewayId, "propagation") : goneByState(State),
  identify: (propagation) => ({ suffix: propagation.TransitGatewayAttachmentId }),
  config: (propagation): Draft<Config, "aws_ec2_transit_gateway_route_table_propagation"> => ({
    transitGatewayRouteTableId: propagation.tableId,
    transitGatewayAttachmentId: propagation.TransitGatewayAttachmentId,
  }),
  links: entryLinks,
  cloudFormation: {
    type: "AWS::EC2::TransitGatewayRouteTablePropagation",
    otherId: true,
    key: "{parts|join _}",
    parents: ["TransitGatewayRouteTableId"],
  },
});
