import { vpcType } from "../../../generators/layout";
import { networkTopic, supportingTopics } from "../../../generators/layout/areas";
import { groupBy } from "../../model/collections";
import { pascalCase, slug } from "../../model/words";
import type { Body, Creation, Part } from "./body";
import { kindOf } from "./parameter-names";
import type { SharedConstructs } from "./shared-constructs";
import { leadOf } from "./topics";
import { foldTwins, type Twin } from "./twins";
import { isWords, splitWords } from "./words";

const maxNameWords = 4;
const minTypes = 3;
/** The search for the best set of twins looks at only so many kinds of service, which keeps the cost linear. */
const maxKinds = 40;

/** Creations that start with the same words, and the roles that the rest of their words give them. */
interface Kind {
  readonly roles: ReadonlySet<string>;
  readonly twins: readonly Twin[];
}

/**
 * Folds the like services of one body, such as `orders_queue` and `orders_worker` beside `billing_queue` and
 * `billing_worker`.
 */
export function foldServices(body: Body, constructs: SharedConstructs): void {
  for (const candidates of candidateSets(body)) {
    const twins = available(candidates);
    if (twins.length < 2) continue;
    const words = new Map(
      twins.flatMap(({ name, members }) => [...members.values()].map((one) => [one, one.words.slice(name.length + 1)])),
    );
    // Of `shop_prod` and `shop_test` only the last word is a name, unless that is no more than a number.
    const { distinct } = splitWords(twins.map(({ name }) => name));
    const renamed = twins.map((twin, n) => ({ ...twin, name: distinct[n] ?? "" }));
    foldTwins(distinct.every(isWords) ? renamed : twins, {
      key: `twins of ${[...(twins[0]?.members.values() ?? [])][0]?.key}`,
      constructs,
      className: wantedName,
      wordsOf: (creation) => innerWords(words.get(creation) ?? "", creation),
      isWorthIt: (creations, props) => isService(body, creations, twins.length) && props <= creations.length + 2,
    });
  }
}

/** The twins whose members are not folded yet, and of which no two have a member in common. */
function available(twins: readonly Twin[]): Twin[] {
  const claimed = new Set<Creation>();
  return twins.filter(({ body, members }) => {
    const all = [...members.values()];
    if (all.some((member) => claimed.has(member) || body.partOf(member.key) !== member)) return false;
    for (const member of all) claimed.add(member);
    return true;
  });
}

/** Sets of possible twins, those that would save the most first. */
function candidateSets(body: Body): Twin[][] {
  const kinds = kindsOf(body)
    .sort((a, b) => b.roles.size * b.twins.length - a.roles.size * a.twins.length)
    .slice(0, maxKinds);
  const cores = new Map<string, string[]>();
  for (const [n, { roles }] of kinds.entries()) {
    for (const other of kinds.slice(n)) {
      const core = [...roles].filter((role) => other.roles.has(role));
      if (core.length >= minTypes) cores.set([...core].sort().join(), core);
    }
  }
  const sets = [...cores.values()].map((core) => {
    const twins = kinds.flatMap(({ roles, twins }) => (core.every((role) => roles.has(role)) ? twins : []));
    const inCore = new Set(core);
    const trimmed = twins.map((twin) => ({
      ...twin,
      members: new Map([...twin.members].filter(([role]) => inCore.has(role))),
    }));
    return { twins: trimmed, saving: (twins.length - 1) * core.length };
  });
  return sets.sort((a, b) => b.saving - a.saving).map(({ twins }) => twins);
}

function kindsOf(body: Body): Kind[] {
  const readings = body.creations.flatMap((creation) => {
    const words = isWords(creation.words) ? creation.words.split("_") : [];
    return words.slice(0, maxNameWords).map((_, n) => {
      return {
        creation,
        name: words.slice(0, n + 1).join("_"),
        role: `${creation.type} ${words.slice(n + 1).join("_")}`,
      };
    });
  });
  const services = [...groupBy(readings, ({ name }) => name)].filter(([, { length }]) => length >= minTypes);
  const byRole = groupBy(
    services.flatMap(([, own]) => own),
    ({ role }) => role,
  );
  const twins = services.map(([name, own]): Twin => {
    const repeated = own.filter(({ role }) => (byRole.get(role)?.length ?? 0) > 1);
    return { body, name, members: new Map(repeated.map(({ role, creation }) => [role, creation])) };
  });
  const large = twins.filter(({ members }) => members.size >= minTypes);
  return [...groupBy(large, ({ members }) => [...members.keys()].sort().join()).values()].map((alike) => {
    return { roles: new Set(alike[0]?.members.keys()), twins: alike };
  });
}

/** A service has several kinds of resource, which refer to each other. Two must have more in common than many. */
function isService(body: Body, creations: readonly Creation[], twins: number): boolean {
  const members = new Set<Part>(creations);
  const links = creations.flatMap((one) => body.needs(one).flatMap((need) => (members.has(need) ? [one, need] : [])));
  const isNetworkPart = ({ topic, type }: Creation): boolean => topic === networkTopic && type !== vpcType;
  return (
    new Set(creations.map(({ type }) => type)).size >= minTypes &&
    creations.length * twins >= 8 &&
    new Set(links).size > creations.length / 2 &&
    !creations.every(isNetworkPart)
  );
}

/** What is left of an address without the service's name may be nothing, or no word. */
function innerWords(rest: string, creation: Creation): string {
  return /^[a-z]/.test(rest) ? rest : slug(`${kindOf(creation)} ${rest}`);
}

function wantedName(creations: readonly Creation[]): string {
  const topics = new Set(
    creations.flatMap(({ topic, schema }) => (schema && !supportingTopics.has(topic) ? topic : [])),
  );
  if (creations.some(({ type }) => type === vpcType)) return topics.size > 3 ? "Environment" : "Network";
  const lead = leadOf(creations);
  if (!lead) return "Service";
  if (topics.size <= 1) return `Standard${kindOf(lead)}`;
  // The topic `containers` gives `ContainerService`.
  return pascalCase(`${lead.topic.replace(/(?<!s)s$/, "")} service`);
}
