import type { Ec2TransitGatewayConfig } from "@cdktf/provider-aws/lib/ec2-transit-gateway";
import { goneByState } from "../ec2/state";
import { checked, defineGenerator, ownedByAnotherAccount, tagMap, unless, type Draft } from "../kit";
import { allGateways } from "./listings";

export const transitGateway = defineGenerator({
  type: "aws_ec2_transit_gateway",
  service: "transit_gateway",
  permissions: ["ec2:DescribeTransitGateways"],
  list: allGateways,
  importId: (gateway) => gateway.TransitGatewayId,
  owner: (gateway, aws) => goneByState(gateway.State) ?? ownedByAnotherAccount(gateway.OwnerId, aws.account),
  identify: ({ TransitGatewayId, TransitGatewayArn, Options }) => ({
    exposes: {
      id: TransitGatewayId,
      arn: TransitGatewayArn,
      association_default_route_table_id: Options?.AssociationDefaultRouteTableId,
      propagation_default_route_table_id: unless(
        Options?.PropagationDefaultRouteTableId,
        Options?.AssociationDefaultRouteTableId ?? "",
      ),
    },
  }),
  config: ({ Description, Options = {}, Tags }): Draft<Ec2TransitGatewayConfig, "aws_ec2_transit_gateway"> => ({
    description: Description,
    amazonSideAsn: unless(Options.AmazonSideAsn, 64512),
    autoAcceptSharedAttachments: checked(unless(Options.AutoAcceptSharedAttachments, "disable")),
    defaultRouteTableAssociation: checked(unless(Options.DefaultRouteTableAssociation, "enable")),
    defaultRouteTablePropagation: checked(unless(Options.DefaultRouteTablePropagation, "enable")),
    dnsSupport: checked(unless(Options.DnsSupport, "enable")),
    encryptionSupport: Options.EncryptionSupport?.EncryptionState?.startsWith("enabl") ? "enable" : undefined,
    multicastSupport: checked(unless(Options.MulticastSupport, "disable")),
    securityGroupReferencingSupport: checked(unless(Options.SecurityGroupReferencingSupport, "disable")),
    vpnEcmpSupport: checked(unless(Options.VpnEcmpSupport, "enable")),
    transitGatewayCidrBlocks: Options.TransitGatewayCidrBlocks,
    tags: tagMap(Tags),
  }),
  crashesWithout: ["Options", { field: "Options.EncryptionSupport", fixedIn: "6.26.0" }],
  unreadWithout: {
    "Options.MulticastSupport": "multicast_support",
    "Options.SecurityGroupReferencingSupport": "security_group_referencing_support",
  },
  arn: { kind: "ec2:transit-gateway", id: "{rest}" },
  terraformer: "transit_gateway",
  cloudFormation: "AWS::EC2::TransitGateway",
});
