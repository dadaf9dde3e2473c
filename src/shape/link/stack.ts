import { dependenciesFirst } from "../../model/collections";
import type { Lookup } from "../../model/lookup";
import type { Placed } from "../../model/project";
import { keyOf } from "../../model/resource";
import { mapStrings } from "../../model/walk";
import { LinkIndex } from "../link-index";
import type { LinkContext } from "./context";

export interface LinkedResources {
  /** In the order given, with references in place of literals. The references form no cycle. */
  readonly resources: Placed[];
  /** The data sources that the resources refer to. */
  readonly lookups: Lookup[];
}

/** Turns what a stack's resources say of each other, and of objects elsewhere, into references. */
export function linkStack(_stack: string, resources: readonly Placed[], _context: LinkContext): LinkedResources {
  const index = new LinkIndex(resources);
  const targets = new Map(resources.map((resource) => [keyOf(resource), new Set<string>()]));
  const edges = resources.flatMap((one) => index.edges(one).map((edge) => ({ source: keyOf(one), ...edge })));
  for (const { source, target } of edges.sort((a, b) => Number(a.soft) - Number(b.soft))) {
    if (targets.has(target) && !dependenciesFirst([target], (key) => targets.get(key) ?? []).includes(source))
      targets.get(source)?.add(target);
  }
  const linked = resources.map((resource) => {
    const own = targets.get(keyOf(resource));
    const config = mapStrings(resource.config, (text, at) => {
      const match = index.match(resource, text, at);
      return match && own?.has(match.target) ? match.value : text;
    });
    return { ...resource, config, after: resource.after?.filter((key) => own?.has(key)) };
  });
  return { resources: linked, lookups: [] };
}
