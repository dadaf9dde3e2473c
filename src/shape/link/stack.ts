import { sortedBy } from "../../model/collections";
import type { Lookup } from "../../model/lookup";
import type { Placed } from "../../model/project";
import { keyOf, type Resource } from "../../model/resource";
import { withNamePrefix } from "../name-prefix";
import { acyclic, type Edge } from "./acyclic";
import type { LinkContext } from "./context";
import { Mentions, ranks } from "./mentions";
import type { Mention } from "./texts";

export interface LinkedResources {
  /** In the order given, with references in place of literals. The references form no cycle. */
  readonly resources: Placed[];
  /** The data sources that the resources refer to. */
  readonly lookups: Lookup[];
  /** From a resource's key to the keys of all that it refers to or comes after. */
  readonly targets: ReadonlyMap<string, ReadonlySet<string>>;
}

type MayRefer = (source: string, target: string) => boolean;

/** Turns what a stack's resources say of each other, and of objects elsewhere, into references. */
export function linkStack(
  stack: string,
  placed: readonly Placed[],
  { available, isPlain }: LinkContext,
  mayRefer?: MayRefer,
): LinkedResources {
  const resources = placed.map(withNamePrefix);
  const elsewhere = available.get(stack) ?? [];
  const mentions = new Mentions(
    resources,
    elsewhere.map(({ object }) => object),
    isPlain,
  );
  const { found, targets } = graphOf(resources, mentions, ({ address }) => address, mayRefer);
  const linked = resources.map((resource): Placed => {
    const [own, texts] = [targets.get(keyOf(resource)), found.get(resource)];
    const after = resource.after?.filter((key) => own?.has(key));
    if (!own || !texts) return after ? { ...resource, after } : resource;
    let n = 0;
    const config = mentions.map(resource.config, () => texts.get(n++)?.filter(({ target }) => own.has(target)) ?? []);
    return { ...resource, config, after };
  });
  const used = new Set(elsewhere.length > 0 ? [...targets.values()].flatMap((keys) => [...keys]) : []);
  const lookups = elsewhere.flatMap(({ lookup }) => (used.has(lookup.key) ? lookup : []));
  return { resources: linked, lookups: sortedBy(lookups, ({ type, address }) => `${type} ${address}`), targets };
}

/** From each resource's key to the keys of those in its stack that it will refer to. */
export function needsAmong(
  resources: readonly Resource[],
  addressOf: (resource: Resource) => string | undefined,
): ReadonlyMap<string, ReadonlySet<string>> {
  return graphOf(resources, new Mentions(resources, []), addressOf).targets;
}

interface Graph {
  /** Each resource's mentions, by the number of the text that has them. */
  readonly found: ReadonlyMap<Resource, ReadonlyMap<number, readonly Mention[]>>;
  readonly targets: ReadonlyMap<string, ReadonlySet<string>>;
}

function graphOf<One extends Resource>(
  resources: readonly One[],
  mentions: Mentions,
  addressOf: (resource: One) => string | undefined,
  mayRefer?: MayRefer,
): Graph {
  const byKey = new Map(resources.map((resource) => [keyOf(resource), resource]));
  const found = new Map<Resource, Map<number, readonly Mention[]>>();
  const edges: (Edge & { rank: number })[] = [];
  for (const [source, resource] of byKey) {
    for (const target of resource.after ?? [])
      if (byKey.has(target)) edges.push({ source, target, rank: ranks.argument });
    let n = 0;
    mentions.map(resource.config, (text, at) => {
      const inText = mentions.in(resource, text, at);
      if (inText.length > 0) found.set(resource, (found.get(resource) ?? new Map()).set(n, inText));
      for (const { target, rank } of inText) edges.push({ source, target, rank });
      n++;
      return [];
    });
  }
  // Types and addresses decide which edge of a cycle gives way, because twins have the same ones and their ids differ.
  const label = (key: string): string => {
    const resource = byKey.get(key);
    return resource ? `${resource.type} ${addressOf(resource)}` : key;
  };
  const allowed = mayRefer ? edges.filter(({ source, target }) => mayRefer(source, target)) : edges;
  const inOrder = (some: typeof edges): typeof edges =>
    mentions.isPlain ? some : sortedBy(some, ({ rank, source, target }) => `${rank} ${label(source)} ${label(target)}`);
  const targets = acyclic(
    allowed.sort((a, b) => a.rank - b.rank),
    inOrder,
  );
  return { found, targets };
}
