import { holds } from "../../generators/kit/listed/condition";
import { fill, fillInput } from "../../generators/kit/listed/template";
import type { LookupFact, Query } from "../../generators/kit/references";
import { typeFacts } from "../../generators/tables/types.generated";
import { groupBy } from "../model/collections";
import type { Inventory } from "../model/inventory";
import { querySchema, type Findable, type Findables } from "../model/lookup";
import { keyOf, listingOf, typeOfListing, type Sighting } from "../model/resource";

/** EC2's filters would read these characters as wildcards. */
const wildcard = /[*?\\]/;

/** Finds the objects, selected or not, that a data source can tell from all the others. */
export function findables(inventories: readonly Omit<Inventory, "ledger">[]): Findables {
  const lookupOf = (type: string): LookupFact | undefined => typeFacts[type]?.lookup;
  const seen = inventories.flatMap(({ sightings }) => sightings.filter(({ type }) => lookupOf(type)));
  const byListing = groupBy(new Map(seen.map((one) => [keyOf(one), one])).values(), listingOf);
  const whole = inventories.flatMap(({ listings }) => [...listings].flatMap(([one, isWhole]) => (isWhole ? one : [])));
  const settled = new Set(whole.filter((listing) => lookupOf(typeOfListing(listing))));

  const objects = [...byListing].flatMap(([listing, sightings]) => {
    const fact = lookupOf(typeOfListing(listing));
    // A rival may hide in a listing that is not whole, or behind an object whose traits are unknown.
    const isKnown = settled.has(listing) && !(fact?.mayRepeat && sightings.some(({ traits }) => !traits));
    if (!isKnown || sightings.some(isUnread)) settled.delete(listing);
    return fact && isKnown ? findablesAmong(sightings, fact) : [];
  });
  return { objects, settled };
}

function isUnread({ verdict }: Sighting): boolean {
  return verdict?.kind === "failed" || verdict?.kind === "not-recorded";
}

function findablesAmong(sightings: readonly Sighting[], { by, when, gives, mayRepeat }: LookupFact): Findable[] {
  const described = sightings.map((sighting) => {
    const fields: Record<string, unknown> = { importId: sighting.importId, ...sighting.exposes, ...sighting.traits };
    return {
      sighting,
      fields,
      queries: [by]
        .flat()
        .map((query) => filled(query, fields))
        .filter((query) => query !== undefined),
    };
  });
  const alike = groupBy(mayRepeat ? described.flatMap(({ queries }) => queries) : [], JSON.stringify);
  const isSure = (query: Findable["query"]): boolean => {
    if (!mayRepeat) return true;
    const filters = [query.name, ...Object.values(query.tags ?? {})];
    return alike.get(JSON.stringify(query))?.length === 1 && !filters.some((one) => wildcard.test(String(one)));
  };
  return described.flatMap(({ sighting, fields, queries }): Findable | [] => {
    const query = queries.find(isSure);
    if (!query || sighting.verdict?.kind === "deleted" || isUnread(sighting)) return [];
    if (when && !holds(when, fields)) return [];
    const { account, region, type, importId, service, name } = sighting;
    const given = gives.flatMap((one) => (typeof fields[one] === "string" ? [[one, fields[one]]] : []));
    return { account, region, type, importId, service, name, query, exposes: Object.fromEntries(given) };
  });
}

function filled(query: Query, fields: object): Findable["query"] | undefined {
  const templates = Object.values(query).flatMap((one) => (typeof one === "string" ? one : Object.values(one)));
  const isFilled = templates.every((template) => fill(template, fields) !== undefined);
  return isFilled ? querySchema.parse(fillInput(query, fields)) : undefined;
}
