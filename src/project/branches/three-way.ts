import { isDeepStrictEqual } from "node:util";
import { isState } from "../../model/state";

/** Something as it was where two branches parted, and as it is on each of them. */
export interface Sides<Side> {
  readonly base: Side;
  readonly ours: Side;
  readonly theirs: Side;
}

export function mapSides<From, To>({ base, ours, theirs }: Sides<From>, change: (side: From) => To): Sides<To> {
  return { base: change(base), ours: change(ours), theirs: change(theirs) };
}

/** The side that changed, or what `both` gives if they changed in different ways. */
export function changedSide<Side>({ base, ours, theirs }: Sides<Side>, both: () => Side): Side {
  if (isDeepStrictEqual(ours, base)) return theirs;
  return isDeepStrictEqual(theirs, base) || isDeepStrictEqual(theirs, ours) ? ours : both();
}

type Both<Item> = (ours: Item, theirs: Item, base: Item | undefined) => Item;

/** Merges lists item by item. What one branch removed is removed, even if the other changed it. */
export function mergeLists<Item>(
  sides: Sides<readonly Item[] | undefined>,
  keyOf: (item: Item) => string,
  both: Both<Item> = (ours) => ours,
): Item[] {
  const { base, ours, theirs } = mapSides(sides, (items = []) => new Map(items.map((item) => [keyOf(item), item])));
  return [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((key): Item[] => {
    const [was, mine, other] = [base.get(key), ours.get(key), theirs.get(key)];
    const merged =
      mine !== undefined && other !== undefined
        ? changedSide({ base: was, ours: mine, theirs: other }, () => both(mine, other, was))
        : was === undefined
          ? (mine ?? other)
          : undefined;
    return merged === undefined ? [] : [merged];
  });
}

/** Merges JSON data: objects key by key, and lists as sets. `clash` is asked where two plain values differ. */
export function mergeData(sides: Sides<unknown>, clash: (path: string) => unknown, path = ""): unknown {
  return changedSide(sides, () => {
    const { ours, theirs } = sides;
    if (Array.isArray(ours) || Array.isArray(theirs)) {
      const lists = mapSides(sides, (side): unknown[] => (Array.isArray(side) ? side : []));
      return mergeLists(lists, (item) => JSON.stringify(item));
    }
    if (!isState(ours) && !isState(theirs)) return clash(path);
    const objects = mapSides(sides, (side) => new Map(isState(side) ? Object.entries(side) : []));
    const entries = [...new Set([...objects.ours.keys(), ...objects.theirs.keys()])].map((key) => {
      const values = mapSides(objects, (object) => object.get(key));
      return [key, mergeData(values, clash, path ? `${path}.${key}` : key)] as const;
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  });
}
