import type { VpcPeeringConnection, VpcPeeringConnectionVpcInfo } from "@aws-sdk/client-ec2";
import { shared, waive } from "../kit";
import { allPeerings } from "./listings";

/** A connection is listed on both of its sides. Each account and region describes only the sides that it holds. */
export const peerings = shared(async (aws) => {
  const isHere = ({ OwnerId = aws.account, Region = aws.region }: VpcPeeringConnectionVpcInfo = {}): boolean =>
    OwnerId === aws.account && Region === aws.region;
  return (await allPeerings(aws)).map((peering) => ({
    ...peering,
    requestedHere: isHere(peering.RequesterVpcInfo),
    acceptedHere: isHere(peering.AccepterVpcInfo),
  }));
});

export function isAccepted({ Status }: VpcPeeringConnection): boolean {
  return Status?.Code === "active" || Status?.Code === "provisioning";
}

export const optionsStandAlone = waive("an aws_vpc_peering_connection_options sets them once both sides have agreed");

export const autoAcceptIsUnread = "AWS does not store it. It only matters when the connection is made again.";
