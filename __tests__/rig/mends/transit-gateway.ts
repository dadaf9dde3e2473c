import { type Call, child, defineMends, edit, list } from "../mend";
import { asEc2Reply, passesFilters } from "./ec2-echo";

async function optionsOf(call: Call, gatewayId: string) {
  const { body } = await call.moto("DescribeTransitGateways", { "TransitGatewayIds.1": gatewayId });
  return list(body, "transitGatewaySet", "item")[0].options;
}

/** Moto reports every attachment as associated with the default table, yet associates none. */
async function joinDefaultTables(call: Call, gatewayId: string, TransitGatewayAttachmentId: string) {
  const options = await optionsOf(call, gatewayId);
  const entry = { TransitGatewayAttachmentId, TransitGatewayRouteTableId: options.associationDefaultRouteTableId };
  if (options.defaultRouteTableAssociation === "enable") {
    await call.moto("AssociateTransitGatewayRouteTable", entry);
    call.state("transit associations").set(TransitGatewayAttachmentId, entry.TransitGatewayRouteTableId);
  }
  if (options.defaultRouteTablePropagation === "enable") {
    await call.moto("EnableTransitGatewayRouteTablePropagation", entry);
  }
}

export default defineMends("ec2", {
  DescribeTransitGateways: edit((body) => {
    for (const { options } of list(body, "transitGatewaySet", "item")) {
      options.encryptionSupport ??= { encryptionState: "disabled" };
      options.securityGroupReferencingSupport ??= "disable";
      if (options.defaultRouteTableAssociation === "disable") delete options.associationDefaultRouteTableId;
      if (options.defaultRouteTablePropagation === "disable") delete options.propagationDefaultRouteTableId;
    }
  }),
  // A gateway that uses no default table has none.
  DescribeTransitGatewayRouteTables: edit(async (body, call) => {
    const tables = list(body, "transitGatewayRouteTables", "item");
    for (const table of tables.filter((table) => table.defaultAssociationRouteTable === "true")) {
      const options = await optionsOf(call, table.transitGatewayId);
      table.defaultAssociationRouteTable = options.defaultRouteTableAssociation === "enable";
      table.defaultPropagationRouteTable = options.defaultRouteTablePropagation === "enable";
      if (!table.defaultAssociationRouteTable && !table.defaultPropagationRouteTable) {
        tables.splice(tables.indexOf(table), 1);
      }
    }
  }),

  async CreateTransitGatewayVpcAttachment(call, next) {
    call.params["Options.ApplianceModeSupport"] ??= "disable";
    call.params["Options.DnsSupport"] ??= "enable";
    call.params["Options.Ipv6Support"] ??= "disable";
    // Moto looks for the tags under this type.
    const tagType = "TagSpecifications.1.ResourceType";
    if (tagType in call.params) call.params[tagType] = "transit-gateway-route-table";
    const reply = await next();
    const attachment = reply.body.transitGatewayVpcAttachment;
    if (reply.ok) await joinDefaultTables(call, attachment.transitGatewayId, attachment.transitGatewayAttachmentId);
  },
  // Moto lists a VPN's attachment here too.
  DescribeTransitGatewayVpcAttachments: edit((body) => {
    const attachments = child(body, "transitGatewayVpcAttachments");
    attachments.item = list(attachments, "item").filter(({ vpcId }) => vpcId);
  }),
  CreateVpnConnection: edit(async ({ vpnConnection: { transitGatewayId, vpnConnectionId } }, call) => {
    if (!transitGatewayId) return;
    const { body } = await call.moto("DescribeTransitGatewayAttachments");
    const attachment = list(body, "transitGatewayAttachments", "item").find((a) => a.resourceId === vpnConnectionId);
    await joinDefaultTables(call, transitGatewayId, attachment.transitGatewayAttachmentId);
  }),
  AssociateTransitGatewayRouteTable: edit((_body, { params, state }) =>
    state("transit associations").set(params.TransitGatewayAttachmentId, params.TransitGatewayRouteTableId),
  ),
  DisassociateTransitGatewayRouteTable: edit((_body, { params, state }) =>
    state("transit associations").delete(params.TransitGatewayAttachmentId),
  ),
  DescribeTransitGatewayAttachments: edit((body, call) => {
    for (const attachment of list(body, "transitGatewayAttachments", "item")) {
      const tableId = call.state("transit associations").get(attachment.transitGatewayAttachmentId);
      attachment.association = tableId && { state: "associated", transitGatewayRouteTableId: tableId };
    }
  }),

  // Moto crashes on a page size, and garbles a route's attachments.
  CreateTransitGatewayRoute: edit((_body, { params, state }) =>
    state("transit routes").set(`${params.TransitGatewayRouteTableId} ${params.DestinationCidrBlock}`, params),
  ),
  async SearchTransitGatewayRoutes(call, next) {
    delete call.params.MaxResults;
    for (const route of list((await next()).body, "routeSet", "item")) {
      const made = call
        .state("transit routes")
        .get(`${call.params.TransitGatewayRouteTableId} ${route.destinationCidrBlock}`);
      const transitGatewayAttachmentId = made?.TransitGatewayAttachmentId;
      child(route, "transitGatewayAttachments").item = transitGatewayAttachmentId
        ? [{ transitGatewayAttachmentId }]
        : [];
    }
  },

  CreateTransitGatewayPrefixListReference(call) {
    const { TransitGatewayRouteTableId, PrefixListId, Blackhole = false, TransitGatewayAttachmentId } = call.input;
    const reference = asEc2Reply({
      TransitGatewayRouteTableId,
      PrefixListId,
      PrefixListOwnerId: call.accountId,
      State: "available",
      Blackhole,
      TransitGatewayAttachment: TransitGatewayAttachmentId && { TransitGatewayAttachmentId },
    });
    call.state("transit references").set(`${TransitGatewayRouteTableId} ${PrefixListId}`, reference);
    return call.answer({ transitGatewayPrefixListReference: reference });
  },
  GetTransitGatewayPrefixListReferences(call) {
    const item = [...call.state("transit references").values()].filter(
      ({ transitGatewayRouteTableId, prefixListId }) =>
        transitGatewayRouteTableId === call.params.TransitGatewayRouteTableId &&
        passesFilters(call.input, { "prefix-list-id": prefixListId }),
    );
    return call.answer({ transitGatewayPrefixListReferenceSet: { item } });
  },
});
