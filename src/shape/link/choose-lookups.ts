import { groupBy, sortedBy } from "../../model/collections";
import type { Findable, Findables, LookedUp } from "../../model/lookup";
import type { Placed, Project } from "../../model/project";
import { keyOf, listingOf } from "../../model/resource";
import { secretsIn } from "../../model/walk";
import { shared } from "../stacks/environment";
import { acyclic, type Edge } from "./acyclic";
import { Mentions } from "./mentions";

/** A stack's wish to look an object up, and the stack that holds the object, if one does. */
interface Use {
  readonly stack: string;
  readonly key: string;
  readonly holder: string | undefined;
}

/**
 * Works out which objects each stack of a project looks up. What the project looked up before still stands, unless the
 * survey has settled that object's listing anew.
 */
export function chooseLookups(
  project: Project,
  surveyed: Findables | undefined,
  holdsSecret: (text: string) => boolean,
): LookedUp[] {
  if (project.settings.references === "plain") return [];
  const earlier = project.lookups ?? [];
  const kept = earlier.filter((one) => !surveyed?.settled.has(listingOf(one)));
  const known = new Map<string, Findable>([...kept, ...(surveyed?.objects ?? [])].map((one) => [keyOf(one), one]));
  for (const key of project.gone) known.delete(key);
  const held = new Map(project.resources.flatMap((one) => (known.has(keyOf(one)) ? [[keyOf(one), one]] : [])));

  const uses = usesOf(project, sortedBy(known.values(), keyOf), held);
  const isSafe = (object: Findable, resource: Placed | undefined): boolean =>
    !holdsSecret(JSON.stringify([object.importId, object.name, object.query, object.exposes])) &&
    !(object.query.tags && secretsIn(resource?.config.fields.tags ?? null).length > 0);
  const before = earlier.flatMap((one) => one.stacks.map((stack) => `${stack} ${held.get(keyOf(one))?.stack}`));
  const sharedStacks = project.stacks.flatMap(({ name, environment }) => (environment === shared ? name : []));
  const allowed = oneWay(uses, new Set(before), new Set(sharedStacks));
  const granted = uses.filter(({ stack, holder }) => !holder || allowed.get(stack)?.has(holder));
  return sortedBy(
    groupBy(granted, ({ key }) => key),
    ([key]) => key,
  ).flatMap(([key, own]): LookedUp | [] => {
    const object = known.get(key);
    if (!object || !isSafe(object, held.get(key))) return [];
    const name = held.has(key) ? undefined : object.name;
    return { ...withoutEcho(object, held), name, stacks: [...new Set(own.map(({ stack }) => stack))].sort() };
  });
}

function usesOf(
  { resources, stacks }: Project,
  objects: readonly Findable[],
  held: ReadonlyMap<string, Placed>,
): Use[] {
  const stacksIn = groupBy(stacks, ({ account }) => account);
  const resourcesIn = groupBy(resources, ({ account }) => account);
  const byStack = groupBy(resources, ({ stack }) => stack);
  const exposed = new Map<string, Set<string>>();
  const exposedIn = (stack: string): Set<string> => {
    const values = exposed.get(stack) ?? new Set(byStack.get(stack)?.flatMap(({ exposes }) => Object.values(exposes)));
    exposed.set(stack, values);
    return values;
  };
  // A data source sees only its own account.
  return [...groupBy(objects, ({ account }) => account)].flatMap(([account, all]) => {
    if (stacksIn.get(account)?.length === 1 && all.every((one) => held.has(keyOf(one)))) return [];
    const mentions = new Mentions(
      [],
      all.map((one) => withoutEcho(one, held)),
    );
    const uses: Use[] = [];
    for (const resource of resourcesIn.get(account) ?? []) {
      mentions.map(resource.config, (text, at) => {
        for (const { target: key, start, end } of mentions.in(resource, text, at)) {
          const holder = held.get(key)?.stack;
          const isOwn = holder === resource.stack || exposedIn(resource.stack).has(text.slice(start, end));
          if (!isOwn) uses.push({ stack: resource.stack, key, holder });
        }
        return [];
      });
    }
    return uses;
  });
}

/** Looking up another's object by its name, only to get that name back, tells the reader nothing. */
function withoutEcho(object: Findable, held: ReadonlyMap<string, Placed>): Findable {
  if (held.has(keyOf(object))) return object;
  const asked: unknown[] = Object.values(object.query);
  return {
    ...object,
    exposes: Object.fromEntries(Object.entries(object.exposes).filter(([, one]) => !asked.includes(one))),
  };
}

/**
 * From each stack to those whose objects it may look up. Environments depend on the shared stack. Between others the
 * direction that the project has stays, and a new one is that with more references.
 */
function oneWay(
  uses: readonly Use[],
  before: ReadonlySet<string>,
  sharedStacks: ReadonlySet<string>,
): Map<string, Set<string>> {
  const pairs = groupBy(uses, ({ stack, holder }) => `${stack} ${holder}`);
  const edges = [...pairs].flatMap(([pair, { 0: use, length }]): (Edge & { order: string }) | [] => {
    if (!use?.holder) return [];
    const isOnShared = sharedStacks.has(use.holder) && !sharedStacks.has(use.stack);
    const order = `${Number(!isOnShared)} ${Number(!before.has(pair))} ${Number.MAX_SAFE_INTEGER - length} ${pair}`;
    return { source: use.stack, target: use.holder, order };
  });
  return acyclic(edges, (some) => sortedBy(some, ({ order }) => order));
}
