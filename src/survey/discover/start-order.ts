import type { Generator } from "../../../generators/kit";
import { actionRate } from "../../../generators/tables/services";
import { groupBy } from "../../model/collections";

/** How many objects a type is taken to have, before it is listed. */
const supposedObjects = 20;

/**
 * Orders the listings so that the slowest quota is busy from the start, since it sets the time of the whole scan. A full
 * type's objects are the likeliest to be many, and each may need calls of its own.
 */
export function slowestFirst(roots: readonly Generator[], all: readonly Generator[]): Generator[] {
  const parents = new Set(all.flatMap((generator) => generator.parents ?? []));
  const rateOf = ({ permissions }: Generator): number => Math.min(...permissions.map(actionRate));
  const byService = groupBy(roots, ({ service }) => service);
  const secondsOf = (root: Generator): number => {
    const isMany = root.config && (root.read ?? parents.has(root));
    // A service's listings may share one quota.
    const calls = isMany ? supposedObjects : Math.min(byService.get(root.service)?.length ?? 1, supposedObjects / 4);
    return calls / rateOf(root);
  };
  const seconds = new Map(roots.map((root) => [root, secondsOf(root)]));
  return roots.toSorted((a, b) => (seconds.get(b) ?? 0) - (seconds.get(a) ?? 0));
}
