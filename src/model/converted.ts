import type { Guard } from "./formula";
import type { Block, Imported, Value, ValueType } from "./value";

/** Where something stands in a template. */
export interface Place {
  /** Such as `Resources.Web.Properties.Tags[0]`. */
  readonly path: string;
  readonly line: number;
}

/** Something to tell the user about a place in the template. */
export interface Remark extends Place {
  readonly reason: string;
}

export interface Prop {
  readonly variable: string;
  readonly type: ValueType;
  readonly members?: readonly string[] | undefined;
  readonly description?: string | undefined;
  /** The template's default. */
  readonly fallback?: Value | undefined;
  /** What main.ts passes. */
  readonly given?: Value | undefined;
  /** Set where `given` reads this environment variable, and nothing stands in for it. */
  readonly awaits?: string | undefined;
  /** For a parameter that could hold a secret: each of its values that the code would show. */
  readonly parameter?: { readonly logicalId: string; readonly texts: readonly string[] } | undefined;
}

export interface ConvertedResource {
  readonly kind: "resource";
  readonly type: string;
  readonly address: string;
  readonly config: Block;
  /** The variables of what must exist first. */
  readonly dependsOn: readonly Value[];
  readonly holdsData?: true | undefined;
  /** Arguments that AWS decides, with the reason for each. */
  readonly ignore: Readonly<Record<string, string>>;
  readonly logicalId: string;
}

/** A data source, a local, a variable or an output. */
export interface OtherConstruct {
  readonly kind: "construct";
  readonly className: Imported;
  readonly id: string;
  readonly argument: Value;
}

/** A `mapping` stands outside the class. A `comment` is all that is left of what could not be converted. */
type Content =
  | ConvertedResource
  | OtherConstruct
  | { readonly kind: "constant" | "mapping"; readonly value: Value; readonly logicalId: string }
  | { readonly kind: "comment" };

/** A reference's target is a statement's or a prop's variable. One without a variable is always written. */
export type Statement = Content & {
  readonly variable?: string | undefined;
  readonly guards: readonly Guard[];
  readonly gaps: readonly Remark[];
};

export interface ConvertedStack {
  readonly name: string;
  readonly description: string | undefined;
  readonly props: readonly Prop[];
  /** Each after what it refers to. */
  readonly statements: readonly Statement[];
  /** The provider's arguments, in the bindings' names. */
  readonly provider: Block;
  /** What could not be converted. */
  readonly gaps: readonly Remark[];
  /** What was converted and behaves differently. */
  readonly notes: readonly Remark[];
  /** Values that stay out of the code, by name. */
  readonly secrets: ReadonlyMap<string, string>;
  /** The variables that each `Fn::Sub` defines, since their names are gone from the statements. */
  readonly substitutions: readonly (readonly [name: string, value: Value])[];
  /** Inline code, from its path in the project to its text. */
  readonly files: ReadonlyMap<string, string>;
}

/** The constructor's parameter that gives `AWS::StackName`. */
export const stackNameVariable = "stackName";

/** Stands in inline code for a value that is filled in at synthesis. */
export function hiddenMarker(name: string): string {
  return `{{hidden:${name}}}`;
}

/** The helpers of a converted project, by the module that holds each. */
export const helperModules = {
  arnOfKey: "/lib/keys",
  cidr: "/lib/cidr",
  created: "/lib/conditions",
  findInMap: "/lib/mappings",
  findListInMap: "/lib/mappings",
  inlinePackage: "/lib/packages",
  itemAt: "/lib/lists",
  lowerCase: "/lib/stored-forms",
  madeUpName: "/lib/names",
  networkAddress: "/lib/stored-forms",
  selectItem: "/lib/lists",
  oneOf: "/lib/one-of",
  supplied: "/lib/supplied",
  suppliedText: "/lib/supplied",
  toBoolean: "/lib/scalars",
  toNumber: "/lib/scalars",
  deferred: "/lib/enums",
} as const;

/** Every value that a statement's code holds. */
export function valuesOf(statement: Statement): Value[] {
  const conditions = statement.guards.map(({ condition }) => condition);
  switch (statement.kind) {
    case "resource":
      return [...conditions, statement.config, ...statement.dependsOn];
    case "construct":
      return [...conditions, statement.argument];
    case "comment":
      return [];
    default:
      return [...conditions, statement.value];
  }
}
