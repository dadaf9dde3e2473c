import type { Traits } from "../../generators/kit/references";
import type { Verdict as GeneratorVerdict } from "../../generators/kit/verdict";
import { lastingId } from "../../generators/tables/revisions";
import type { Omission } from "./omission";
import type { Typed } from "./schema";
import type { Block } from "./value";

export const globalRegion = "global";

export interface ObjectId {
  readonly account: string;
  /** A region's name, or `global`. */
  readonly region: string;
  readonly type: string;
  readonly importId: string;
}

/** Unique across accounts, regions and types. */
export function keyOf(id: ObjectId): string {
  return `${listingOf(id)}/${id.importId}`;
}

/** Like `keyOf`, and the same for every revision of an object. */
export function lastingKey(id: ObjectId): string {
  return `${listingOf(id)}/${lastingId(id.type, id.importId)}`;
}

/** The key of a listing, which is all objects of one type in one account and region. */
export function listingOf({ account, region, type }: Omit<ObjectId, "importId">): string {
  return `${account}/${region}/${type}`;
}

export function typeOfListing(listing: string): string {
  return listing.split("/")[2] ?? "";
}

/** What an object is called and what it belongs to. */
export interface Identity extends ObjectId, Typed {
  readonly service: string;
  readonly name?: string;
  /** For a child with no name of its own: text to add to the parent's name, so that it differs from its siblings. */
  readonly suffix?: string;
  /** The Terraform name that it must have, if the user's settings or a terraformer tree give one. */
  readonly pinnedAddress?: string;
  /** The parent's key. */
  readonly parent?: string;
  readonly vpcId?: string;
  /** Attributes that others may link to. A key such as `{family}:{revision}` joins several. */
  readonly exposes: Readonly<Record<string, string>>;
}

/** From a dotted snake_case argument path to the types whose attributes it may hold. `*` is any type's id or ARN. */
export type Links = Readonly<Record<string, readonly string[]>>;

/** What the code says of an object. */
export interface Body {
  readonly config: Block;
  readonly links: Links;
  /** Keys of resources that must exist first. */
  readonly after?: readonly string[];
  /** From a Terraform path in `ignore_changes` to its reason. */
  readonly ignore?: Readonly<Record<string, string>>;
  readonly holdsData?: true;
  /** Arguments that the schema calls sensitive, but that are hidden only if they look secret. */
  readonly readable?: readonly string[];
  /** What the report tells the user of it, besides its omissions. */
  readonly notes?: readonly string[];
  readonly omissions?: readonly Omission[];
  /** The provider read it, since no generator describes its type. */
  readonly providerRead?: true;
}

export interface Resource extends Identity, Body {}

/** Why an object is not imported. */
export type Verdict =
  | GeneratorVerdict
  | { readonly kind: "unselected" | "not-recorded" | "not-offered"; readonly reason: string }
  | { readonly kind: "failed"; readonly reason: string; readonly code?: "denied" | "expired" | "unreachable" };

/** An object as it was seen. If it has neither a body nor a verdict, the provider has yet to read it. */
export interface Sighting extends Identity {
  readonly tags: ReadonlyMap<string, string>;
  readonly traits?: Traits | undefined;
  readonly body?: Body;
  readonly verdict?: Verdict;
  /** Why the selection leaves it out, if the scan could already tell. Its children may then not have been listed. */
  readonly leftOut?: string | undefined;
}

/** A child's verdict, given its parent's. */
export function inherited(parent: ObjectId, verdict: Verdict): Verdict {
  return { ...verdict, reason: `it belongs to ${parent.type} ${parent.importId}` };
}
