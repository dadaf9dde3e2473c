import type { Inventory } from "../model/inventory";
import { keyOf, listingOf, type Resource, type Sighting } from "../model/resource";

/** Tells whether AWS no longer has a resource, or gives `undefined` where these inventories cannot show it. */
export function goneTest(inventories: readonly Inventory[]): (resource: Resource) => boolean | undefined {
  const seen = new Map<string | undefined, Sighting>();
  const ids = new Set<string>();
  const whole = new Set<string>();
  for (const { sightings, listings } of inventories) {
    for (const [listing, isWhole] of listings) if (isWhole) whole.add(listing);
    for (const sighting of sightings) {
      seen.set(keyOf(sighting), sighting);
      if (sighting.exposes.id) ids.add(`${sighting.account} ${sighting.service} ${sighting.exposes.id}`);
    }
  }

  return (resource) => {
    const sighting = seen.get(keyOf(resource));
    if (sighting) return sighting.outcome?.kind === "deleted";
    if (!whole.has(listingOf(resource))) return undefined;
    // The children of a parent that was not read were not listed.
    const parent = seen.get(resource.parent);
    if (parent?.outcome && !parent.body && parent.outcome.kind !== "deleted") return undefined;
    // The same object may now be listed as another type, as when a route table becomes the main one.
    return !ids.has(`${resource.account} ${resource.service} ${resource.exposes.id}`);
  };
}
