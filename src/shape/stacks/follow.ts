import { vpcType } from "../../../generators/layout";
import { dependenciesFirst, groupBy } from "../../model/collections";
import { keyOf, type Resource } from "../../model/resource";
import { isNetworkPart } from "../grouping";
import { referralsAmong } from "../referrals";
import { environmentInName, shared } from "./environment";

/** How the resources of one account refer to each other. */
interface Ties {
  /** Its parent and its VPC. */
  readonly holders: readonly Resource[];
  /** What it cannot exist without, its holders included. */
  readonly needs: readonly Resource[];
  /** What it only mentions, as a policy does. */
  readonly mentions: readonly Resource[];
}

const noTies: Ties = { holders: [], needs: [], mentions: [] };

/**
 * Finds the environment of each resource of an account that `known` lacks. It follows what it needs, then its name,
 * then its users. So the environments refer to the shared stack, and that seldom refers back.
 */
export function follow(resources: readonly Resource[], known: ReadonlyMap<Resource, string>): Map<Resource, string> {
  const ties = tiesAmong(resources);
  const tiesOf = (resource: Resource): Ties => ties.get(resource) ?? noTies;
  const environments = new Map(known);
  const among = (some: readonly Resource[]): Set<string> => new Set(some.flatMap((one) => environments.get(one) ?? []));
  const ownAmong = (some: readonly Resource[]): string[] => [...among(some)].filter((id) => id !== shared);
  const users = groupBy(
    resources.flatMap((user) => [...tiesOf(user).needs, ...tiesOf(user).mentions].map((used) => ({ user, used }))),
    ({ used }) => used,
  );
  const usersOf = (used: Resource): Resource[] => users.get(used)?.map(({ user }) => user) ?? [];
  const present = new Set(known.values());

  const byName = (resource: Resource): string | undefined => {
    const id = environmentInName(resource.name ?? "");
    return id && present.has(id) && [...among(usersOf(resource))].every((other) => other === id) ? id : undefined;
  };
  for (const resource of dependenciesFirst(resources, (one) => tiesOf(one).needs)) {
    if (environments.has(resource)) continue;
    const { holders, needs } = tiesOf(resource);
    const needed = ownAmong(needs);
    const id = ownAmong(holders)[0] ?? (needed.length > 1 ? shared : (needed[0] ?? byName(resource)));
    if (id) environments.set(resource, id);
  }

  // What is left moves as whole units, each once all of its users have been settled.
  const leaderOf = (resource: Resource): Resource => {
    const { holders, needs } = tiesOf(resource);
    if (resource.parent || isNetworkPart(resource)) return holders[0] ? leaderOf(holders[0]) : resource;
    // An alias is no user of its key in its own right.
    const [only] = needs.length === 1 && !users.has(resource) ? needs : [];
    return only?.service === resource.service ? leaderOf(only) : resource;
  };
  const open = resources.filter((resource) => !environments.has(resource));
  const units = groupBy(open, leaderOf);
  const usersOfUnit = (leader: Resource): Resource[] =>
    (units.get(leader) ?? []).flatMap(usersOf).filter((user) => environments.has(user) || leaderOf(user) !== leader);
  for (const leader of dependenciesFirst(units.keys(), (one) => usersOfUnit(one).map(leaderOf))) {
    const members = units.get(leader) ?? [];
    const outsiders = usersOfUnit(leader);
    const ids =
      outsiders.length > 0
        ? [...new Set(outsiders.map((user) => environments.get(user) ?? shared))]
        : ownAmong(members.flatMap((member) => tiesOf(member).mentions));
    const id = environments.get(leader) ?? (ids.length === 1 ? ids[0] : undefined) ?? shared;
    for (const member of members) environments.set(member, id);
  }
  return environments;
}

function tiesAmong(resources: readonly Resource[]): Map<Resource, Ties> {
  const referrals = groupBy(referralsAmong(resources), ({ from }) => from);
  const byKey = new Map<string | undefined, Resource>(resources.map((one) => [keyOf(one), one]));
  const vpcs = new Map<string | undefined, Resource>(
    resources.filter(({ type }) => type === vpcType).map((vpc) => [vpc.importId, vpc]),
  );
  return new Map(
    resources.map((resource) => {
      const holders = [byKey.get(resource.parent), vpcs.get(resource.vpcId)].flatMap((one) =>
        one && one !== resource ? one : [],
      );
      const targets = (loose: boolean): Resource[] =>
        (referrals.get(resource) ?? []).flatMap((one) => (one.loose === loose ? one.to : []));
      return [resource, { holders, needs: [...new Set([...holders, ...targets(false)])], mentions: targets(true) }];
    }),
  );
}
