import type { Listener } from "../../model/events";
import type { Inventory } from "../../model/inventory";
import { everyType, type LedgerEntry } from "../../model/ledger";
import { listingOf, typeOfListing, type Sighting } from "../../model/resource";
import { generatorsFor, scannedEntries, selectedEntries } from "../generators";
import { prepareOwners, type Owners } from "../owners";
import { namedIn, selectsByType, type Scope } from "../scope";
import { AccountScan, withAncestors } from "./scan";
import { listTagged, sweeps } from "./tagged";
import { newerListing, settleUnrecorded } from "./unrecorded";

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
  readonly judgeOwner: Owners["judge"];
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
  const otherCalls = Promise.all([
    prepareOwners(ports, scope.releasedOwners),
    listTagged(!scope.named && sweeps(selection) ? ports : [], scope.catalog),
  ]);
  const [inventory, [owners, tagged]] = await Promise.all([scan.run(otherCalls), otherCalls]);

  const scanned = settleUnrecorded(inventory, scope, listener);

  // We list some types only to resolve `--id`, so a failure there is reported against that id and not here.
  const onlyToResolve = new Set(entries.length > 0 ? [] : generators.map(({ type }) => type));
  const listings = [...scanned.listings.keys()].filter((listing) => !onlyToResolve.has(typeOfListing(listing)));
  const lineage = withAncestors(byType.filter(({ type }) => selected.has(type))).map(({ type }) => type);
  // A closed region's one entry stands for these calls too.
  const closed = scanned.ledger.filter(({ type, code }) => type === everyType && code === "denied");
  const isUnexplained = ({ region, code }: LedgerEntry): boolean =>
    code !== "denied" || closed.every((entry) => entry.region !== region);
  return {
    ...scanned,
    types: { selected, lineage: new Set(lineage) },
    accounted: [
      ...listings,
      ...(selected.size > 0 ? [listingOf(newerListing(scope))] : []),
      ...owners.listings,
      ...tagged.listings,
    ],
    failures: [
      ...scanned.ledger.filter(({ type }) => !onlyToResolve.has(type)),
      ...[...owners.failures, ...tagged.failures].filter(isUnexplained),
    ],
    archives: scan.archives,
    unclaimed: (sightings) => tagged.unclaimed({ ...scanned, sightings }),
    judgeOwner: owners.judge,
  };
}
