import type { VpcPeeringConnectionAccepterAConfig } from "@cdktf/provider-aws/lib/vpc-peering-connection-accepter";
import { defineGenerator, orUnknown, ownedBy, tagMap, type Draft } from "../kit";
import { autoAcceptIsUnread, isAccepted, optionsStandAlone, peerings } from "./peering-sides";
import { ended } from "./values";

export const peeringConnectionAccepter = defineGenerator({
  type: "aws_vpc_peering_connection_accepter",
  service: "vpc_peering",
  permissions: ["ec2:DescribeVpcPeeringConnections"],
  list: async (aws) => (await peerings(aws)).filter((peering) => !peering.requestedHere),
  importId: (peering) => peering.VpcPeeringConnectionId,
  owner: (peering) =>
    isAccepted(peering)
      ? undefined
      : (ended(peering.Status?.Code) ??
        ownedBy(
          `account ${orUnknown(peering.RequesterVpcInfo?.OwnerId)}`,
          "it is a request that was not accepted here",
        )),
  identify: (peering) => ({ vpcId: peering.AccepterVpcInfo?.VpcId, exposes: { id: peering.VpcPeeringConnectionId } }),
  config: (peering): Draft<VpcPeeringConnectionAccepterAConfig, "aws_vpc_peering_connection_accepter"> => ({
    vpcPeeringConnectionId: peering.VpcPeeringConnectionId,
    autoAccept: true,
    requester: optionsStandAlone,
    accepter: optionsStandAlone,
    tags: tagMap(peering.Tags),
  }),
  ignore: () => ({ auto_accept: autoAcceptIsUnread }),
  sameAs: ["aws_vpc_peering_connection"],
  cloudFormation: { type: "AWS::EC2::VPCPeeringConnection", rank: 1 },
});
