import { generatorIndex } from "../../generators/index.generated";
import type { Connection } from "../aws/connect";
import type { Inventory } from "../model/inventory";
import { wholeListing } from "../model/ledger";
import type { NamedObject } from "../model/named";
import { globalRegion, inherited, keyOf, type Verdict, type Sighting } from "../model/resource";
import { schemaOf, type Typed } from "../model/schema";
import { entriesFor } from "./generators";
import type { Scope } from "./scope";
import { namedFinder } from "./select/by-name";

export interface Resolved {
  /** The scan's sightings, and one for each named object that it missed, with a verdict or for the provider to read. */
  readonly sightings: readonly Sighting[];
  readonly keys: readonly (readonly [NamedObject, string])[];
}

/** Ties each named object to one sighting. */
export function resolveNamed(
  named: readonly NamedObject[],
  inventory: Inventory,
  { connection, catalog }: Pick<Scope, "connection" | "catalog">,
): Resolved {
  if (named.length === 0) return { sightings: inventory.sightings, keys: [] };
  const find = namedFinder(inventory.sightings);
  const known = catalog.types;
  const unseen = new Map<string, Sighting>();
  const barredBy = unreadParents(inventory.sightings);
  const keys = named.map((object): [NamedObject, string] => {
    const [match, rival] = find(object);
    if (match && !rival) return [object, keyOf(match)];
    const { type, importId } = object;
    const isGlobal = known.has(type) && !catalog.schemaOf(type).arguments.region;
    const region = isGlobal ? globalRegion : (object.region ?? connection.regions[0] ?? globalRegion);
    const service = generatorIndex.find((entry) => entry.type === type)?.service ?? type.split("_")[1] ?? type;
    const bare = {
      account: connection.account.id,
      region,
      type,
      catalog,
      importId,
      service,
      exposes: {},
      tags: new Map(),
    };
    const verdict: Verdict | undefined = !known.has(type)
      ? { kind: "unsupported", reason: "the provider has no such type" }
      : match && rival
        ? { kind: "failed", reason: `it could mean ${idAt(match)} or ${idAt(rival)}; name one of those` }
        : (barredBy(bare) ?? whyUnseen({ ...object, catalog }, region, inventory, connection));
    unseen.set(keyOf(bare), { ...bare, verdict });
    return [object, keyOf(bare)];
  });
  for (const sighting of inventory.sightings) unseen.delete(keyOf(sighting));
  return { sightings: [...inventory.sightings, ...unseen.values()], keys };
}

/**
 * Gives a function that finds the verdict which a named child inherits from an owned parent. Such a parent is not read,
 * so its children are not listed, and we recognise them by ids that start with the parent's id.
 */
function unreadParents(sightings: readonly Sighting[]): (child: Sighting) => Verdict | undefined {
  const unread = sightings.filter(({ verdict, body }) => verdict?.kind === "owned" && !body);
  const byId = new Map(unread.map((parent) => [`${parent.region} ${parent.service} ${parent.importId}`, parent]));
  return ({ region, service, type, importId }) => {
    const parent = [...importId.matchAll(/[/:_|]|$/g)]
      .map(({ index }) => byId.get(`${region} ${service} ${importId.slice(0, index)}`))
      .find((one) => one && one.type !== type);
    return parent?.verdict && inherited(parent, parent.verdict);
  };
}

function idAt({ importId, region }: Sighting): string {
  return region === globalRegion ? importId : `${importId}@${region}`;
}

/** The verdict for a named object that the scan did not see, or `undefined` if the provider should try to read it. */
function whyUnseen(
  named: NamedObject & Typed,
  region: string,
  { listings, ledger, sightings }: Inventory,
  { account, regions, unreachable }: Connection,
): Verdict | undefined {
  if (region !== globalRegion && !regions.includes(region)) {
    return { kind: "failed", reason: unreachable[region] ?? `it lives in ${region}; add that region to --regions` };
  }
  const types = entriesFor(named).flatMap(({ type, kind }) => (kind === "listing" ? [] : type));
  if (types.length === 0) {
    return schemaOf(named).importable
      ? undefined
      : { kind: "unsupported", reason: "the provider cannot import this type" };
  }
  const failedIn = (type: string): boolean =>
    [region, globalRegion].some((where) => listings.get(`${account.id}/${where}/${type}`) === false);
  if (!types.some(failedIn)) return { kind: "deleted", reason: "it does not exist" };
  const cause =
    ledger.find(({ type, id }) => types.includes(type) && id === wholeListing) ??
    sightings.find(({ type, verdict }) => types.includes(type) && verdict?.kind === "failed")?.verdict ??
    ledger.find(({ id }) => id === wholeListing);
  return { kind: "failed", reason: cause?.reason ?? "its type could not be listed" };
}
