import type { Connection, NetworkOptions } from "../aws/connect";
import type { Inventory } from "../model/inventory";
import type { LedgerEntry } from "../model/ledger";
import type { NamedObject } from "../model/named";
import type { Outcome, Sighting } from "../model/resource";
import type { Selection } from "../model/selection";
import { parseIds } from "./ids";

/** One selection to take from one account. */
export interface Job {
  readonly connection: Connection;
  /** With its regions named, so that repeating it does not depend on the environment. */
  readonly selection: Selection;
  /** How the provider can reach the account. A snapshot has none. */
  readonly live?: NetworkOptions;
  /** The project already stores this selection, perhaps with a teammate's profile. */
  readonly isStored?: boolean;
  /**
   * Take exactly these, and what the selection's `resources` or `ids` name. Such a job's selection is not stored:
   * store one that lists what was taken as `ids`.
   */
  readonly named?: readonly NamedObject[];
  /** Where only the scan can tell which objects are meant: replaces `named`, and accounts for those it cannot find. */
  readonly resolveNamed?: (scanned: Inventory) => { named: NamedObject[]; ledger: LedgerEntry[] };
  /** Owners whose objects this job takes over. */
  readonly releasedOwners?: readonly string[];
  /** Why to skip an object. Its children are judged on their own. */
  readonly managedElsewhere?: (sighting: Sighting, isNamed?: boolean) => Outcome | undefined;
  /** The project holds the object, so it is read even if it no longer passes the selection's conditions. */
  readonly isHeld?: (sighting: Sighting) => boolean;
  /** When the reading of AWS began, as an ISO time. A snapshot of version 1 does not say. */
  readonly readAt?: string;
}

export function namedOf({ named = [], selection }: Pick<Job, "named" | "selection">): NamedObject[] {
  return [...named, ...parseIds(selection.ids ?? [])];
}

/** Whether a job takes whole types, and not only named objects. */
export function takesByType({ named, selection }: Pick<Job, "named" | "selection">): boolean {
  return selection.resources !== undefined || !(named ?? selection.ids ?? selection.cloudformationStacks);
}
