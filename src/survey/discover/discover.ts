import type { Listener } from "../../model/events";
import type { Inventory } from "../../model/inventory";
import { everyType, ledgerEntry, wholeListing, type LedgerEntry } from "../../model/ledger";
import { globalRegion, listingOf, typeOfListing, type Sighting, type Verdict } from "../../model/resource";
import { generatorsFor, scannedEntries, selectedEntries } from "../generators";
import { prepareOwners, type Owners } from "../owners";
import { namedIn, selectsByType, type Scope } from "../scope";
import { Sieve } from "../select/sieve";
import { AccountScan, withAncestors } from "./scan";
import { listTagged, sweeps } from "./tagged";
import { newerListing, settleUnrecorded } from "./unrecorded";

/** Stands for the type in the ledger's one entry for all that a selection had no need to list. */
const leftUnread = "left unread";
const passedOver: Verdict = {
  kind: "unselected",
  reason: "the children of what the selection leaves out, and the types that it cannot match, may not have been listed",
};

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
export async function discover(scope: Scope, held: ReadonlySet<string>, listener: Listener): Promise<Discovered> {
  const { connection, selection } = scope;
  const selected = new Set(selectsByType(scope) ? selectedEntries(selection).map(({ type }) => type) : []);
  const entries = selected.size > 0 || selection.withDependencies ? scannedEntries(selection) : [];
  const byType = await Promise.all(entries.map((entry) => entry.load()));
  const generators = [...byType, ...(await generatorsFor(namedIn(scope)))];

  const lineage = withAncestors(byType.filter(({ type }) => selected.has(type))).map(({ type }) => type);
  const types = { selected, lineage: new Set(lineage) };

  const sieve = Sieve.for({ scope, generators: withAncestors(generators), types, held });
  const scan = new AccountScan(scope, generators, listener, sieve);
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
  const unread = { account: connection.account.id, region: globalRegion, type: leftUnread, importId: wholeListing };
  // A closed region's one entry stands for these calls too.
  const closed = scanned.ledger.filter(({ type, code }) => type === everyType && code === "denied");
  const isUnexplained = ({ region, code }: LedgerEntry): boolean =>
    code !== "denied" || closed.every((entry) => entry.region !== region);
  return {
    ...scanned,
    types,
    accounted: [
      ...listings,
      ...(selected.size > 0 ? [listingOf(newerListing(scope)), listingOf(unread)] : []),
      ...owners.listings,
      ...tagged.listings,
    ],
    failures: [
      ...scanned.ledger.filter(({ type }) => !onlyToResolve.has(type)),
      ...[...owners.failures, ...tagged.failures].filter(isUnexplained),
      ...(sieve?.hasUnlisted && !scope.heldOnly ? [ledgerEntry(unread, passedOver)] : []),
    ],
    archives: scan.archives,
    unclaimed: (sightings) => tagged.unclaimed({ ...scanned, sightings }),
    judgeOwner: owners.judge,
  };
}
