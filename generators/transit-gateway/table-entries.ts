import type { TransitGateway, TransitGatewayRouteTable } from "@aws-sdk/client-ec2";
import { orUnknown, ownedBy, type Aws, type Generator, type Verdict } from "../kit";
import { transitGatewayRouteTable } from "./route-table";
import { transitGateway } from "./transit-gateway";

/** What routes, associations and propagations share. A gateway stands for its default tables, which are not imported. */

type TableHolder = Pick<TransitGateway, "TransitGatewayId" | "OwnerId" | "Options"> &
  Pick<
    TransitGatewayRouteTable,
    "TransitGatewayRouteTableId" | "DefaultAssociationRouteTable" | "DefaultPropagationRouteTable"
  >;

export const tableHolders: readonly Generator<TableHolder>[] = [transitGateway, transitGatewayRouteTable];

export async function entriesOf<Entry>(
  aws: Aws,
  {
    OwnerId,
    TransitGatewayRouteTableId,
    DefaultAssociationRouteTable,
    DefaultPropagationRouteTable,
    Options,
  }: TableHolder,
  list: (tableId: string) => Promise<readonly Entry[] | undefined>,
): Promise<(Entry & { tableId: string })[]> {
  // Only its owner can see the tables of a shared gateway.
  if (OwnerId && OwnerId !== aws.account) return [];
  if (DefaultAssociationRouteTable || DefaultPropagationRouteTable) return [];
  const tableIds = new Set([
    TransitGatewayRouteTableId,
    Options?.AssociationDefaultRouteTableId,
    Options?.PropagationDefaultRouteTableId,
  ]);
  const entries = [...tableIds].map(async (tableId) =>
    tableId ? ((await list(tableId)) ?? []).map((entry) => ({ ...entry, tableId })) : [],
  );
  return (await Promise.all(entries)).flat();
}

export function madeByDefault(gatewayId: string | undefined, kind: "association" | "propagation"): Verdict {
  return ownedBy(`transit gateway ${orUnknown(gatewayId)}`, `it is the attachment's default ${kind}`);
}

export const entryLinks = {
  transitGatewayRouteTableId: ["aws_ec2_transit_gateway_route_table", "aws_ec2_transit_gateway"],
  transitGatewayAttachmentId: [
    "aws_ec2_transit_gateway_vpc_attachment",
    "aws_ec2_transit_gateway_peering_attachment",
    "aws_ec2_transit_gateway_peering_attachment_accepter",
    "aws_ec2_transit_gateway_connect",
    "aws_vpn_connection",
  ],
};
