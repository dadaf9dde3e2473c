import type { Carrier } from "./carrier";
import type { Hooks } from "./hooks";
import type { Condition, Template } from "./listed/grammar";
import type { DerivedFact, LookupFact, NameFact } from "./references";

type OneOrMore<Item> = Item | readonly Item[];

/** A CloudFormation type that describes the same object. */
export interface Counterpart {
  readonly type: string;
  /**
   * Orders the Terraform types that share one CloudFormation type. The usual one has no rank, and the others count from
   * 1. Only the usual one's other members are read.
   */
  readonly rank?: number;
  /** The physical id is not the import id, but another attribute, a part of it, or a name that AWS does not list. */
  readonly otherId?: boolean;
  /**
   * Turns the physical id into an id that the object exposes. It may use `{id}`, or `{parts}` and `{part1}` to
   * `{part3}`, which are the id split at each `|`.
   */
  readonly key?: Template;
  /** The `key`, or else the physical id, tells it from all others. It may be its name or one piece of its import id. */
  readonly isUnique?: boolean;
  /** The physical id has the same pieces as the import id, in any order and with any separators. */
  readonly isCompound?: boolean;
  /** The CloudFormation properties that name the object's parent. The object is imported along with that parent. */
  readonly parents?: readonly string[];
}

/** The values that the code sets after the import, by argument name. */
export type AdoptedSettings = Readonly<Record<string, string | boolean>>;

/** A value, a pattern for text, a block, or the items of a list. */
export type Stock = StockItem | readonly StockItem[];
type StockItem = string | number | boolean | RegExp | { readonly [argument: string]: Stock };

/** A type whose every deploy registers a new revision. Its import id is an ARN that ends in `:revision`. */
export interface RevisedType {
  /** The name of the generated helper and of its file. */
  readonly helper: string;
  readonly file: string;
  /** The arguments of a revision. If a plan changed one, the code's older values would become the latest revision. */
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
  /** Other Terraform types for the same object, such as an alias. A state or an `--id` may use any of them. */
  readonly sameAs?: readonly string[];
  /** Like `sameAs`, but only for states: `--id` imports these as types of their own. */
  readonly alsoManagedBy?: readonly string[];
  /** It stores data, so the code gets `preventDestroy`. */
  readonly holdsData?: true;
  /** The provider fetches a secret when it reads this type, so the type is selected only when the user names it. */
  readonly readsSecret?: true;
  /** One line for the report: the objects of this type that its listing does not find. */
  readonly misses?: string;

  /**
   * `kind` is the ARN's service and the word that starts its resource, if any: `ec2:subnet`, `sns:`. `id` makes the
   * import id from `{arn}` or from the `{rest}` after that word. Without `id`, a plain import must list the whole kind.
   */
  readonly arn?: { readonly kind: string; readonly id?: Template };
  /** Builds the import id or an exposed id, if a state's `id` is neither. The first template that fills is used. */
  readonly stateId?: OneOrMore<Template>;
  /** The types that a resource of this type in a state may really be. The first whose condition holds is used. */
  readonly stateTypes?: readonly { readonly type: string; readonly when?: Condition }[];
  /** The type's `region` attribute is not the region that the object lives in. */
  readonly foreignRegion?: true;
  /**
   * Arguments that a state may hold inline and that we import as separate resources, each with that resource's type.
   * The resource has its parent's id, unless `id` gives another.
   */
  readonly inlineSettings?: Readonly<Record<string, string | { readonly type: string; readonly id: Template }>>;

  /** The names in terraformer's `--resources` that produce this type. */
  readonly terraformer?: OneOrMore<string>;
  /** When terraformer's `service` writes this type, we import the objects as the types in `by` instead. */
  readonly replaced?: { readonly service: string; readonly by: readonly string[]; readonly reason: string };
  /** Why `migrate` leaves out a resource of this type that terraformer wrote. */
  readonly dropped?: { readonly reason: string; readonly when?: Condition };

  /** The matching CloudFormation types. A plain string means that the physical id is the import id. */
  readonly cloudFormation?: OneOrMore<string | Counterpart>;
  /** Builds CloudFormation's physical id from a part of the import id, with the placeholders of `Counterpart.key`. */
  readonly physicalId?: Template;

  /** For a provider-read type: the Terraform paths to ignore because others change them, each with the reason. */
  readonly moves?: Readonly<Record<string, string | { readonly reason: string; readonly when: Condition }>>;
  /**
   * Settings that live only in the state, and that an import leaves unsafe. The code sets them once the import block
   * is gone. None may make the provider call AWS. Text is a template of the import `{id}`; `unless` tests the config.
   */
  readonly adopted?: { readonly settings: AdoptedSettings; readonly unless?: Condition };
  readonly revised?: RevisedType;
  /** For a type that gets a new object on every deploy: matches the part that their import ids have in common. */
  readonly deploySeries?: RegExp;

  /** Rewrites an argument that the provider stores in a spelling that its own validation rejects. */
  readonly respelt?: Readonly<Record<string, Template>>;
  /** Arguments of which the provider stores only a hash, which would be wrong in the code. */
  readonly hashed?: readonly string[];
  /** Computed arguments that duplicate a nested one and conflict with it, which the catalog does not know. */
  readonly repeated?: readonly string[];
  /** Computed lists that the provider reads only if they have items. It plans a replacement unless the code says `[]`. */
  readonly unreadWhenEmpty?: readonly string[];
  /**
   * By dotted path, what AWS fills in where nothing is set. The code leaves such a value out, so the provider must plan
   * no change without it. A block is left out only if it has these values and no other setting.
   */
  readonly stock?: Readonly<Record<string, Stock>>;
  /** Attributes of its state that others refer to, besides its id, ARN and name. */
  readonly offers?: readonly string[];
  readonly named?: NameFact;
  readonly lookup?: LookupFact;
  /** By dotted path. */
  readonly derived?: Readonly<Record<string, DerivedFact>>;
  /** What the report tells the user about each object that the provider reads. */
  readonly note?: string;

  /** This type's own places for secrets, beyond those that generators/secrets/ knows for every type. */
  readonly carriers?: readonly Omit<Carrier, "type">[];
  /** A sensitive argument that is a plain setting while its sibling has one of these values. */
  readonly plainWhen?: { readonly argument: string; readonly sibling: string; readonly values: readonly string[] };

  /** A resource that links to this type lives in the same VPC. */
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
