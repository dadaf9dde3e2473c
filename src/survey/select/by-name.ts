import { alsoListedAs } from "../../../generators/tables/named-types";
import { lastingId } from "../../../generators/tables/revisions";
import { groupBy } from "../../model/collections";
import type { NamedObject } from "../../model/named";
import { globalRegion, inherited, keyOf, lastingKey, type Verdict, type Sighting } from "../../model/resource";
import type { Selection } from "../../model/selection";

/** Gives a function that finds the sightings which a named object may mean. More than one is an ambiguity. */
export function namedFinder(sightings: readonly Sighting[]): (named: NamedObject) => Sighting[] {
  const index = (ids: (sighting: Sighting) => (string | undefined)[]): Map<string, { sighting: Sighting }[]> =>
    groupBy(
      sightings.flatMap((sighting) => [...new Set(ids(sighting))].flatMap((id) => (id ? { id, sighting } : []))),
      ({ id, sighting }) => `${sighting.type} ${id}`,
    );
  // Match on the import id, then on exposed attributes. An unread object exposes none, so try the end of its id last.
  const indexes = [
    index(({ type, importId }) => [lastingId(type, importId)]),
    index(({ exposes }) => Object.values(exposes)),
    index(({ importId, verdict, body }) => (verdict && !body ? [importId.split(/[:/]/).at(-1)] : [])),
  ];
  return ({ type, importId, region }) => {
    const matches = [type, ...(alsoListedAs[type] ?? [])].flatMap((listedAs) =>
      indexes.map((byId) =>
        (byId.get(`${listedAs} ${lastingId(listedAs, importId)}`) ?? [])
          .map(({ sighting }) => sighting)
          .filter((sighting) => !region || [region, globalRegion].includes(sighting.region)),
      ),
    );
    const found = matches.find(({ length }) => length > 0) ?? [];
    // An id of any revision selects the current revision.
    const current = found.filter(({ verdict }) => !verdict);
    return new Set(found.map(lastingKey)).size === 1 ? [...current, ...found].slice(0, 1) : found;
  };
}

/**
 * The named sightings and the children that were asked for, by key, parents first. One that cannot be imported has its
 * verdict. An untouched default is imported if it was itself named.
 */
export function selectByName(
  sightings: readonly Sighting[],
  namedKeys: readonly (readonly [NamedObject, string])[],
  { includeDefaults, includeSecureStrings }: Selection,
): Map<string, Sighting> {
  if (namedKeys.length === 0) return new Map();
  const names = groupBy(namedKeys, ([, key]) => key);
  const bars = new Map<string | undefined, Verdict>();
  const families = new Set<string | undefined>();
  const all = new Map<string | undefined, Sighting>();
  const selected = new Map<string, Sighting>();
  for (const sighting of sightings) {
    const key = keyOf(sighting);
    all.set(key, sighting);
    const asked = (names.get(key) ?? []).map(([named]) => named);
    const own = sighting.verdict?.kind === "secret" && includeSecureStrings ? undefined : sighting.verdict;
    const [parent, parentBar] = [all.get(sighting.parent), bars.get(sighting.parent)];
    const fromParent = parent && parentBar && own?.kind !== "owned" ? inherited(parent, parentBar) : undefined;
    const bar = fromParent ?? (own?.kind === "default" ? undefined : own);
    if (bar) bars.set(key, bar);

    const follows = families.has(sighting.parent);
    if (asked.length === 0 && !follows) continue;
    if (follows || asked.some(({ withChildren }) => withChildren)) families.add(key);
    selected.set(key, {
      ...sighting,
      name: asked.find(({ name }) => name)?.name ?? sighting.name,
      pinnedAddress: asked.find(({ pinnedAddress }) => pinnedAddress)?.pinnedAddress,
      verdict: bar ?? (asked.length > 0 || includeDefaults ? undefined : own),
    });
  }
  return selected;
}
