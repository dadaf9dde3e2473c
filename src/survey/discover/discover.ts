import type { Connection } from "../../aws/connect";
import type { Listener } from "../../model/events";
import type { Inventory } from "../../model/inventory";
import { ledgerEntry, wholeListing, type LedgerEntry } from "../../model/ledger";
import { globalRegion, listingOf, typeOfListing, type ObjectId, type Sighting } from "../../model/resource";
import { generatorsFor, scannedEntries, selectedEntries } from "../generators";
import { prepareOwners } from "../owners";
import { namedIn, selectsByType, type Scope } from "../scope";
import { AccountScan, withAncestors } from "./scan";
import { listTagged, sweeps } from "./tagged";

/** The types that a scope selects whole. */
export interface SelectedTypes {
  readonly selected: ReadonlySet<string>;
  /** Those and their ancestors. */
  readonly lineage: ReadonlySet<string>;
}

export interface Discovered extends Inventory {
  readonly types: SelectedTypes;
  /** The listings that the scope's ledger accounts for, and the failures among them. */
  readonly accounted: readonly string[];
  readonly failures: readonly LedgerEntry[];
  readonly archives: ReadonlyMap<string, string | undefined>;
  /** Gives what only the tagging API knows of. */
  readonly unclaimed: (sightings: readonly Sighting[]) => Sighting[];
  /** Gives a sighting its owner, where a rule that spans types finds one. */
  readonly judgeOwner: (sighting: Sighting) => Sighting;
}

/** Makes all of a scope's calls to AWS, at the same time: the listings, and those that the later steps need. */
export async function discover(scope: Scope, listener: Listener): Promise<Discovered> {
  const { connection, selection } = scope;
  const selected = new Set(selectsByType(scope) ? selectedEntries(selection).map(({ type }) => type) : []);
  const entries = selected.size > 0 || selection.withDependencies ? scannedEntries(selection) : [];
  const byType = await Promise.all(entries.map((entry) => entry.load()));
  const generators = [...byType, ...(await generatorsFor(namedIn(scope)))];

  const scan = new AccountScan(scope, generators, listener);
  const ports = connection.regions.map((region) => scan.port(region));
  const [scanned, owners, tagged] = await Promise.all([
    scan.run(),
    prepareOwners(ports, scope.releasedOwners),
    listTagged(!scope.named && sweeps(selection) ? ports : [], scope.catalog),
  ]);

  // We list some types only to resolve `--id`, so a failure there is reported against that id and not here.
  const onlyToResolve = new Set(entries.length > 0 ? [] : generators.map(({ type }) => type));
  const listings = [...scanned.listings.keys()].filter((listing) => !onlyToResolve.has(typeOfListing(listing)));
  const lineage = withAncestors(byType.filter(({ type }) => selected.has(type))).map(({ type }) => type);
  return {
    ...scanned,
    types: { selected, lineage: new Set(lineage) },
    accounted: [
      ...listings,
      ...(sweeps(selection) ? [listingOf(newerListing(connection))] : []),
      ...owners.listings,
      ...tagged.listings,
    ],
    failures: [
      ...unrecorded(
        scanned.ledger.filter(({ type }) => !onlyToResolve.has(type)),
        scope,
        listener,
      ),
      ...owners.failures,
      ...tagged.failures,
    ],
    archives: scan.archives,
    unclaimed: (sightings) => tagged.unclaimed({ ...scanned, sightings }),
    judgeOwner: owners.judge,
  };
}

/** An old snapshot lacks the calls of newer types, which is no failure. Asking for a type that its scan left out is one. */
function unrecorded(ledger: readonly LedgerEntry[], { connection }: Scope, listener: Listener): readonly LedgerEntry[] {
  const { recorded } = connection;
  if (!recorded || ledger.every(({ code }) => code !== "not-recorded")) return ledger;
  const meant = new Set(selectsByType({ selection: recorded }) ? scannedEntries(recorded).map(({ type }) => type) : []);
  const newer = new Set(ledger.flatMap(({ code, type }) => (code === "not-recorded" && meant.has(type) ? type : [])));
  const kept = ledger.flatMap((entry): LedgerEntry | [] => {
    if (entry.code !== "not-recorded") return entry;
    return newer.has(entry.type) ? [] : { ...entry, status: "failed" };
  });
  if (newer.size === 0) return kept;
  const reason = `the snapshot is from an earlier release, which did not look for ${newer.size} of these types; scan again to find them`;
  listener({ kind: "warning", message: `Some types were not recorded: ${reason}.` });
  const listing = { ...newerListing(connection), importId: wholeListing };
  return [...kept, ledgerEntry(listing, { kind: "not-recorded", reason })];
}

/** One ledger entry stands for all of those types, of which there may be a thousand in each region. */
function newerListing({ account }: Connection): Omit<ObjectId, "importId"> {
  return { account: account.id, region: globalRegion, type: "newer types" };
}
