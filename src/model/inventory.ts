import type { LedgerEntry } from "./ledger";
import type { Sighting } from "./resource";

/** What a scan of an account saw. */
export interface Inventory {
  /** Parents come before their children. */
  readonly sightings: readonly Sighting[];
  /** Entries that concern no single object, such as a listing that was denied. */
  readonly ledger: readonly LedgerEntry[];
  /** The listings that were tried, each with whether it is whole: only then does absence mean that an object is gone. */
  readonly listings: ReadonlyMap<string, boolean>;
}
