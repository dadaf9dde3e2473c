export type Scalar = string | number | boolean;

/** Keyed by the provider's snake_case argument names. */
export interface Block {
  readonly kind: "block";
  readonly fields: Readonly<Record<string, Value>>;
}

/** Keyed by the user's own text, which is never renamed. */
export interface MapValue {
  readonly kind: "map";
  readonly entries: readonly (readonly [string, Value])[];
}

/** A string argument that holds JSON, written as an object. */
interface JsonDocument {
  readonly kind: "json";
  readonly document: Value;
  readonly indent?: number;
}

/** An attribute of the resource with this key, or the resource itself. */
export interface Reference {
  readonly kind: "reference";
  readonly target: string;
  readonly attribute?: string;
}

export interface Template {
  readonly kind: "template";
  readonly parts: readonly (string | Reference)[];
}

/** An entry of the project's secrets file: its name, never its value. */
export interface Secret {
  readonly kind: "secret";
  readonly name: string;
  /** It stands for a number, not a string. */
  readonly isNumber?: true;
}

/** A text of which only some parts are hidden. */
export interface Redacted {
  readonly kind: "redacted";
  readonly parts: readonly (string | Secret)[];
  /** The argument takes the text in base64. */
  readonly base64?: true;
}

/** The text of a file in the project. */
export interface FileText {
  readonly kind: "file";
  readonly path: string;
  readonly base64: boolean;
  /** The file has placeholders that name entries of the secrets file. */
  readonly hasBlanks?: true;
}

/** The path of a code package in the project. */
export interface Archive {
  readonly kind: "archive";
  readonly path: string;
}

/** A value that the normaliser must keep although it is empty or a default. The normaliser unwraps it. */
export interface Kept {
  readonly kind: "kept";
  readonly value: Value;
}

/** `list` is an array of strings. A `listToken` stands for a list whose items only Terraform knows. */
export type ValueType = "string" | "number" | "boolean" | "list" | "listToken";

/** What an expression does with its operands. */
export type Operator =
  | "as" // gives its one operand a type
  | "call" // the callee, then the arguments
  | "new" // the class, then the arguments
  | "resource" // creates a resource of the type `name` from a scope, an id and a block
  | "member" // reads the property `name` of its operand
  | "index" // the holder, then the key
  | "lambda" // the parameters, then the result
  | "steps" // a lambda's body, which gives `name` the first operand's value, runs the others, and returns `name`
  | "object" // entries, whose keys may be computed
  | "entry" // the key, then the value
  | "verbatim" // the text `name`, which is not escaped for Terraform
  | "comment" // its operand, below the comment `name`
  | "spread" // stands for the items of its operand or, as the value of a map's entry, for its entries
  | "table" // its map, with an entry on each line
  | "inJson" // its operand, written as it would be inside a JSON document
  | "inArgument" // its first operand, written as the argument of the type `name` that the second names
  | "satisfies" // the value, then its type
  | "generic" // the type, then its type arguments
  | "union" // the type that has the operands as its members
  | "list" // the type of a list of its operand
  | "typed" // a lambda's parameter, then its type
  | "typeof"
  | "!"
  | "==="
  | "!=="
  | "&&"
  | "||";

/** A value that the generated code computes when the project is synthesized. expression.ts builds these. */
export interface Expression {
  readonly kind: "expression";
  readonly operator: Operator;
  readonly name?: string | undefined;
  readonly operands: readonly Value[];
  readonly type?: ValueType;
  /** It holds a token, so only Terraform knows the value. */
  readonly deferred?: boolean;
  /** Every value that its TypeScript type admits. */
  readonly members?: readonly string[] | undefined;
}

/** A constant or a parameter of the generated code. */
export interface Variable {
  readonly kind: "variable";
  readonly name: string;
}

/** A name that the code imports. A module that starts with `/` is a file of the project. A global has no module. */
export interface Imported {
  readonly kind: "imported";
  readonly module?: string;
  readonly name: string;
  /** It is the module's default export. */
  readonly isDefault?: true;
}

/** A conditional value. A branch that is `null` leaves out the argument, entry or item. */
export interface Choice {
  readonly kind: "choice";
  readonly condition: Value;
  readonly whenTrue: Value;
  readonly whenFalse: Value;
}

/** Strings and computed values, one after another. */
interface Concatenation {
  readonly kind: "concatenation";
  readonly parts: readonly Value[];
}

type Computed = Expression | Variable | Imported | Choice | Concatenation;

type Tagged =
  Block | MapValue | JsonDocument | Reference | Template | Secret | Redacted | FileText | Archive | Kept | Computed;

export type Value = Scalar | null | Value[] | Tagged;

export function is<Kind extends Tagged["kind"]>(
  value: Value | undefined,
  kind: Kind,
): value is Extract<Tagged, { kind: Kind }> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && value.kind === kind;
}

export function block(fields: Readonly<Record<string, Value>>): Block {
  return { kind: "block", fields };
}

/** A block's field or a map's entry. */
export function member(value: Value | undefined, key: string): Value | undefined {
  if (is(value, "block")) return Object.hasOwn(value.fields, key) ? value.fields[key] : undefined;
  return is(value, "map") ? value.entries.find(([name]) => name === key)?.[1] : undefined;
}

export function map(entries: MapValue["entries"]): MapValue {
  return { kind: "map", entries };
}

/** Plain data, such as parsed JSON, with its objects as maps. */
export function fromPlain(data: unknown): Value {
  if (Array.isArray(data)) return data.map(fromPlain);
  if (typeof data === "string" || typeof data === "number" || typeof data === "boolean") return data;
  if (typeof data !== "object" || data === null) return null;
  const entries = Object.entries(data).filter(([, item]) => item !== undefined);
  return map(entries.map(([key, item]) => [key, fromPlain(item)]));
}
