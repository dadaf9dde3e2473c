import { dependenciesFirst } from "../../model/collections";
import { block, type Block, type Reference, type Value } from "../../model/value";
import { camelCase } from "../../model/words";
import { inOrderOfUse, type Body, type Creation, type Instance, type Parameter, type Part, type Shared } from "./body";
import { overlay, type Overlay } from "./overlay";
import { nameProps } from "./parameter-names";
import { Parameters, twinNames } from "./parameters";
import { isAmbient, mapReferences, refer, referencesIn } from "./references";
import { inlineTopic, leadOf, maxInConstructor } from "./topics";
import { ownVariables } from "./words";
import type { SharedConstructs } from "./shared-constructs";
import { textType } from "./site";
import { linesOf } from "./size";

/** One of several stacks, or of several services in one stack, that may be alike. */
export interface Twin {
  readonly body: Body;
  readonly name: string;
  /** Its creations, each under a role that its counterparts in the other twins have too. */
  readonly members: ReadonlyMap<string, Creation>;
}

export interface Folding {
  /** No other folding has it, so that the keys inside the construct are its own. */
  readonly key: string;
  readonly constructs: SharedConstructs;
  /** The name that the construct's class should have, given what the twins share. */
  readonly className: (shared: readonly Creation[]) => string;
  /** Whether sharing these creations, at the price of so many props, is a gain for the reader. */
  readonly isWorthIt: (shared: readonly Creation[], props: number) => boolean;
  /** The twins are stacks. They are named by the words in which their values differ, if there are such. */
  readonly areStacks?: boolean;
  /** The words of a role's creation inside the construct. */
  readonly wordsOf?: (creation: Creation) => string;
}

/** A construct with more props than this is harder to read than the twins were. */
const maxProps = 20;
/** A resource that needs more props than this of its own stands beside the construct. */
const maxOwnProps = 6;

/** Puts an instance of one construct in place of what the twins share, if that is worth it. */
export function foldTwins(twins: readonly Twin[], folding: Folding): void {
  const [first] = twins;
  if (!first) return;
  let roles = [...first.members.keys()].filter((role) => twins.every(({ members }) => members.has(role)));
  // Leaving a role out may leave out those that refer to it, so this repeats until nothing more must go.
  for (;;) {
    roles = withoutCycles(twins, roles);
    const originals = roles.flatMap((role) => first.members.get(role) ?? []);
    if (!folding.isWorthIt(originals, 0)) return;
    const overlays = overlayRoles(twins, roles, folding);
    if (overlays.size < roles.length) {
      roles = [...overlays.keys()];
      continue;
    }
    const differences = [...overlays.values()].flatMap((one) => one.differences);
    const found = folding.areStacks ? twinNames(differences) : undefined;
    const names = [found, twins.map(({ name }) => name)].find((some) => some && areFreeIds(some, twins, roles));
    if (!names) return;
    const name = { key: `${folding.key} name`, name: "name", type: textType, isOptional: false, values: names };
    const parameters = new Parameters(differences, name, first.body.parameters);
    const affordable = withinBudget(overlays, parameters, first);
    if (affordable.length < roles.length) {
      roles = affordable;
      continue;
    }
    if (!folding.isWorthIt(originals, parameters.made.length)) return;
    const creations = [...overlays.values()].map((one) => one.fill(parameters.valueFor));
    const taken = new Set([...ownVariables, ...creations.map(({ variable }) => variable)]);
    const props = inOrderOfUse(nameProps(parameters.made, first.body, taken), creations);
    const shared = folding.constructs.constructFor(
      { key: folding.key, name, props, creations },
      folding.className(originals),
    );
    for (const [n, { body, members }] of twins.entries()) {
      const own = roles.flatMap((role) => members.get(role) ?? []);
      const given = props.flatMap(({ name, values }) => (values[n] === undefined ? [] : [[name, values[n]]]));
      const instance = instanceOf(shared, names[n] ?? "", block(Object.fromEntries(given)), own, folding);
      body.fold(instance, new Map(roles.map((role) => [members.get(role)?.key ?? "", innerKey(shared, role)])));
    }
    return;
  }
}

const innerKey = ({ key }: Folding | Shared, role: string): string => `${key} ${role}`;

/** An instance is made in one step, so a member may not need anything outside it that needs a member. */
function withoutCycles(twins: readonly Twin[], roles: readonly string[]): string[] {
  const membersOf = ({ members }: Twin): Set<Part> => new Set(roles.flatMap((role) => members.get(role) ?? []));
  const all = new Set(twins.flatMap((twin) => [...membersOf(twin)]));
  const tests = new Map(twins.map(({ body }) => [body, body.reaches(all)]));
  const blocked = new Set<string>();
  for (const twin of twins) {
    const own = membersOf(twin);
    const roleOf = new Map<Part, string>([...twin.members].map(([role, member]) => [member, role]));
    const ownNeeds = (part: Part): Part[] => twin.body.needs(part).filter((need) => own.has(need));
    for (const member of dependenciesFirst(own, ownNeeds)) {
      const isBlocking = (need: Part): boolean =>
        own.has(need) ? blocked.has(roleOf.get(need) ?? "") : tests.get(twin.body)?.(need) === true;
      if (twin.body.needs(member).some(isBlocking)) blocked.add(roleOf.get(member) ?? "");
    }
  }
  const left = roles.filter((role) => !blocked.has(role));
  return blocked.size > 0 ? withoutCycles(twins, left) : left;
}

