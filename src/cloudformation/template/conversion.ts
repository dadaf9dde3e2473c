import type { Guard } from "../../model/choice";
import type { Typed } from "../../model/schema";
import type { Block, Imported, Value, ValueType } from "../../model/value";

/** Where something stands in a template. */
export interface Place {
  /** Such as `Resources.Web.Properties.Tags[0]`. */
  readonly path: string;
  readonly line: number;
}

export type RemarkCode =
  | "unknown-section"
  | "needs-transform"
  | "custom-resource"
  | "unsupported-type"
  | "unsupported-property"
  | "unsupported-attribute"
  | "unsupported-function"
  | "unsupported-value"
  | "unresolved-reference"
  | "undecidable-condition"
  | "conflicting-arguments"
  | "missing-argument"
  | "unchecked-rules"
  | "plain-output";

/** Something to tell the user about a place in the template. */
export interface Remark extends Place {
  readonly code: RemarkCode;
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
  /** The environment variable that `given` reads, if the user has yet to supply its value. */
  readonly awaits?: string | undefined;
  /** For a parameter that could hold a secret: each of its values that the code would show. */
  readonly parameter?: { readonly logicalId: string; readonly texts: readonly string[] } | undefined;
}

export interface ConvertedResource extends Typed {
  readonly kind: "resource";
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

/** A part of the stack, with the conditions under which it exists. One with a variable is dropped if nothing uses it. */
export type Declaration = Content & {
  readonly variable?: string | undefined;
  readonly guards: readonly Guard[];
  readonly gaps: readonly Remark[];
};

export interface ConvertedStack {
  readonly name: string;
  readonly description: string | undefined;
  readonly props: readonly Prop[];
  /** Each after what it refers to. */
  readonly declarations: readonly Declaration[];
  /** The provider's arguments, in the bindings' names. */
  readonly provider: Block;
  /** What could not be converted. */
  readonly gaps: readonly Remark[];
  /** What was converted and behaves differently. */
  readonly notes: readonly Remark[];
  /** Values that stay out of the code, by name. */
  readonly secrets: ReadonlyMap<string, string>;
  /** The variables that each `Fn::Sub` defines, since their names are gone from the declarations. */
  readonly substitutions: readonly (readonly [name: string, value: Value])[];
  /** Inline code, from its path in the project to its text. */
  readonly files: ReadonlyMap<string, string>;
}

/** The constructor's parameter that gives `AWS::StackName`. */
export const stackNameVariable = "stackName";

/** Every value that a declaration's code holds. */
export function valuesOf(declaration: Declaration): Value[] {
  const conditions = declaration.guards.map(({ condition }) => condition);
  switch (declaration.kind) {
    case "resource":
      return [...conditions, declaration.config, ...declaration.dependsOn];
    case "construct":
      return [...conditions, declaration.argument];
    case "comment":
      return [];
    default:
      return [...conditions, declaration.value];
  }
}
