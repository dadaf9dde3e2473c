export { groupBy } from "../../generators/kit/aws";

/** Orders by code unit, so that output does not depend on the machine's locale. */
function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function sortedBy<Item>(items: Iterable<Item>, key: (item: Item) => string): Item[] {
  return Array.from(items, (item) => ({ item, key: key(item) }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ item }) => item);
}

/** Keeps the items' order, except that each comes after what it needs. A need that would close a cycle is ignored. */
export function dependenciesFirst<Item>(items: Iterable<Item>, needs: (item: Item) => Iterable<Item>): Item[] {
  const ordered: Item[] = [];
  const seen = new Set<Item>();
  const visit = (item: Item): void => {
    if (seen.has(item)) return;
    seen.add(item);
    for (const need of needs(item)) visit(need);
    ordered.push(item);
  };
  for (const item of items) visit(item);
  return ordered;
}

/** `name`, or else the first of `name-2`, `name-3` and so on that is free. */
export function firstFree(name: string, separator: string, isFree: (name: string) => boolean): string {
  let candidate = name;
  for (let n = 2; !isFree(candidate); n++) candidate = `${name}${separator}${n}`;
  return candidate;
}

/** Each distinct item with how often it occurs: the most frequent first, and then in order of text. */
export function byFrequency(items: Iterable<string>): [item: string, count: number][] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([a, m], [b, n]) => n - m || compareText(a, b));
}
