import type { Guard } from "../../model/choice";
import type { Typed } from "../../model/schema";
import type { Block, Imported, Value, ValueType } from "../../model/value";
import { camelCase, slug } from "../../model/words";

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
  | "broken-rule"
  | "undecidable-condition"
  | "conflicting-arguments"
  | "missing-argument"
  | "other-behaviour"
  | "unchecked-rules"
  | "fixed-parameter"
  | "needs-build"
  | "plain-output";

/** Something to tell the user about a place in the template. */
export interface Remark extends Place {
  readonly code: RemarkCode;
  readonly reason: string;
  /** The nested template that it is about. Absent for the template that was converted. */
  readonly file?: string;
}

export interface Prop {
  readonly variable: string;
  readonly type: ValueType;
  readonly members?: readonly string[] | undefined;
  readonly description?: string | undefined;
  /** The template's default. */
  readonly fallback?: Value | undefined;
  /** The code may not show that default, if the parameter is hidden. */
  readonly hasEmptyDefault?: boolean;
  /** What main.ts passes. */
  readonly given?: Value | undefined;
  /** The environment variable that `given` reads, if the user has yet to supply its value. */
  readonly awaits?: string | undefined;
  /** For a parameter that could hold a secret: each of its values that the code would show. */
  readonly parameter?: { readonly logicalId: string; readonly texts: readonly string[] } | undefined;
  /** The pseudo parameter that it stands for. */
  readonly pseudo?: string;
  /** Its value stays out of the code. */
  readonly isHidden?: boolean;
}

export interface ConvertedResource extends Typed {
  readonly kind: "resource";
  readonly address: string;
  readonly config: Block;
  /** The variables of what must exist first. */
  readonly dependsOn: readonly Value[];
  /** The variable of its provider, if that is not the stack's own. */
  readonly provider?: Value | undefined;
  readonly holdsData?: true | undefined;
  /** Settings of its lifecycle, which overrule `holdsData`. */
  readonly lifecycle?: Readonly<Record<string, Value>>;
  /** Arguments that AWS decides, with the reason for each. */
  readonly ignore: Readonly<Record<string, string>>;
  readonly logicalId: string;
}

/** A data source, a local, a variable, an output or a nested stack. */
export interface OtherConstruct {
  readonly kind: "construct";
  readonly className: Imported;
  readonly id: string;
  readonly argument: Value;
  /** For a nested stack: its content, and the variables of what must exist first. */
  readonly nested?: { readonly stack: ConvertedStack; readonly after: readonly Value[]; readonly logicalId: string };
  /** For an output of a nested stack: the field that takes its value. */
  readonly field?: string;
}

/** An output of a nested stack. */
export interface NestedOutput {
  readonly logicalId: string;
  readonly field: string;
  readonly isConditional: boolean;
  readonly isDeferred: boolean;
  readonly isSensitive: boolean;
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
  /** For a nested stack, the name of its class. */
  readonly name: string;
  readonly description: string | undefined;
  readonly props: readonly Prop[];
  /** Each after what it refers to. */
  readonly declarations: readonly Declaration[];
  readonly outputs: readonly NestedOutput[];
  /** The provider's arguments, in the bindings' names. */
  readonly provider: Block;
  /** What could not be converted, here and in the nested stacks. */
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

/** The class of a stack with this name. */
export function classNameOf(name: string): string {
  const words = camelCase(/^\W*\d/.test(name) ? `nested ${name}` : name)
    .replace(/Stack$|^stack$/, "")
    .replace(/^./, (letter) => letter.toUpperCase());
  // The generated files import classes with these names.
  return `${["Terraform", "Cloudformation"].includes(words) ? "Converted" : words}Stack`;
}

export function nestedModule({ name }: ConvertedStack): string {
  return `/constructs/${slug(name, Infinity).replaceAll("_", "-")}`;
}

/** The stack and all that it nests, each once. */
export function stacksIn(stack: ConvertedStack): ConvertedStack[] {
  const children = stack.declarations.flatMap((one) => (one.kind === "construct" && one.nested?.stack) || []);
  return [...new Set([stack, ...children.flatMap(stacksIn)])];
}

/** Every value that a declaration's code holds. */
export function valuesOf(declaration: Declaration): Value[] {
  const conditions = declaration.guards.map(({ condition }) => condition);
  switch (declaration.kind) {
    case "resource":
      return [
        ...conditions,
        declaration.config,
        ...declaration.dependsOn,
        declaration.provider ?? null,
        ...Object.values(declaration.lifecycle ?? {}),
      ];
    case "construct":
      return [...conditions, declaration.argument, ...(declaration.nested?.after ?? [])];
    case "comment":
      return [];
    default:
      return [...conditions, declaration.value];
  }
}
