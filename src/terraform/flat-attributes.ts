import { groupBy } from "../model/collections";
import type { State } from "../model/state";

type Pair = readonly [key: string, value: unknown];

/** No type nests this deep, and the time to split a key grows with the square of its depth. */
const maxDepth = 32;

/**
 * Nests the dotted attributes of a legacy state, where `a.#` marks a list and `a.%` a map. Every leaf stays text.
 * A map's keys may hold dots, so nothing below one is split.
 */
export function unflatten(flat: Readonly<Record<string, unknown>>): State {
  return fieldsOf(Object.entries(flat), 0);
}

function fieldsOf(pairs: readonly Pair[], depth: number): State {
  const groups = groupBy(pairs, ([key]) => key.split(".", 1)[0] ?? "");
  return Object.fromEntries(
    [...groups].map(([name, members]) => {
      const below = members.flatMap(([key, value]): Pair[] =>
        key === name ? [] : [[key.slice(name.length + 1), value]],
      );
      return [name, below.length > 0 ? nested(below, depth + 1) : members[0]?.[1]];
    }),
  );
}

function nested(pairs: readonly Pair[], depth: number): unknown {
  const items = pairs.filter(([key]) => key !== "#" && key !== "%");
  if (pairs.some(([key]) => key === "#") && depth < maxDepth) return Object.values(fieldsOf(items, depth));
  // Some releases count a block's fields with `%` too, but only a block has lists or maps in it.
  const isMap = items.length < pairs.length && !items.some(([key]) => /\.[#%]$/.test(key));
  return isMap || depth >= maxDepth ? Object.fromEntries(items) : fieldsOf(items, depth);
}
