import { sortedBy } from "../model/collections";
import type { Placed } from "../model/project";
import { serviceOrder } from "./grouping";

/** A sort key in which 2 comes before 10. */
export function numbersPadded(text: string): string {
  return text.replace(/\d+/g, (digits) => digits.padStart(6, "0"));
}

/** Like with like, and each resource's children right after it. */
export function inReadingOrder(members: readonly Placed[], byKey: ReadonlyMap<string, Placed>): Placed[] {
  const lineage = (resource: Placed): string => {
    const parent = byKey.get(resource.parent ?? "");
    const own = `${resource.type} ${numbersPadded(resource.address)}`;
    return parent ? `${lineage(parent)} ${own}` : `${serviceOrder(resource.service)} ${own}`;
  };
  return sortedBy(members, lineage);
}
