import { globalHome } from "../../../generators/regions";
import { typeFacts } from "../../../generators/tables/types.generated";
import { groupBy } from "../../model/collections";
import type { LookedUp, Lookup } from "../../model/lookup";
import type { Placed, Project, Stack } from "../../model/project";
import { globalRegion, keyOf } from "../../model/resource";
import { block, fromPlain } from "../../model/value";
import { camelCase, slug } from "../../model/words";
import { Namer } from "../name";

/** A data source that a stack may use, and the object that it finds. */
export interface Available {
  readonly lookup: Lookup;
  readonly object: LookedUp;
}

/** What linking one stack needs to know of the whole project. */
export interface LinkContext {
  /** Only declared arguments and whole ARNs become references. */
  readonly isPlain: boolean;
  readonly available: ReadonlyMap<string, readonly Available[]>;
}

export function linkContext(project: Project): LinkContext {
  const { settings, stacks, resources, accounts, lookups = [] } = project;
  const uses = lookups.flatMap((object) => object.stacks.map((stack) => ({ stack, object })));
  const usesIn = groupBy(uses, ({ stack }) => stack);
  const resourcesIn = groupBy(uses.length > 0 ? resources : [], ({ stack }) => stack);
  const wanted = new Set(lookups.map(keyOf));
  const held = new Map(
    uses.length > 0 ? resources.flatMap((one) => (wanted.has(keyOf(one)) ? [[keyOf(one), one]] : [])) : [],
  );

  const availableIn = (stack: Stack): Available[] => {
    const own = resourcesIn.get(stack.name) ?? [];
    const taken = own.flatMap(({ address, variable }) => [variable, camelCase(address)]);
    const namer = new Namer(new Set([...taken, ...stack.modules.map(({ functionName }) => functionName)]));
    const partition = accounts.find(({ id }) => id === stack.account)?.partition ?? "aws";
    const home = stack.region === globalRegion ? globalHome(partition) : stack.region;
    return (usesIn.get(stack.name) ?? []).map(({ object }) => ({
      object,
      lookup: lookupFor(object, held.get(keyOf(object)), home, namer),
    }));
  };
  const available = new Map(stacks.map((stack) => [stack.name, availableIn(stack)]));
  return { isPlain: settings.references === "plain", available };
}

function lookupFor(object: LookedUp, held: Placed | undefined, home: string, namer: Namer): Lookup {
  const { type, service, region, query } = object;
  const kind = typeFacts[type]?.lookup?.kind ?? "";
  const name = slug(held?.address ?? object.name ?? String(Object.values(query)[0]));
  const fields = Object.entries(query).filter(([, value]) => value !== false);
  const isFar = region !== globalRegion && region !== home;
  if (isFar) fields.push(["region", region]);
  const stem = `_${name}`.endsWith(`_${kind}`) ? name.slice(0, -kind.length) : name;
  return {
    key: keyOf(object),
    type,
    module: `data-${type.replaceAll("_", "-")}`,
    className: `D${camelCase(`data_${type}`).slice(1)}`,
    ...namer.claim(`${stem} ${isFar && !stem.includes(slug(region)) ? region : ""} ${kind}`, "lookup"),
    service,
    config: block(Object.fromEntries(fields.map(([prop, value]) => [prop, fromPlain(value)]))),
  };
}
