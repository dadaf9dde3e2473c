import {
  EC2Client,
  paginateDescribeTransitGatewayVpcAttachments,
  type TransitGatewayVpcAttachment,
} from "@aws-sdk/client-ec2";
import type { Ec2TransitGatewayVpcAttachmentConfig as Config } from "@cdktf/provider-aws/lib/ec2-transit-gateway-vpc-attachment";
import { goneByState } from "../ec2/state";
import {
  checked,
  defineGenerator,
  listAll,
  ownedByAnotherAccount,
  shared,
  tagMap,
  unless,
  unlessAbsent,
  type Aws,
  type Draft,
} from "../kit";
import { defaultName } from "../vpc/default-name";
import { allGateways, attachmentsById, gatewaysById, propagationsOf } from "./listings";

/** Whether it uses its gateway's default tables. Unset where it does as the gateway says, or the gateway is shared. */
interface DefaultTableUse {
  readonly associated?: boolean | undefined;
  readonly propagated?: boolean | undefined;
}

const propagatedByDefault = shared(async (aws) => {
  const propagations = (await allGateways(aws)).map(({ OwnerId, Options, State }) =>
    OwnerId === aws.account && Options?.PropagationDefaultRouteTableId && !goneByState(State)
      ? unlessAbsent(propagationsOf(Options.PropagationDefaultRouteTableId, aws), "InvalidRouteTableID.NotFound")
      : [],
  );
  const live = (await Promise.all(propagations))
    .flatMap((found) => found ?? [])
    .filter(({ State }) => !goneByState(State));
  return new Set(live.map((propagation) => propagation.TransitGatewayAttachmentId));
});

async function defaultTableUse(attachment: TransitGatewayVpcAttachment, aws: Aws): Promise<DefaultTableUse> {
  const gateway = (await gatewaysById(aws)).get(attachment.TransitGatewayId);
  if (gateway?.OwnerId !== aws.account || !gateway.Options) return {};
  const { AssociationDefaultRouteTableId, DefaultRouteTableAssociation, DefaultRouteTablePropagation } =
    gateway.Options;
  const id = attachment.TransitGatewayAttachmentId;
  const [attachments, propagated] = await Promise.all([attachmentsById(aws), propagatedByDefault(aws)]);
  const tableId = attachments.get(id)?.Association?.TransitGatewayRouteTableId;
  return {
    associated: unless(
      tableId !== undefined && tableId === AssociationDefaultRouteTableId,
      DefaultRouteTableAssociation === "enable",
    ),
    propagated: unless(propagated.has(id), DefaultRouteTablePropagation === "enable"),
  };
}

export const transitGatewayVpcAttachment = defineGenerator({
  type: "aws_ec2_transit_gateway_vpc_attachment",
  service: "transit_gateway",
  permissions: [
    "ec2:DescribeTransitGatewayAttachments",
    "ec2:DescribeTransitGateways",
    "ec2:DescribeTransitGatewayVpcAttachments",
    "ec2:DescribeVpcs",
    "ec2:GetTransitGatewayRouteTablePropagations",
  ],
  list: (aws) =>
    listAll(
      aws.client(EC2Client),
      paginateDescribeTransitGatewayVpcAttachments,
      { MaxResults: 1000 },
      (page) => page.TransitGatewayVpcAttachments,
    ),
  importId: (attachment) => attachment.TransitGatewayAttachmentId,
  owner: (attachment, aws) =>
    goneByState(attachment.State) ?? ownedByAnotherAccount(attachment.VpcOwnerId, aws.account),
  read: async (attachment, aws) => ({
    ...attachment,
    name: await defaultName(attachment, "attachment", aws),
    ...(await defaultTableUse(attachment, aws)),
  }),
  identify: (attachment) => ({
    name: attachment.name,
    vpcId: attachment.VpcId,
    exposes: { id: attachment.TransitGatewayAttachmentId },
  }),
  config: ({ Options = {}, ...attachment }): Draft<Config, "aws_ec2_transit_gateway_vpc_attachment"> => ({
    transitGatewayId: attachment.TransitGatewayId,
    vpcId: attachment.VpcId,
    subnetIds: attachment.SubnetIds,
    applianceModeSupport: checked(unless(Options.ApplianceModeSupport, "disable")),
    dnsSupport: checked(unless(Options.DnsSupport, "enable")),
    ipv6Support: checked(unless(Options.Ipv6Support, "disable")),
    securityGroupReferencingSupport: checked(unless(Options.SecurityGroupReferencingSupport, "enable")),
    transitGatewayDefaultRouteTableAssociation: attachment.associated,
    transitGatewayDefaultRouteTablePropagation: attachment.propagated,
    tags: tagMap(attachment.Tags),
  }),
  links: { transitGatewayId: "aws_ec2_transit_gateway", vpcId: "aws_vpc", subnetIds: "aws_subnet" },
  unreadWithout: { "Options.ApplianceModeSupport": "appliance_mode_support", "Options.Ipv6Support": "ipv6_support" },
  alsoManagedBy: ["aws_ec2_transit_gateway_vpc_attachment_accepter"],
  terraformer: "transit_gateway",
  cloudFormation: ["AWS::EC2::TransitGatewayAttachment", "AWS::EC2::TransitGatewayVpcAttachment"],
  diagram: { label: "transit gateway attachment", rank: 90 },
});
