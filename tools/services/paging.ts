import { shapeOf, type BotoService } from "./botocore";

const token = /^(next|continuation|pagination|page|starting)?(page)?(token|marker)$|^position$/i;

const sameInReply = (...members: string[]): Record<string, string> =>
  Object.fromEntries(members.map((member) => [member, member]));

/** Operations that no paginator describes, and whose tokens have unusual names or are the last item of a page. */
const irregular: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "Firehose ListDeliveryStreams": { ExclusiveStartDeliveryStreamName: "DeliveryStreamNames" },
  "Route 53 ListTrafficPolicies": sameInReply("TrafficPolicyIdMarker"),
  "Route 53 ListTrafficPolicyInstances": sameInReply(
    "HostedZoneIdMarker",
    "TrafficPolicyInstanceNameMarker",
    "TrafficPolicyInstanceTypeMarker",
  ),
};

/** The dotted paths of a reply's members, and of those in a structure that wraps the whole reply. */
export function replyPaths(service: BotoService, operation: string): string[] {
  const { members = {}, payload } = shapeOf(service, service.operations[operation]?.output);
  const wrapped = payload ? Object.keys(shapeOf(service, members[payload]).members ?? {}) : [];
  return [...Object.keys(members), ...wrapped.map((name) => `${payload}.${name}`)];
}

/** For each input member that carries a page's token, its path in the reply: by the paginator, or else by the names. */
export function tokensOf(service: BotoService, operation: string): Readonly<Record<string, string>> | undefined {
  const paginator = service.pagination?.[operation];
  if (paginator) {
    // The caller takes the last value at a path, which is what `[-1]` says.
    const paths = [paginator.output_token].flat().map((path) => path.split(" || ").at(-1)?.replace("[-1]", ""));
    return Object.fromEntries([paginator.input_token].flat().map((member, n) => [member, paths[n] ?? member]));
  }
  const { members = {} } = shapeOf(service, service.operations[operation]?.input);
  const member = Object.keys(members).find((name) => token.test(name));
  const paths = replyPaths(service, operation).filter((path) => token.test(path.split(".").at(-1) ?? ""));
  const path = paths.find((one) => /(^|\.)next/i.test(one)) ?? paths[0];
  return member && path ? { [member]: path } : irregular[`${service.metadata.serviceId} ${operation}`];
}
