import type { RouteTable, Tag } from "@aws-sdk/client-ec2";
import { beingDeleted, type Verdict } from "../kit";
import { injectedTags } from "../ownership/injected-tags";

/** What the network's generators judge in the same way. */

export const securityGroupTypes = ["aws_security_group", "aws_default_security_group", "aws_vpc"];
export const routeTableTypes = ["aws_route_table", "aws_default_route_table", "aws_vpc"];
export const peeringTypes = ["aws_vpc_peering_connection", "aws_vpc_peering_connection_accepter"];

/** Whether a person, not a service, tagged it. */
export function hasUserTags(tags: readonly Tag[] | undefined): boolean {
  return (tags ?? []).some(
    ({ Key = "" }) =>
      !injectedTags.keys.some((key) => key === Key) &&
      !["aws:", ...injectedTags.keyPrefixes].some((prefix) => Key.startsWith(prefix)),
  );
}

const endStates = /^(delet|disassociat|fail|rejected|expired)/i;

/** EC2 goes on listing objects for a while after they end. */
export function ended(state: string | undefined): Verdict | undefined {
  return state && endStates.test(state) && state !== "delete-failed"
    ? beingDeleted(`its state is ${state}`)
    : undefined;
}

export function isMain(table: RouteTable): boolean {
  return table.Associations?.some(({ Main, AssociationState }) => Main && !ended(AssociationState?.State)) ?? false;
}

/** The fields of a security group that say whom each rule is for. */
export const ruleSources = ["IpPermissions", "IpPermissionsEgress"].flatMap((rules) =>
  ["IpRanges.CidrIp", "Ipv6Ranges.CidrIpv6", "PrefixListIds.PrefixListId"].map((field) => `${rules}.${field}`),
);
