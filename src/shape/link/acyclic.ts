import { dependenciesFirst, groupBy } from "../../model/collections";

export interface Edge {
  readonly source: string;
  readonly target: string;
}

/**
 * From each source to its targets, without the edges that would close a cycle. `inOrder` sorts the edges that may be
 * part of one, and the earlier of them win.
 */
export function acyclic<One extends Edge>(
  edges: readonly One[],
  inOrder: (edges: One[]) => One[],
): Map<string, Set<string>> {
  const tangled = leadingToCycles(edges);
  const kept = new Map<string, Set<string>>();
  for (const edge of inOrder(edges.filter(({ target }) => tangled.has(target)))) {
    if (!dependenciesFirst([edge.target], (key) => kept.get(key) ?? []).includes(edge.source)) add(kept, edge);
  }
  const targets = new Map<string, Set<string>>();
  for (const edge of edges)
    if (!tangled.has(edge.target) || kept.get(edge.source)?.has(edge.target)) add(targets, edge);
  return targets;
}

function add(targets: Map<string, Set<string>>, { source, target }: Edge): void {
  targets.set(source, (targets.get(source) ?? new Set<string>()).add(target));
}

/** Peels off the nodes that need nothing, again and again. Few are left, so the costly test above is rare. */
function leadingToCycles(edges: readonly Edge[]): Set<string> {
  const needs = new Map<string, number>();
  for (const { source } of edges) needs.set(source, (needs.get(source) ?? 0) + 1);
  const users = groupBy(edges, ({ target }) => target);
  const free = [...users.keys()].filter((key) => !needs.has(key));
  for (const key of free) {
    for (const { source } of users.get(key) ?? []) {
      const left = (needs.get(source) ?? 0) - 1;
      needs.set(source, left);
      if (left === 0) free.push(source);
    }
  }
  return new Set([...needs].flatMap(([key, left]) => (left > 0 ? key : [])));
}
