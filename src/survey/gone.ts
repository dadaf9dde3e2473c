import type { Inventory } from "../model/inventory";
import { keyOf, listingOf, type Resource } from "../model/resource";

/**
 * Tells whether AWS no longer has a resource, or gives `undefined` where these inventories cannot show it. They never
 * can for an account whose scan was resumed.
 */
export function goneTest(
  inventories: readonly Omit<Inventory, "ledger">[],
  resumed: ReadonlySet<string> = new Set(),
): (resource: Resource) => boolean | undefined {
  // Keep only keys here, so that the sightings can be freed after the scan.
  const isDeleted = new Map<string, boolean>();
  const unread = new Set<string | undefined>();
  const ids = new Set<string>();
  const whole = new Set<string>();
  for (const { sightings, listings } of inventories) {
    for (const [listing, isWhole] of listings) if (isWhole) whole.add(listing);
    for (const sighting of sightings) {
      const key = keyOf(sighting);
      isDeleted.set(key, sighting.verdict?.kind === "deleted");
      if (sighting.verdict && !sighting.body && sighting.verdict.kind !== "deleted") unread.add(key);
      else unread.delete(key);
      if (sighting.exposes.id) ids.add(`${sighting.account} ${sighting.service} ${sighting.exposes.id}`);
    }
  }

  return (resource) => {
    const deleted = isDeleted.get(keyOf(resource));
    if (deleted !== false && resumed.has(resource.account)) return undefined;
    if (deleted !== undefined) return deleted;
    if (!whole.has(listingOf(resource))) return undefined;
    // If the parent was not read, its children were not listed, so their absence proves nothing.
    if (unread.has(resource.parent)) return undefined;
    // The same object may now be listed as another type, as when a route table becomes the main one.
    return !ids.has(`${resource.account} ${resource.service} ${resource.exposes.id}`);
  };
}
