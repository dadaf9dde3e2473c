import { isDeepStrictEqual } from "node:util";
import type { Listener } from "../../model/events";
import type { Inventory } from "../../model/inventory";
import { ledgerEntry, wholeListing, type LedgerEntry } from "../../model/ledger";
import { globalRegion, type ObjectId, type Sighting } from "../../model/resource";
import type { Selection } from "../../model/selection";
import { scannedEntries } from "../generators";
import { selectsByType, type Scope } from "../scope";
import { isMissedListing } from "./scan";

/** An old snapshot lacks the calls of newer types, which is no failure. Asking for a type that its scan left out is one. */
export function settleUnrecorded(inventory: Inventory, scope: Scope, listener: Listener): Inventory {
  const { recorded } = scope.connection;
  if (!recorded) return inventory;
  if (asksForUnread(scope, recorded)) return withUnreadFailed(inventory);
  const meant = new Set(selectsByType({ selection: recorded }) ? scannedEntries(recorded).map(({ type }) => type) : []);
  const isNewerRoot = ({ code, type }: LedgerEntry): boolean => code === "not-recorded" && meant.has(type);
  const isNewerChild = (one: Sighting): boolean =>
    one.verdict?.kind === "not-recorded" && isMissedListing(one) && meant.has(one.type);
  const missed = [...inventory.ledger.filter(isNewerRoot), ...inventory.sightings.filter(isNewerChild)];
  const newer = new Set(missed.map(({ type }) => type));

  const ledger = inventory.ledger
    .filter((entry) => !isNewerRoot(entry))
    .map((entry): LedgerEntry => (entry.code === "not-recorded" ? { ...entry, status: "failed" } : entry));
  if (newer.size === 0) return { ...inventory, ledger };
  const reason = `the snapshot is from an earlier release, which did not look for ${newer.size} of these types; scan again to find them`;
  listener({ kind: "warning", message: `Some types were not recorded: ${reason}.` });
  ledger.push(ledgerEntry({ ...newerListing(scope), importId: wholeListing }, { kind: "not-recorded", reason }));
  return { ...inventory, ledger, sightings: inventory.sightings.filter((one) => !isNewerChild(one)) };
}

/** A scan reads only what its selection may take. The first release read everything, and recorded no time. */
function asksForUnread({ selection, connection }: Scope, recorded: Selection): boolean {
  if (!connection.readAt || recorded.withDependencies) return false;
  const given = narrowing.filter((flag) => recorded[flag]);
  const differs = (flag: keyof Selection): boolean => !isDeepStrictEqual(recorded[flag], selection[flag]);
  return given.length > 0 && (given.some(differs) || differs("resources") || differs("withDependencies"));
}

const narrowing = ["vpcs", "tags", "excludeTags", "filters", "ids"] as const;

function withUnreadFailed(inventory: Inventory): Inventory {
  const reason = "the snapshot's own selection left it unread; scan again with this selection";
  return {
    ...inventory,
    ledger: inventory.ledger.map((entry) => (entry.code === "not-recorded" ? { ...entry, status: "failed" } : entry)),
    sightings: inventory.sightings.map((one) =>
      one.verdict?.kind === "not-recorded" ? { ...one, verdict: { kind: "failed", reason } } : one,
    ),
  };
}

/**
 * One ledger entry stands for all of those types, of which there may be a thousand in each region.
 * It names the selected services, so that only a later import of the same ones clears it.
 */
export function newerListing({ connection, selection: { resources } }: Scope): Omit<ObjectId, "importId"> {
  const type = !resources || resources.includes("*") ? "newer types" : `newer types of ${resources.join(", ")}`;
  return { account: connection.account.id, region: globalRegion, type };
}
