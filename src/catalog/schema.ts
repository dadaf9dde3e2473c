/** The shape of the files in `catalog/`, which `npm run catalog` mines from the provider and its bindings. */

export type Scalar = string | number | boolean;

/** One settable argument. Computed-only attributes are not arguments. */
export interface Argument {
  /** The property's name in the bindings. */
  readonly prop: string;
  /** `raw` is what the bindings leave untyped: its keys stay in snake_case. */
  readonly kind: "string" | "number" | "boolean" | "block" | "raw";
  /** Absent where the bindings take one value, as they do for most blocks of at most one item. */
  readonly collection?: "list" | "set" | "map";
  readonly fields?: Arguments;
  /** A block that the schema types as an object attribute, where Terraform wants every key present. */
  readonly objectAttribute?: true;
  readonly required?: true;
  /** Optional and computed: leaving it out keeps whatever AWS holds. */
  readonly computed?: true;
  readonly sensitive?: true;
  readonly writeOnly?: true;
  readonly deprecated?: true;
  /** The value that leaving the argument out is known to give. */
  readonly default?: Scalar;
  readonly enum?: readonly string[];
  readonly caseInsensitive?: true;
  readonly min?: number;
  readonly max?: number;
  /** Sibling arguments that may not be set with this one. Symmetric. */
  readonly conflicts?: readonly string[];
  /** Sibling arguments that must be set with this one. */
  readonly requires?: readonly string[];
  /** It belongs to a group of siblings of which at least one must be set; this lists the whole group. */
  readonly oneOf?: readonly string[];
}

/** Keyed by the provider's snake_case name. */
export type Arguments = Readonly<Record<string, Argument>>;

export interface TypeSchema {
  /** The folder under the bindings' `lib/`. */
  readonly module: string;
  readonly className: string;
  readonly importable: boolean;
  /** Built on the plugin framework, which tells null from a zero value. */
  readonly framework?: true;
  readonly arguments: Arguments;
  /** Top-level string and number attributes, from snake_case name to the class's getter. */
  readonly getters: Readonly<Record<string, string>>;
}

/** `catalog/<first word of the type after aws_>.json` */
export type CatalogFile = Readonly<Record<string, TypeSchema>>;
