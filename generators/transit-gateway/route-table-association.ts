import type { Ec2TransitGatewayRouteTableAssociationConfig as Config } from "@cdktf/provider-aws/lib/ec2-transit-gateway-route-table-association";
import { goneByState } from "../ec2/state";
import { defineGenerator, joinId, waive, type Draft } from "../kit";
import { attachmentsByTable } from "./listings";
import { entriesOf, entryLinks, madeByDefault, tableHolders } from "./table-entries";

export const transitGatewayRouteTableAssociation = defineGenerator({
  type: "aws_ec2_transit_gateway_route_table_association",
  service: "transit_gateway",
  permissions: ["ec2:DescribeTransitGatewayAttachments"],
  parents: tableHolders,
  list: async (aws, holder) =>
    (await entriesOf(aws, holder, async (tableId) => (await attachmentsByTable(aws)).get(tableId))).map(
      (attachment) => ({
        ...attachment,
        isDefault: attachment.tableId === holder.Options?.AssociationDefaultRouteTableId,
      }),
    ),
  importId: (attachment) => joinId("_", attachment.tableId, attachment.TransitGatewayAttachmentId),
  owner: ({ isDefault, TransitGatewayId, Association }) =>
    isDefault ? madeByDefault(TransitGatewayId, "association") : goneByState(Association?.State),
  identify: (attachment) => ({ suffix: attachment.TransitGatewayAttachmentId }),
  config: (attachment): Draft<Config, "aws_ec2_transit_gateway_route_table_association"> => ({
    transitGatewayRouteTableId: attachment.tableId,
    transitGatewayAttachmentId: attachment.TransitGatewayAttachmentId,
    replaceExistingAssociation: waive("it only tells Terraform how to create the association"),
  }),
  links: entryLinks,
  cloudFormation: {
    type: "AWS::EC2::TransitGatewayRouteTableAssociation",
    otherId: true,
    key: "{parts|join _}",
    parents: ["TransitGatewayRouteTableId"],
  },
});
