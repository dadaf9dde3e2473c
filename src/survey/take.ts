import type { Inventory } from "../model/inventory";
import { ledgerEntry } from "../model/ledger";
import { keyOf, type Sighting } from "../model/resource";
import type { Selection } from "../model/selection";
import type { ObjectReader } from "../terraform/object-reader";
import { chooser, type Chooser, type Chosen } from "./choose";
import { AccountScan, withAncestors, type ScanHooks } from "./discover/scan";
import { prepareSweep, sweeps } from "./discover/tagged";
import { unmatchedFilters } from "./filters/match";
import { scannedEntries, selectedEntries } from "./generators";
import { namedOf, takesByType, type Job } from "./job";
import { prepareOwnership } from "./owners";
import { readSightings } from "./read";
import { generatorsFor, locate } from "./resolve";

/** What one job takes from its account. */
export interface Take extends Chosen {
  /** All that was seen. */
  readonly inventory: Inventory;
  /** The listings that this ledger accounts for. */
  readonly listings: readonly string[];
}

export async function take(job: Job, hooks: ScanHooks, read?: ObjectReader): Promise<Take> {
  const { connection, selection } = job;
  const named = namedOf(job);
  const types = new Set(takesByType(job) ? selectedEntries(selection).map(({ type }) => type) : []);
  const entries = types.size > 0 || selection.withDependencies ? scannedEntries(selection) : [];
  const generators = [...(await Promise.all(entries.map((entry) => entry.load()))), ...(await generatorsFor(named))];
  const scan = new AccountScan(connection, generators, hooks);
  const ports = connection.regions.map((region) => scan.port(region));
  const [scanned, withOwners, sweep] = await Promise.all([
    scan.run(),
    prepareOwnership(ports, job.releasedOwners),
    !job.named && sweeps(selection) && prepareSweep(ports),
  ]);
  const resolved = job.resolveNamed?.(scanned);
  const located = locate(resolved ? namedOf({ ...job, ...resolved }) : named, scanned, connection);

  // An object that could not be read hides its children, so it counts wherever they are asked for.
  const lineage = new Set(withAncestors(generators.filter(({ type }) => types.has(type))).map(({ type }) => type));
  const choose = chooser(job, located.keys, ({ type, outcome }) =>
    (outcome?.kind === "failed" ? lineage : types).has(type),
  );

  // Owners are judged before the provider reads, to spare it work, and again once it has found the tags.
  const listed = withOwners({ ...scanned, sightings: located.sightings });
  const namedKeys = new Set(located.keys.map(([, key]) => key));
  const unread = leftToProvider(listed.sightings, selection, choose);
  const readNow = await readSightings(
    connection.account,
    unread,
    (one) => namedKeys.has(keyOf(one)),
    read,
    hooks.listener,
  );
  const asRead = (one: Sighting): Sighting => readNow.get(keyOf(one)) ?? one;
  const inventory = readNow.size > 0 ? withOwners({ ...scanned, sightings: listed.sightings.map(asRead) }) : listed;

  const chosen = choose(inventory.sightings, selection);
  const filtered = inventory.sightings.filter(({ type }) => types.has(type));
  for (const message of unmatchedFilters(selection.filters, filtered)) hooks.listener({ kind: "warning", message });
  const rest = sweep ? unclaimed(job, sweep(inventory), withOwners) : { ledger: [], listings: [] };

  // A type that was scanned only to find named objects is not accounted for, so its listing's failure is theirs alone.
  const isAccounted = (type: string | undefined): boolean =>
    entries.length > 0 || generators.every((generator) => generator.type !== type);
  const failures = inventory.ledger.filter(({ type }) => isAccounted(type));
  return {
    ...chosen,
    inventory,
    ledger: [...failures, ...chosen.ledger, ...(resolved?.ledger ?? []), ...rest.ledger],
    listings: [...inventory.listings.keys(), ...rest.listings].filter((listing) => isAccounted(listing.split("/")[2])),
  };
}

/** Until the provider has read an object, neither its tags nor its VPC nor a filter can rule it out. */
function leftToProvider(sightings: readonly Sighting[], selection: Selection, choose: Chooser): Sighting[] {
  const isUnread = ({ body }: Sighting): boolean => selection.readWith === "provider" || !body;
  if (!sightings.some((one) => isUnread(one) && one.outcome?.kind !== "owned")) return [];
  const { taken } = choose(sightings, { ...selection, tags: undefined, vpcs: undefined, filters: undefined });
  return taken.filter(isUnread);
}

/** What the tagging API knows of and no generator saw. */
function unclaimed(
  job: Job,
  swept: Inventory,
  withOwners: (inventory: Inventory) => Inventory,
): Pick<Take, "ledger" | "listings"> {
  const entries = withOwners(swept).sightings.flatMap((one) =>
    one.outcome ? ledgerEntry(one, job.managedElsewhere?.(one) ?? one.outcome) : [],
  );
  return { ledger: [...swept.ledger, ...entries], listings: [...swept.listings.keys()] };
}
