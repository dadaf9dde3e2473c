import type { VpcPeeringConnectionConfig } from "@cdktf/provider-aws/lib/vpc-peering-connection";
import { defineGenerator, tagMap, unless, type Draft } from "../kit";
import { autoAcceptIsUnread, isAccepted, optionsStandAlone, peerings } from "./peering-sides";
import { ended } from "./values";

export const peeringConnection = defineGenerator({
  type: "aws_vpc_peering_connection",
  service: "vpc_peering",
  permissions: ["ec2:DescribeVpcPeeringConnections"],
  list: async (aws) => (await peerings(aws)).filter((peering) => peering.requestedHere),
  importId: (peering) => peering.VpcPeeringConnectionId,
  owner: (peering) => ended(peering.Status?.Code),
  identify: (peering) => ({ vpcId: peering.RequesterVpcInfo?.VpcId, exposes: { id: peering.VpcPeeringConnectionId } }),
  config: (peering): Draft<VpcPeeringConnectionConfig, "aws_vpc_peering_connection"> => ({
    vpcId: peering.RequesterVpcInfo?.VpcId,
    peerVpcId: peering.AccepterVpcInfo?.VpcId,
    peerOwnerId: unless(peering.AccepterVpcInfo?.OwnerId, peering.RequesterVpcInfo?.OwnerId),
    peerRegion: unless(peering.AccepterVpcInfo?.Region, peering.RequesterVpcInfo?.Region),
    autoAccept: (peering.acceptedHere && isAccepted(peering)) || undefined,
    requester: optionsStandAlone,
    accepter: optionsStandAlone,
    tags: tagMap(peering.Tags),
  }),
  links: { vpcId: "aws_vpc", peerVpcId: "aws_vpc" },
  ignore: (peering) => ({ auto_accept: peering.acceptedHere && isAccepted(peering) ? autoAcceptIsUnread : undefined }),
  alsoManagedBy: ["aws_vpc_peering_connection_accepter"],
  unreadWithout: { "RequesterVpcInfo.OwnerId": ["vpc_id", "peer_vpc_id", "peer_owner_id"] },
  arn: { kind: "ec2:vpc-peering-connection", id: "{rest}" },
  inlineSettings: { accepter: "aws_vpc_peering_connection_options", requester: "aws_vpc_peering_connection_options" },
  terraformer: "vpc_peering",
  cloudFormation: "AWS::EC2::VPCPeeringConnection",
});
