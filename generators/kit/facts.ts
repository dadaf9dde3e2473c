import type { Carrier } from "./carrier";
import type { Hooks } from "./hooks";
import type { Condition, Template } from "./listed/grammar";

type OneOrMore<Item> = Item | readonly Item[];

/** A CloudFormation type that describes the same object. */
export interface Counterpart {
  readonly type: string;
  /** Where several Terraform types share it, 1 for the second choice and 2 for the third. These give nothing else. */
  readonly rank?: number;
  /** The physical id is not the import id, but another attribute, a part of it, or a name that AWS does not list. */
  readonly otherId?: true;
  /** The physical id as the object offers it, from `{id}`, or from `{parts}` or `{part1}` between the id's bars. */
  readonly key?: Template;
  /** The properties that name its parent, whose import brings it along. */
  readonly parents?: readonly string[];
}

/** From an argument's name to its value. */
export type AdoptedSettings = Readonly<Record<string, string | boolean>>;

/** A type whose every deploy registers a new revision. Its import id is an ARN that ends in `:revision`. */
export interface RevisedType {
  /** What the generated helper and its file are called. */
  readonly helper: string;
  readonly file: string;
  /** The arguments that belong to a revision. A difference in one would register the code's older values as the latest. */
  readonly arguments: readonly string[];
  /** A Terraform condition that fails only where a plan would create the resource. */
  readonly exists: string;
}

/**
 * What is known of a type besides how to list and describe it. All but `hooks` is plain data, which the index copies,
 * so the engine reads it without loading an SDK client. Templates and conditions name a state's attributes, unless a
 * member says otherwise.
 */
export interface Facts {
  /** A state's or an `--id`'s object of one of these types may be this type's object. */
  readonly sameAs?: readonly string[];
  /** Like `sameAs`, but only for states: `--id` imports these as types of their own. */
  readonly alsoManagedBy?: readonly string[];
  /** It stores data, so the code gets `preventDestroy`. */
  readonly holdsData?: true;
  /** The provider's read fetches a secret, so the type is taken only when it is named. */
  readonly readsSecret?: true;

  /**
   * `kind` is the ARN's service and the word that starts its resource, if any: `ec2:subnet`, `sns:`. `id` makes the
   * import id from `{arn}` or from the `{rest}` after that word. Without `id`, a plain import must list the whole kind.
   */
  readonly arn?: { readonly kind: string; readonly id?: Template };
  /** The import id, or an exposed id, where the state's `id` is neither. The first template that fills counts. */
  readonly stateId?: OneOrMore<Template>;
  /** The types that a state's resource of this type may really be. The first that fits counts. */
  readonly stateTypes?: readonly { readonly type: string; readonly when?: Condition }[];
  /** Its `region` attribute names another region than the object's own. */
  readonly foreignRegion?: true;
  /** By argument, the settings that its state may hold and that are resources here. Their id is by default its own. */
  readonly inlineSettings?: Readonly<Record<string, string | { readonly type: string; readonly id: Template }>>;

  /** The names in terraformer's `--resources` that write it. */
  readonly terraformer?: OneOrMore<string>;
  /** What that service of terraformer's writes as this type is imported here as other types. */
  readonly replaced?: { readonly service: string; readonly by: readonly string[]; readonly reason: string };
  /** Why a resource that terraformer wrote has no place in a project. */
  readonly dropped?: { readonly reason: string; readonly when?: Condition };

  /** A bare name says that the physical id is the import id. */
  readonly cloudFormation?: OneOrMore<string | Counterpart>;
  /** Where CloudFormation's physical id is a part of the import id: that part, from the fields of a `key`. */
  readonly physicalId?: Template;

  /** When the provider reads it: the Terraform paths that someone else moves, each with the reason. */
  readonly moves?: Readonly<Record<string, string | { readonly reason: string; readonly when: Condition }>>;
  /**
   * Settings that live only in the state, and that an import leaves unsafe. The code sets them once the import block
   * is gone. None may make the provider call AWS. Text is a template of the import `{id}`; `unless` tests the config.
   */
  readonly adopted?: { readonly settings: AdoptedSettings; readonly unless?: Condition };
  readonly revised?: RevisedType;
  /** Every deploy makes a new object, and this matches what their import ids have in common. */
  readonly deploySeries?: RegExp;

  /** Where the provider stores an argument in a spelling that its own validation rejects, the spelling for the code. */
  readonly respelt?: Readonly<Record<string, Template>>;
  /** Arguments of which the provider stores only a hash, which would be wrong in the code. */
  readonly hashed?: readonly string[];
  /** Computed arguments that repeat a nested one and conflict with it. The catalog knows only siblings' conflicts. */
  readonly repeated?: readonly string[];
  /** What the report tells the user about each object that the provider reads. */
  readonly note?: string;

  /** Its own places for secrets, beyond those that generators/secrets/ knows for every type. */
  readonly carriers?: readonly Omit<Carrier, "type">[];
  /** A sensitive argument that is a plain setting while its sibling has one of these values. */
  readonly plainWhen?: { readonly argument: string; readonly sibling: string; readonly values: readonly string[] };

  /** Whatever links to it lives in the same VPC. */
  readonly vpcAnchor?: true;
  /** The report's diagram of a VPC shows it under this label. A lower rank comes first. */
  readonly diagram?: { readonly label: string; readonly rank: number };

  readonly hooks?: Hooks;
}

export interface TypeRecord extends Facts {
  readonly type: string;
}

/** A type that has facts but no listing, so that only `--id` imports it. */
export function defineType(record: TypeRecord): { readonly facts: TypeRecord } {
  return { facts: record };
}
