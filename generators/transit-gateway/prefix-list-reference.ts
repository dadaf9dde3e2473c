import { EC2Client, paginateGetTransitGatewayPrefixListReferences } from "@aws-sdk/client-ec2";
import type { Ec2TransitGatewayPrefixListReferenceConfig as Config } from "@cdktf/provider-aws/lib/ec2-transit-gateway-prefix-list-reference";
import { goneByState } from "../ec2/state";
import { defineGenerator, joinId, listAll, type Draft } from "../kit";
import { entriesOf, entryLinks, tableHolders } from "./table-entries";

export const transitGatewayPrefixListReference = defineGenerator({
  type: "aws_ec2_transit_gateway_prefix_list_reference",
  service: "transit_gateway",
  permissions: ["ec2:GetTransitGatewayPrefixListReferences"],
  parents: tableHolders,
  list: (aws, holder) =>
    entriesOf(aws, holder, (tableId) =>
      listAll(
        aws.client(EC2Client),
        paginateGetTransitGatewayPrefixListReferences,
        { TransitGatewayRouteTableId: tableId, MaxResults: 1000 },
        (page) => page.TransitGatewayPrefixListReferences,
      ),
    ),
  importId: (reference) => joinId("_", reference.tableId, reference.PrefixListId),
  owner: (reference) => goneByState(reference.State),
  identify: (reference) => ({ suffix: reference.PrefixListId }),
  config: (reference): Draft<Config, "aws_ec2_transit_gateway_prefix_list_reference"> => ({
    transitGatewayRouteTableId: reference.tableId,
    prefixListId: reference.PrefixListId,
    transitGatewayAttachmentId: reference.TransitGatewayAttachment?.TransitGatewayAttachmentId,
    blackhole: reference.Blackhole || undefined,
  }),
  links: { ...entryLinks, prefixListId: "aws_ec2_managed_prefix_list" },
});