/** The overlay of each role that has one. In these, the members of a twin refer to each other by role. */
function overlayRoles(twins: readonly Twin[], roles: readonly string[], folding: Folding): Map<string, Overlay> {
  const inside = new Set(roles.map((role) => innerKey(folding, role)));
  const isInside = ({ target }: Reference): boolean => inside.has(target);
  const isOutside = (reference: Reference): boolean => !isInside(reference) && !isAmbient(reference);
  const byRole = twins.map(({ members }) => {
    const keys = new Map<string | undefined, string>(
      roles.map((role) => [members.get(role)?.key, innerKey(folding, role)]),
    );
    const local = (value: Value): Value =>
      mapReferences(value, ({ target, attribute }) => refer(keys.get(target) ?? target, attribute));
    return (role: string): Creation[] => {
      const member = members.get(role);
      if (!member) return [];
      const fields = Object.entries(member.config.fields).map(([name, value]) => [name, local(value)]);
      const words = folding.wordsOf?.(member);
      return [
        {
          ...member,
          ...(words && { words, variable: camelCase(words) }),
          key: innerKey(folding, role),
          parent: keys.get(member.parent),
          vpc: keys.get(member.vpc),
          config: block(Object.fromEntries(fields)),
        },
      ];
    };
  });
  const parameters = twins[0]?.body.parameters ?? new Map<string, Parameter>();
  return new Map(
    roles.flatMap((role) => {
      const counterparts = byRole.flatMap((memberAs) => memberAs(role));
      const common = overlay(counterparts, { parameters, isInside, isOutside });
      return common ? [[role, common]] : [];
    }),
  );
}

/** The roles that stay when those that differ too much, or that would cost too many props, are left out. */
function withinBudget(overlays: ReadonlyMap<string, Overlay>, parameters: Parameters, twin: Twin): string[] {
  const made = new Map(parameters.made.map((one) => [one.key, one]));
  const needed = new Set([...twin.members.values()].flatMap((member) => twin.body.needs(member)));
  const costs = [...overlays].flatMap(([role, { differences }]) => {
    const member = twin.members.get(role);
    const used = new Set(referencesIn(differences.map(parameters.valueFor)).flatMap((to) => made.get(to.target) ?? []));
    const own = [...used].filter(({ uses }) => uses.every((use) => differences.includes(use)));
    const lines = Math.max(0, ...own.flatMap(({ values }) => values.map((value) => linesOf(value))));
    // Leaving out what others refer to would leave them out too, or cost a prop for each reference.
    const isNeeded = member !== undefined && needed.has(member);
    const isTooUnlike = own.length > maxOwnProps || (lines > 4 && lines > linesOf(member?.config) / 2);
    return isTooUnlike && !isNeeded ? [] : [{ role, used, rank: own.length / (isNeeded ? 8 : 1) }];
  });
  const spent = new Set<unknown>();
  const kept = new Set<string>();
  for (const { role, used } of costs.sort((a, b) => a.rank - b.rank)) {
    if (spent.size + [...used].filter((one) => !spent.has(one)).length > maxProps) continue;
    for (const one of used) spent.add(one);
    kept.add(role);
  }
  return [...overlays.keys()].filter((role) => kept.has(role));
}

/** A twin's name is its construct's id, which nothing that stays beside it may have. */
function areFreeIds(names: readonly string[], twins: readonly Twin[], roles: readonly string[]): boolean {
  const leaving = new Set<Part | undefined>(twins.flatMap(({ members }) => roles.map((role) => members.get(role))));
  const ids = new Map(
    [...new Set(twins.map(({ body }) => body))].map((body) => {
      const staying = body.parts.filter((part) => !leaving.has(part));
      return [body, new Set(staying.map((part) => (part.kind === "loop" ? undefined : part.id)))];
    }),
  );
  return twins.every(({ body }, n) => !/^(aws|backend)$/.test(names[n] ?? "") && !ids.get(body)?.has(names[n]));
}

function instanceOf(
  shared: Shared,
  id: string,
  props: Block,
  members: readonly Creation[],
  { areStacks }: Folding,
): Instance {
  return {
    kind: "instance",
    key: `instance of ${members[0]?.key}`,
    variable: camelCase(areStacks ? shared.className : id),
    topic: areStacks || members.length > maxInConstructor ? inlineTopic : (leadOf(members)?.topic ?? ""),
    shared,
    id,
    props,
  };
}
