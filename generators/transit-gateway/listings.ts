import {
  EC2Client,
  paginateDescribeTransitGatewayAttachments,
  paginateDescribeTransitGateways,
  paginateGetTransitGatewayRouteTablePropagations,
  SearchTransitGatewayRoutesCommand,
  type TransitGatewayRoute,
  type TransitGatewayRouteTablePropagation,
} from "@aws-sdk/client-ec2";
import { groupBy, indexBy, listAll, listByToken, shared, type Aws } from "../kit";

export const allGateways = shared((aws) =>
  listAll(aws.client(EC2Client), paginateDescribeTransitGateways, { MaxResults: 1000 }, (page) => page.TransitGateways),
);

export const gatewaysById = shared(async (aws) =>
  indexBy(await allGateways(aws), (gateway) => gateway.TransitGatewayId),
);

/** Attachments of every kind, each with its one route table association. */
const allAttachments = shared((aws) =>
  listAll(
    aws.client(EC2Client),
    paginateDescribeTransitGatewayAttachments,
    { MaxResults: 1000 },
    (page) => page.TransitGatewayAttachments,
  ),
);

export const attachmentsById = shared(async (aws) =>
  indexBy(await allAttachments(aws), (attachment) => attachment.TransitGatewayAttachmentId),
);

export const attachmentsByTable = shared(async (aws) =>
  groupBy(await allAttachments(aws), (attachment) => attachment.Association?.TransitGatewayRouteTableId),
);

export const attachmentsByResource = shared(async (aws) =>
  groupBy(await allAttachments(aws), (attachment) => attachment.ResourceId),
);

export function propagationsOf(tableId: string, aws: Aws): Promise<TransitGatewayRouteTablePropagation[]> {
  return listAll(
    aws.client(EC2Client),
    paginateGetTransitGatewayRouteTablePropagations,
    { TransitGatewayRouteTableId: tableId, MaxResults: 1000 },
    (page) => page.TransitGatewayRouteTablePropagations,
  );
}

export function staticRoutesOf(tableId: string, aws: Aws): Promise<TransitGatewayRoute[]> {
  const search = { TransitGatewayRouteTableId: tableId, Filters: [{ Name: "type", Values: ["static"] }] };
  return listByToken(
    (NextToken) =>
      aws.client(EC2Client).send(new SearchTransitGatewayRoutesCommand({ ...search, MaxResults: 1000, NextToken })),
    (page) => {
      if (page.AdditionalRoutesAvailable && !page.NextToken) {
        throw new Error(`AWS returned only some of the static routes of ${tableId}, and no token for the rest`);
      }
      return page.Routes;
    },
    (page) => page.NextToken,
  );
}
