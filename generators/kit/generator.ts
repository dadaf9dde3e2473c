import type { Aws } from "./aws";
import type { DraftOf } from "./draft";
import type { Facts } from "./facts";
import { unlessNoneHere } from "./listed/none-here";
import type { Row } from "./listed/row";
import type { Traits } from "./references";
import type { Verdict } from "./verdict";

type Awaitable<Value> = Value | Promise<Value>;

/** Whether the project's provider has the argument at a dotted Terraform path, such as `origin.vpc_origin_config`. */
export type HasArgument = (path: string) => boolean;

export interface Identity {
  /** What people call it. By default its Name tag, then its `name` argument, then its parent's name, then its id. */
  readonly name?: string | undefined;
  /** For a child with no name of its own: text to add to the parent's name, so that it differs from its siblings. */
  readonly suffix?: string | undefined;
  /** The VPC that it lives in. Children follow their parent. */
  readonly vpcId?: string | undefined;
  /**
   * Attributes that others may link to, exactly as the provider stores them: `{ id, arn }`.
   * A key such as `"{family}:{revision}"` offers several attributes joined.
   */
  readonly exposes?: Readonly<Record<string, string | undefined>>;
  /** The object's tags, for selection and the ownership rules. Give them only if the config has no `tags`. */
  readonly tags?: Readonly<Record<string, string>>;
}

/** What a listing alone shows of an object. Each member that it gives must be what reading the object would give. */
export interface Glimpse extends Identity {
  /** It is attached to no VPC. */
  readonly isOutsideVpcs?: boolean;
}

/** How to find the objects of one type. */
interface Discovery<Type extends string, Listed, Data, Parent> {
  readonly type: Type;
  /** What `--resources` calls it: terraformer's service name, where it has one. */
  readonly service: string;
  /** A global type is read once per account. Children follow their parent. */
  readonly scope?: "global";
  /** The IAM actions that this generator calls, through shared listings too, but not its parents'. */
  readonly permissions: readonly string[];
  /** `list` runs once for each object of these generators, and that object becomes the parent of what it lists. */
  readonly parents?: readonly Generator<Parent>[];
  list(aws: Aws, parent: Parent): Awaitable<readonly Listed[] | undefined>;
  importId(listed: Listed, aws: Aws): string | undefined;
  /** For a global listing of regional objects: this object's region. Later steps get that region's `aws`. */
  home?(listed: Listed, aws: Aws): Awaitable<string>;
  /** Says who else manages the object, if anyone. An object that is owned or unsupported is not read. */
  owner?(listed: Listed, aws: Aws, has: HasArgument): Awaitable<Verdict | undefined>;
  /** What the type's `lookup` needs to know of every listed object, even of one that is not read. */
  traits?(listed: Listed, aws: Aws): Traits;
  /** Lets a selection leave the object unread, and the code still refer to it. It exposes all that `identify` does. */
  glimpse?(listed: Listed, aws: Aws): Glimpse;
  /** Fetches what the listing lacks. If it fails, only this object fails. */
  read?(listed: Listed, aws: Aws): Promise<Data>;
  identify?(data: Data, aws: Aws): Identity;
}

/** How to write one object as code. */
interface Description<Type extends string, Data> {
  /** Maps the data to arguments, with no I/O. Give it an explicit `Draft` return type, or a misspelt key compiles. */
  config(data: Data): object & DraftOf<NoInfer<Type>>;
  /**
   * Arguments that may hold another resource's attribute, or its ARN plus a path, as dotted binding paths with no
   * indexes, each with the types to try in order. A path may end in one key of a map.
   */
  readonly links?: Readonly<Record<string, string | readonly string[]>>;
  /** What must exist first although no argument refers to it. */
  after?(data: Data): readonly { readonly type: string; readonly importId: string | undefined }[];
  /** Paths to ignore, such as `action[0].target_group_arn`, each with a one-line reason or `undefined` to skip it. */
  ignore?(data: Data, has: HasArgument): Readonly<Record<string, string | undefined>>;
  /**
   * Fields of the data, as dotted paths, whose absence crashes the provider: in every version, or in those before
   * `fixedIn`. Such an object is set aside. `npm run absent-fields` finds these and the next.
   */
  readonly crashesWithout?: readonly (string | { readonly field: string; readonly fixedIn: string })[];
  /** From a field of the data to the paths that are ignored when it is absent, since the provider would plan to set them. */
  readonly unreadWithout?: Readonly<Record<string, string | readonly string[]>>;
  /** Terraform paths that the schema calls sensitive but that hold plain text. They are judged like any value. */
  readonly readable?: readonly string[];
  /** What the report should tell the user about this object. */
  notes?(data: Data): readonly (string | false | undefined)[];
}

interface Listing {
  /**
   * Why the first provider cannot import this type. Its objects go in the ledger with this reason. If the record has a
   * `config`, they are imported for a later provider that can.
   */
  readonly unimportable?: string;
}

/** A generator as the engine and its children see it. */
export interface Generator<Data = unknown>
  extends Discovery<string, unknown, Data, unknown>, Partial<Description<string, Data>>, Listing, Facts {
  /** The row that `defineListed` made this generator from. */
  readonly row?: Row;
}

export function defineGenerator<const Type extends string, Listed, Data = Listed, Parent = undefined>(
  generator: Discovery<Type, Listed, Data, Parent> & Description<Type, Data> & Listing & Facts,
): Generator<Data> {
  return generator;
}

/** A type that is only listed. The provider reads each object, unless `owner` rules it out. */
export function defineListing<const Type extends string, Listed, Data = Listed, Parent = undefined>(
  listing: Discovery<Type, Listed, Data, Parent> & Listing & Facts,
): Generator<Data> {
  // Where a parent exists, the account has the service.
  if (listing.parents) return listing;
  return { ...listing, list: (aws, parent: Parent) => unlessNoneHere(async () => listing.list(aws, parent)) };
}
