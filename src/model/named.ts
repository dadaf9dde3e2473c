import type { LedgerEntry } from "./ledger";
import type { Resource } from "./resource";

/** An object that is asked for by its id. */
export interface NamedObject {
  readonly type: string;
  /** Its import id or, where the type has a generator, any id, ARN or name that the object exposes. */
  readonly importId: string;
  /** Without one, any region of the connection. A global type ignores it. */
  readonly region?: string;
  /** What to call it, in place of its Name tag or its own name. */
  readonly name?: string;
  readonly pinnedAddress?: string;
  /** Take its children too, such as a bucket's settings or a group's rules. */
  readonly withChildren?: boolean;
}

/** What became of a named object. The resource may have another type or import id than was named. */
export type Fate = { readonly named: NamedObject } & (
  | { readonly kind: "taken"; readonly resource: Resource }
  /** AWS does not have it. */
  | { readonly kind: "missing"; readonly entry: LedgerEntry }
  /** It is owned, unsupported or unreadable, as the entry says. */
  | { readonly kind: "left"; readonly entry: LedgerEntry }
);
