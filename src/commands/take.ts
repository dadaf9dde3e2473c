import type { Inventory } from "../model/inventory";
import { ledgerEntry, type LedgerEntry } from "../model/ledger";
import type { NamedObject } from "../model/named";
import { keyOf, type Sighting } from "../model/resource";
import type { Selection } from "../model/selection";
import { pickNamed } from "../passes/pick-named";
import { select } from "../passes/select";
import { scannedEntries, selectedEntries } from "../sources/live/choose-generators";
import { prepareOwnership } from "../sources/live/ownership";
import { AccountScan, withAncestors, type ScanHooks } from "../sources/live/scan";
import { sweep, sweeps } from "../sources/tagging/sweep";
import { filterConditions, unmatchedFilters } from "../sources/terraformer/filter-match";
import type { ObjectReader } from "../terraform/object-reader";
import { namedOf, takesByType, type Job } from "./connections";
import { generatorsFor, locate } from "./named-objects";
import { readSightings } from "./provider-reads";

/** What one job takes from its account. */
export interface Take {
  /** All that was seen. */
  readonly inventory: Inventory;
  readonly taken: readonly Sighting[];
  readonly ledger: readonly LedgerEntry[];
  /** The listings that this ledger accounts for. */
  readonly listings: readonly string[];
  /** Each named object's sighting, with the outcome that bars it, if any. */
  readonly named: readonly (readonly [NamedObject, Sighting])[];
}

export async function take(job: Job, hooks: ScanHooks, read?: ObjectReader): Promise<Take> {
  const { connection, selection, ownershipRulesOff } = job;
  const named = namedOf(job);
  const types = new Set(takesByType(job) ? selectedEntries(selection).map(({ type }) => type) : []);
  const entries = types.size > 0 || selection.withDependencies ? scannedEntries(selection) : [];
  const generators = [...(await Promise.all(entries.map((entry) => entry.load()))), ...(await generatorsFor(named))];
  const scan = new AccountScan(connection, generators, hooks);
  const ports = connection.regions.map((region) => scan.port(region));
  const [scanned, withOwners] = await Promise.all([
    scan.run(),
    prepareOwnership(ports, ownershipRulesOff, job.releasedOwners),
  ]);
  const resolved = job.resolveNamed?.(scanned);
  const located = locate(resolved ? namedOf({ ...job, ...resolved }) : named, scanned, connection);

  // An object that could not be read hides its children, so it counts wherever they are asked for.
  const lineage = new Set(withAncestors(generators.filter(({ type }) => types.has(type))).map(({ type }) => type));
  const isAskedFor = ({ type, outcome }: Sighting): boolean => (outcome?.kind === "failed" ? lineage : types).has(type);

  const choose = (sightings: readonly Sighting[], by: Selection): Pick<Take, "taken" | "ledger" | "named"> => {
    const picked = pickNamed(sightings, located.keys, by);
    const free = (sighting: Sighting): boolean => picked.has(keyOf(sighting)) && !picked.get(keyOf(sighting))?.outcome;
    const isWanted = (one: Sighting): boolean => isAskedFor(one) || Boolean(by.withDependencies && free(one));
    const selected = select(sightings, by, isWanted, filterConditions(by.filters, sightings));
    const wanted = new Set(selected.taken);
    const managed = selected.taken.flatMap((one) => {
      const outcome = free(one) ? undefined : job.managedElsewhere?.(one);
      if (outcome) wanted.delete(one);
      return outcome ? ledgerEntry(one, outcome) : [];
    });
    return {
      taken: sightings.flatMap((one) => (free(one) ? (picked.get(keyOf(one)) ?? []) : wanted.has(one) ? one : [])),
      ledger: [
        ...selected.ledger,
        ...managed,
        ...[...picked.values()].flatMap((one) => (one.outcome ? ledgerEntry(one, one.outcome) : [])),
      ],
      named: located.keys.flatMap(([object, key]) =>
        [picked.get(key) ?? []].flat().map((one) => [object, one] as const),
      ),
    };
  };

  const listed = withOwners({ ...scanned, sightings: located.sightings });
  // Until the provider has read an object, neither its tags nor its VPC nor a filter can rule it out.
  const isForced = selection.readWith === "provider";
  const isUnread = ({ body }: Sighting): boolean => isForced || !body;
  const unread = choose(listed.sightings, {
    ...selection,
    tags: undefined,
    vpcs: undefined,
    filters: undefined,
  }).taken.filter(isUnread);
  const namedKeys = new Set(located.keys.map(([, key]) => key));
  const readNow = await readSightings(
    connection.account,
    unread,
    (one) => namedKeys.has(keyOf(one)),
    read,
    hooks.listener,
  );
  const sightings = listed.sightings.map((one) => readNow.get(keyOf(one)) ?? one);
  const inventory = { ...listed, sightings: withOwners({ ...scanned, sightings }).sightings };
  const chosen = choose(inventory.sightings, selection);
  const filtered = inventory.sightings.filter(({ type }) => types.has(type));
  for (const message of unmatchedFilters(selection.filters, filtered)) hooks.listener({ kind: "warning", message });
  const swept = !job.named && sweeps(selection) ? await sweep(ports, inventory) : undefined;
  const unclaimed = swept
    ? withOwners(swept).sightings.flatMap((one) =>
        one.outcome ? ledgerEntry(one, job.managedElsewhere?.(one) ?? one.outcome) : [],
      )
    : [];
  // A type that was scanned only to find named objects is not accounted for, so its listing's failure is theirs alone.
  const isAccounted = (type: string | undefined): boolean =>
    entries.length > 0 || generators.every((generator) => generator.type !== type);
  return {
    ...chosen,
    inventory,
    ledger: [
      ...inventory.ledger.filter(({ type }) => isAccounted(type)),
      ...chosen.ledger,
      ...(resolved?.ledger ?? []),
      ...(swept?.ledger ?? []),
      ...unclaimed,
    ],
    listings: [...inventory.listings.keys(), ...(swept?.listings.keys() ?? [])].filter((listing) =>
      isAccounted(listing.split("/")[2]),
    ),
  };
}
