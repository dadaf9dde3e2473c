import type { Listener } from "../model/events";
import { tagFilter } from "../model/ignored-tags";
import type { Inventory } from "../model/inventory";
import { ledgerEntry, type LedgerEntry } from "../model/ledger";
import { inherited, keyOf, type Outcome, type Resource, type Sighting } from "../model/resource";
import type { Settings } from "../model/selection";
import { normalise } from "../passes/normalise";
import { goneTest } from "../passes/gone";
import type { Update } from "../passes/reconcile";
import { select } from "../passes/select";
import { scannedEntries, selectedEntries } from "../sources/live/choose-generators";
import { prepareOwnership } from "../sources/live/ownership";
import { AccountScan } from "../sources/live/scan";
import type { Job } from "./connections";

export interface Survey extends Omit<Update, "remove" | "settings"> {
  /** From each code package's path in the project to where AWS serves it. */
  readonly archives: ReadonlyMap<string, string | undefined>;
}

/** Reads the accounts and leaves what their selections take, normalised, with a ledger of the rest. */
export async function survey(jobs: readonly Job[], settings: Settings, listener: Listener): Promise<Survey> {
  for (const connection of new Set(jobs.map((job) => job.connection))) {
    listener({ kind: "account", account: connection.account.id, regions: connection.regions });
  }
  const archives = new Map<string, string | undefined>();
  const inventories: Inventory[] = [];
  const taken = new Map<string, Sighting>();
  let ledger: LedgerEntry[] = [];
  const listings = new Set<string>();

  for (const job of jobs) {
    const inventory = await inventoryOf(job, listener, archives);
    const types = new Set(selectedEntries(job.selection).map(({ type }) => type));
    const selected = select(inventory.sightings, job.selection, ({ type }) => types.has(type));
    warnIfUnmatched(job, selected.taken, listener);
    inventories.push(inventory);
    for (const sighting of selected.taken) taken.set(keyOf(sighting), sighting);
    ledger = ledger.concat(inventory.ledger, selected.ledger);
    for (const listing of inventory.listings.keys()) listings.add(listing);
  }

  const normalised = normaliseAll([...taken.values()], settings);
  return {
    resources: normalised.resources,
    ledger: ledger.concat(normalised.ledger),
    listings,
    isGone: goneTest(inventories),
    accounts: jobs.map(({ connection }) => connection.account),
    selections: jobs.flatMap(({ selection, isStored }) => (isStored ? [] : selection)),
    archives,
  };
}

async function inventoryOf(
  { connection, selection }: Job,
  listener: Listener,
  archives: Map<string, string | undefined>,
): Promise<Inventory> {
  const generators = await Promise.all(scannedEntries(selection).map((entry) => entry.load()));
  const scan = new AccountScan(connection, generators, { listener, onArchive: (path, url) => archives.set(path, url) });
  const [inventory, withOwners] = await Promise.all([
    scan.run(),
    prepareOwnership(connection.regions.map((region) => scan.port(region))),
  ]);
  return withOwners(inventory);
}

function warnIfUnmatched({ connection, selection }: Job, taken: readonly Sighting[], listener: Listener): void {
  if (taken.length > 0) return;
  const narrowed = selection.vpcs ?? selection.tags ?? selection.resources;
  const message = `${narrowed ? "The selection matched nothing" : "There is nothing"} to import in account ${connection.account.id}.`;
  listener({ kind: "warning", message });
}

/** Normalises each sighting's config. One that cannot be written goes in the ledger, and its children with it. */
export function normaliseAll(
  sightings: readonly Sighting[],
  settings: Settings,
): { resources: Resource[]; ledger: LedgerEntry[] } {
  const isIgnoredTag = tagFilter(settings);
  const resources: Resource[] = [];
  const ledger: LedgerEntry[] = [];
  const lost = new Map<string | undefined, Outcome>();
  for (const { body, tags, outcome, ...identity } of sightings) {
    const unread: Outcome = { kind: "failed", reason: "the provider did not read it" };
    const result = lost.get(identity.parent) ?? (body ? normalise({ ...identity, ...body }, isIgnoredTag) : unread);
    if ("kind" in result) {
      ledger.push(ledgerEntry(identity, result));
      lost.set(keyOf(identity), inherited(identity, result));
    } else {
      resources.push(result);
    }
  }
  return { resources, ledger };
}
