import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    { call: "ec2 CreateTransitGateway", input: {}, as: "near" },
    { call: "ec2 CreateTransitGateway", input: {}, region: "eu-west-1", as: "far" },
    {
      call: "ec2 CreateTransitGatewayPeeringAttachment",
      input: {
        TransitGatewayId: "{{near.TransitGateway.TransitGatewayId}}",
        PeerTransitGatewayId: "{{far.TransitGateway.TransitGatewayId}}",
        PeerAccountId: "{{account}}",
        PeerRegion: "eu-west-1",
      },
      type: "aws_ec2_transit_gateway_peering_attachment",
      holds: { peer_region: "eu-west-1" },
    },
    {
      call: "ec2 CreateTransitGatewayPeeringAttachment",
      input: {
        TransitGatewayId: "{{far.TransitGateway.TransitGatewayId}}",
        PeerTransitGatewayId: "{{near.TransitGateway.TransitGatewayId}}",
        PeerAccountId: "{{account}}",
        PeerRegion: "{{region}}",
      },
      region: "eu-west-1",
      as: "offered",
    },
    {
      call: "ec2 AcceptTransitGatewayPeeringAttachment",
      input: { TransitGatewayAttachmentId: "{{offered.TransitGatewayPeeringAttachment.TransitGatewayAttachmentId}}" },
      type: "aws_ec2_transit_gateway_peering_attachment_accepter",
      plans: {
        transit_gateway_attachment_id: "{{offered.TransitGatewayPeeringAttachment.TransitGatewayAttachmentId}}",
      },
    },
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.76.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.76.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "subnetA",
    },
    {
      call: "ec2 CreateTransitGateway",
      input: { Options: { DefaultRouteTableAssociation: "disable", DefaultRouteTablePropagation: "disable" } },
      as: "hub",
    },
    {
      call: "ec2 CreateTransitGatewayVpcAttachment",
      input: {
        TransitGatewayId: "{{hub.TransitGateway.TransitGatewayId}}",
        VpcId: "{{vpc.Vpc.VpcId}}",
        SubnetIds: ["{{subnetA.Subnet.SubnetId}}"],
      },
      as: "transport",
    },
    {
      call: "ec2 CreateTransitGatewayConnect",
      input: {
        TransportTransitGatewayAttachmentId: "{{transport.TransitGatewayVpcAttachment.TransitGatewayAttachmentId}}",
        Options: { Protocol: "gre" },
      },
      as: "connect",
      type: "aws_ec2_transit_gateway_connect",
      plans: { protocol: "gre", transit_gateway_id: "{{hub.TransitGateway.TransitGatewayId}}" },
    },
    {
      call: "ec2 CreateTransitGatewayConnectPeer",
      input: {
        TransitGatewayAttachmentId: "{{connect.TransitGatewayConnect.TransitGatewayAttachmentId}}",
        PeerAddress: "10.76.0.9",
        TransitGatewayAddress: "10.99.0.1",
        InsideCidrBlocks: ["169.254.100.0/29"],
        BgpOptions: { PeerAsn: 65001 },
      },
      type: "aws_ec2_transit_gateway_connect_peer",
      holds: { peer_address: "10.76.0.9" },
      plans: { bgp_asn: "65001" },
    },
    {
      call: "ec2 CreateTransitGatewayPolicyTable",
      input: { TransitGatewayId: "{{hub.TransitGateway.TransitGatewayId}}" },
      type: "aws_ec2_transit_gateway_policy_table",
      plans: { transit_gateway_id: "{{hub.TransitGateway.TransitGatewayId}}" },
    },
    {
      call: "ec2 CreateTransitGatewayMulticastDomain",
      input: {
        TransitGatewayId: "{{hub.TransitGateway.TransitGatewayId}}",
        Options: { Igmpv2Support: "enable", StaticSourcesSupport: "disable", AutoAcceptSharedAssociations: "disable" },
      },
      type: "aws_ec2_transit_gateway_multicast_domain",
      holds: { igmpv2_support: "enable" },
    },
  ],
});
