import { defineListed, type Condition } from "../kit";
import { endedBy, sharedBy } from "../vpc/row-parts";

const manager = { service: "networkmanager", api: "networkmanager" };

const home = { scope: "global", regions: ["us-west-2", "us-gov-west-1"] } as const;

export const globalNetwork = defineListed({
  type: "aws_networkmanager_global_network",
  ...manager,
  operation: "DescribeGlobalNetworks",
  items: "GlobalNetworks",
  ...home,
  id: "{GlobalNetworkId}",
  tags: "Tags",
  exposes: { id: "{GlobalNetworkId}", arn: "{GlobalNetworkArn}" },
  rules: [endedBy("State")],
});

export const site = defineListed({
  type: "aws_networkmanager_site",
  ...manager,
  parents: [globalNetwork],
  operation: "GetSites",
  input: { GlobalNetworkId: "{parent.GlobalNetworkId}" },
  items: "Sites",
  id: "{SiteArn}",
  suffix: "{Description ?? SiteId}",
  tags: "Tags",
  exposes: { id: "{SiteId}", arn: "{SiteArn}" },
  rules: [endedBy("State")],
});

export const link = defineListed({
  type: "aws_networkmanager_link",
  ...manager,
  parents: [globalNetwork],
  operation: "GetLinks",
  input: { GlobalNetworkId: "{parent.GlobalNetworkId}" },
  items: "Links",
  id: "{LinkArn}",
  suffix: "{Description ?? LinkId}",
  tags: "Tags",
  exposes: { id: "{LinkId}", arn: "{LinkArn}" },
  rules: [endedBy("State")],
});

export const device = defineListed({
  type: "aws_networkmanager_device",
  ...manager,
  parents: [globalNetwork],
  operation: "GetDevices",
  input: { GlobalNetworkId: "{parent.GlobalNetworkId}" },
  items: "Devices",
  id: "{DeviceArn}",
  suffix: "{Description ?? DeviceId}",
  tags: "Tags",
  exposes: { id: "{DeviceId}", arn: "{DeviceArn}" },
  rules: [endedBy("State")],
});

export const connection = defineListed({
  type: "aws_networkmanager_connection",
  ...manager,
  parents: [globalNetwork],
  operation: "GetConnections",
  input: { GlobalNetworkId: "{parent.GlobalNetworkId}" },
  items: "Connections",
  id: "{ConnectionArn}",
  suffix: "{Description ?? ConnectionId}",
  tags: "Tags",
  exposes: { id: "{ConnectionId}", arn: "{ConnectionArn}" },
  rules: [endedBy("State")],
});

export const linkAssociation = defineListed({
  type: "aws_networkmanager_link_association",
  ...manager,
  parents: [globalNetwork],
  operation: "GetLinkAssociations",
  input: { GlobalNetworkId: "{parent.GlobalNetworkId}" },
  items: "LinkAssociations",
  id: "{GlobalNetworkId},{LinkId},{DeviceId}",
  suffix: "{LinkId} {DeviceId}",
  rules: [endedBy("LinkAssociationState")],
});

export const customerGateway = defineListed({
  type: "aws_networkmanager_customer_gateway_association",
  ...manager,
  parents: [globalNetwork],
  operation: "GetCustomerGatewayAssociations",
  input: { GlobalNetworkId: "{parent.GlobalNetworkId}" },
  items: "CustomerGatewayAssociations",
  id: "{GlobalNetworkId},{CustomerGatewayArn}",
  suffix: "{CustomerGatewayArn|last}",
  rules: [endedBy("State")],
});

export const transitGateway = defineListed({
  type: "aws_networkmanager_transit_gateway_registration",
  ...manager,
  parents: [globalNetwork],
  operation: "GetTransitGatewayRegistrations",
  input: { GlobalNetworkId: "{parent.GlobalNetworkId}" },
  items: "TransitGatewayRegistrations",
  id: "{GlobalNetworkId},{TransitGatewayArn}",
  suffix: "{TransitGatewayArn|last}",
  rules: [endedBy("State.Code")],
});

export const connectPeerAssociation = defineListed({
  type: "aws_networkmanager_transit_gateway_connect_peer_association",
  ...manager,
  parents: [globalNetwork],
  operation: "GetTransitGatewayConnectPeerAssociations",
  input: { GlobalNetworkId: "{parent.GlobalNetworkId}" },
  items: "TransitGatewayConnectPeerAssociations",
  id: "{GlobalNetworkId},{TransitGatewayConnectPeerArn}",
  suffix: "{TransitGatewayConnectPeerArn|last}",
  rules: [endedBy("State")],
});

export const coreNetwork = defineListed({
  type: "aws_networkmanager_core_network",
  ...manager,
  operation: "ListCoreNetworks",
  items: "CoreNetworks",
  ...home,
  id: "{CoreNetworkId}",
  tags: "Tags",
  exposes: { id: "{CoreNetworkId}", arn: "{CoreNetworkArn}" },
  rules: [endedBy("State"), sharedBy("OwnerAccountId")],
});

export const coreNetworkPolicy = defineListed({
  type: "aws_networkmanager_core_network_policy_attachment",
  ...manager,
  parents: [coreNetwork],
  operation: "GetCoreNetworkPolicy",
  input: { CoreNetworkId: "{parent.CoreNetworkId}", Alias: "LIVE" },
  items: "CoreNetworkPolicy",
  noneOn: ["ResourceNotFoundException"],
  id: "{parent.CoreNetworkId}",
});

const kinds: Record<string, Condition> = {
  aws_networkmanager_vpc_attachment: { field: "AttachmentType", equals: "VPC" },
  aws_networkmanager_connect_attachment: { field: "AttachmentType", equals: "CONNECT" },
  aws_networkmanager_site_to_site_vpn_attachment: { field: "AttachmentType", equals: "SITE_TO_SITE_VPN" },
  aws_networkmanager_dx_gateway_attachment: { field: "AttachmentType", equals: "DIRECT_CONNECT_GATEWAY" },
  aws_networkmanager_transit_gateway_route_table_attachment: {
    field: "AttachmentType",
    equals: "TRANSIT_GATEWAY_ROUTE_TABLE",
  },
};

export const attachments = Object.keys(kinds).map((type) =>
  defineListed({
    type,
    ...manager,
    ...home,
    operation: "ListAttachments",
    items: "Attachments",
    where: kinds,
    id: "{AttachmentId}",
    tags: "Tags",
    exposes: { id: "{AttachmentId}" },
    rules: [endedBy("State"), sharedBy("OwnerAccountId")],
  }),
);

export const connectPeer = defineListed({
  type: "aws_networkmanager_connect_peer",
  ...manager,
  operation: "ListConnectPeers",
  items: "ConnectPeers",
  ...home,
  detail: { operation: "GetConnectAttachment", input: { AttachmentId: "{ConnectAttachmentId}" } },
  id: "{ConnectPeerId}",
  tags: "Tags",
  exposes: { id: "{ConnectPeerId}" },
  rules: [endedBy("ConnectPeerState"), sharedBy("detail.ConnectAttachment.Attachment.OwnerAccountId")],
});

export const peering = defineListed({
  type: "aws_networkmanager_transit_gateway_peering",
  ...manager,
  operation: "ListPeerings",
  items: "Peerings",
  ...home,
  id: "{PeeringId}",
  tags: "Tags",
  exposes: { id: "{PeeringId}" },
  rules: [endedBy("State"), sharedBy("OwnerAccountId")],
});
