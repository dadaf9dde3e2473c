import type { VpcPeeringConnectionOptionsConfig } from "@cdktf/provider-aws/lib/vpc-peering-connection-options";
import { defineGenerator, type Draft } from "../kit";
import { peeringConnection } from "./peering-connection";
import { peeringConnectionAccepter } from "./peering-connection-accepter";
import { peeringTypes } from "./values";

export const peeringConnectionOptions = defineGenerator({
  type: "aws_vpc_peering_connection_options",
  service: "vpc_peering",
  permissions: [],
  parents: [peeringConnection, peeringConnectionAccepter],
  list: (_aws, peering) => {
    const requester =
      peering.requestedHere && peering.RequesterVpcInfo?.PeeringOptions?.AllowDnsResolutionFromRemoteVpc;
    const accepter = peering.acceptedHere && peering.AccepterVpcInfo?.PeeringOptions?.AllowDnsResolutionFromRemoteVpc;
    return requester || accepter ? [{ id: peering.VpcPeeringConnectionId, requester, accepter }] : [];
  },
  importId: (options) => options.id,
  config: (options): Draft<VpcPeeringConnectionOptionsConfig, "aws_vpc_peering_connection_options"> => ({
    vpcPeeringConnectionId: options.id,
    requester: { allowRemoteVpcDnsResolution: options.requester || undefined },
    accepter: { allowRemoteVpcDnsResolution: options.accepter || undefined },
  }),
  links: { vpcPeeringConnectionId: peeringTypes },
});
