/** The shape of the files in `catalog/aws/`, which `npm run catalog` mines from the provider and its bindings. */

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
  readonly minBytes?: number;
  readonly maxBytes?: number;
  readonly maxCharacters?: number;
  /** A regular expression for the flags `su` that a text must match. */
  readonly pattern?: string;
  readonly format?: "arn" | "json" | "cidr";
  /** A CIDR block must be the address of its network, with no host bits. */
  readonly network?: true;
  /** The fewest items that it may have, if it is set. */
  readonly minItems?: number;
  readonly maxItems?: number;
  /** Sibling arguments that may not be set with this one. Symmetric. */
  readonly conflicts?: readonly string[];
  /** Sibling arguments that must be set with this one. */
  readonly requires?: readonly string[];
  /** A group of sibling arguments, this one included, of which at least one must be set. */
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

/** `catalog/aws/<provider version>/<first word of the type after aws_>.json` */
export type CatalogFile = Readonly<Record<string, TypeSchema>>;

/** The resource types of one version of the provider. */
export interface Catalog {
  readonly providerVersion: string;
  readonly types: ReadonlySet<string>;
  /** Throws for a type that is not among `types`. */
  schemaOf(type: string): TypeSchema;
}

/** Something of one type, with the catalog that describes the type. */
export interface Typed {
  readonly type: string;
  readonly catalog: Catalog;
}

export function schemaOf({ type, catalog }: Typed): TypeSchema {
  return catalog.schemaOf(type);
}

/** The argument at a dotted snake_case path. */
export function argumentAt(subject: Typed, path: string): Argument | undefined {
  let fields: Arguments | undefined = schemaOf(subject).arguments;
  if (!path.includes(".")) return fields[path];
  let argument: Argument | undefined;
  for (const name of path.split(".")) {
    argument = fields?.[name];
    fields = argument?.fields;
  }
  return argument;
}

/** Gives a function that tells whether a type has the argument at a path. */
export function hasArgumentOf(subject: Typed): (path: string) => boolean {
  return (path) => argumentAt(subject, path) !== undefined;
}

const byProp = new WeakMap<Arguments, Map<string, [string, Argument]>>();

/** The name and schema of the argument that the bindings call `prop`. */
export function argumentForProp(fields: Arguments, prop: string): [name: string, argument: Argument] {
  const index = byProp.get(fields) ?? new Map(Object.entries(fields).map((entry) => [entry[1].prop, entry]));
  byProp.set(fields, index);
  const found = index.get(prop);
  if (!found) throw new Error(`The catalog has no argument ${prop}`);
  return found;
}
