import type { LedgerEntry } from "./ledger";
import type { Resource } from "./resource";

/** An object that is asked for by its id. */
export interface NamedObject {
  readonly type: string;
  /** Its import id or, where the type has a generator, any id, ARN or name that the object exposes. */
  readonly importId: string;
  /** By default, any region of the connection. A global type ignores this. */
  readonly region?: string;
  /** What to call it, in place of its Name tag or its own name. */
  readonly name?: string;
  readonly pinnedAddress?: string;
  /** Select its children too, such as a bucket's settings or a group's rules. */
  readonly withChildren?: boolean;
}

/** What became of a named object: a resource, whose type or import id may differ, or an entry that says why not. */
export interface NamedResult {
  readonly named: NamedObject;
  readonly resource?: Resource;
  readonly entry?: LedgerEntry;
}
