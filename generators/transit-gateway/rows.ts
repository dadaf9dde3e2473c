import { defineListed, defineUnlisted, ownedBy, unsupported, type Condition, type Row } from "../kit";
import { ec2Api, endedBy, sharedBy } from "../vpc/row-parts";

const transit = { service: "transit_gateway", ...ec2Api };

const isHere = (side: string): Condition => ({
  all: [
    { field: `${side}.OwnerId`, equals: "{account}" },
    { field: `${side}.Region`, equals: "{region}" },
  ],
});

// Each side of a peering has its own resource and tags. Within one account and region, only the id tells them apart.
const sides: Record<string, Condition> = {
  aws_ec2_transit_gateway_peering_attachment_accepter: {
    all: [
      isHere("AccepterTgwInfo"),
      {
        any: [
          { not: isHere("RequesterTgwInfo") },
          { field: "TransitGatewayAttachmentId", equals: "{AccepterTransitGatewayAttachmentId}" },
        ],
      },
    ],
  },
  aws_ec2_transit_gateway_peering_attachment: isHere("RequesterTgwInfo"),
};

const peeringRules: NonNullable<Row["rules"]> = [
  endedBy("State"),
  {
    when: { any: [{ present: "RequesterTgwInfo.CoreNetworkId" }, { present: "AccepterTgwInfo.CoreNetworkId" }] },
    verdict: ownedBy("Cloud WAN", "one side is a core network"),
  },
];

export const peering = defineListed({
  type: "aws_ec2_transit_gateway_peering_attachment",
  ...transit,
  operation: "DescribeTransitGatewayPeeringAttachments",
  items: "TransitGatewayPeeringAttachments",
  where: sides,
  id: "{TransitGatewayAttachmentId}",
  tags: "Tags",
  exposes: { id: "{TransitGatewayAttachmentId}" },
  rules: [...peeringRules],
});

export const peeringAccepter = defineListed({
  type: "aws_ec2_transit_gateway_peering_attachment_accepter",
  ...transit,
  operation: "DescribeTransitGatewayPeeringAttachments",
  items: "TransitGatewayPeeringAttachments",
  where: sides,
  id: "{TransitGatewayAttachmentId}",
  tags: "Tags",
  exposes: { id: "{TransitGatewayAttachmentId}" },
  rules: [
    ...peeringRules,
    {
      when: { field: "State", equals: ["initiatingRequest", "pendingAcceptance"] },
      verdict: unsupported("nobody has accepted it yet"),
    },
  ],
});

// A gateway's owner also sees the attachments of other accounts.
export const connect = defineListed({
  type: "aws_ec2_transit_gateway_connect",
  ...transit,
  operation: "DescribeTransitGatewayConnects",
  items: "TransitGatewayConnects",
  detail: {
    operation: "DescribeTransitGatewayAttachments",
    input: { TransitGatewayAttachmentIds: ["{TransitGatewayAttachmentId}"] },
  },
  id: "{TransitGatewayAttachmentId}",
  tags: "Tags",
  exposes: { id: "{TransitGatewayAttachmentId}" },
  rules: [endedBy("State"), sharedBy("detail.TransitGatewayAttachments.ResourceOwnerId")],
});

export const connectPeer = defineListed({
  type: "aws_ec2_transit_gateway_connect_peer",
  ...transit,
  parents: [connect],
  operation: "DescribeTransitGatewayConnectPeers",
  input: { Filters: [{ Name: "transit-gateway-attachment-id", Values: ["{parent.TransitGatewayAttachmentId}"] }] },
  items: "TransitGatewayConnectPeers",
  id: "{TransitGatewayConnectPeerId}",
  suffix: "{ConnectPeerConfiguration.PeerAddress}",
  tags: "Tags",
  exposes: {
    id: "{TransitGatewayConnectPeerId}",
    arn: "arn:{partition}:ec2:{region}:{account}:transit-gateway-connect-peer/{TransitGatewayConnectPeerId}",
  },
  rules: [endedBy("State")],
});

export const multicastDomain = defineListed({
  type: "aws_ec2_transit_gateway_multicast_domain",
  ...transit,
  operation: "DescribeTransitGatewayMulticastDomains",
  items: "TransitGatewayMulticastDomains",
  id: "{TransitGatewayMulticastDomainId}",
  tags: "Tags",
  exposes: { id: "{TransitGatewayMulticastDomainId}", arn: "{TransitGatewayMulticastDomainArn}" },
  rules: [endedBy("State"), sharedBy("OwnerId")],
});

export const policyTable = defineListed({
  type: "aws_ec2_transit_gateway_policy_table",
  ...transit,
  operation: "DescribeTransitGatewayPolicyTables",
  items: "TransitGatewayPolicyTables",
  id: "{TransitGatewayPolicyTableId}",
  tags: "Tags",
  exposes: { id: "{TransitGatewayPolicyTableId}" },
  rules: [endedBy("State")],
});

export const policyTableAssociation = defineListed({
  type: "aws_ec2_transit_gateway_policy_table_association",
  ...transit,
  parents: [policyTable],
  operation: "GetTransitGatewayPolicyTableAssociations",
  input: { TransitGatewayPolicyTableId: "{parent.TransitGatewayPolicyTableId}" },
  items: "Associations",
  id: "{TransitGatewayPolicyTableId}_{TransitGatewayAttachmentId}",
  suffix: "{TransitGatewayAttachmentId}",
  rules: [endedBy("State")],
});

export const unlisted = defineUnlisted({
  aws_ec2_transit_gateway_vpc_attachment_accepter:
    "It is the same attachment as an aws_ec2_transit_gateway_vpc_attachment, which the VPC's account imports.",
});
