import type { Value } from "./value";

/** A union of names and literals, or a list of such. */
export interface Type {
  readonly oneOf: readonly Value[];
  readonly isList?: boolean;
}

/** A variable, or the properties to take out of an object, each with its default. */
export type Binding = string | readonly { readonly name: string; readonly fallback?: Value | undefined }[];

export interface Parameter {
  readonly binding: Binding;
  readonly type: Type;
}

export interface Member {
  readonly name: string;
  readonly type: Type;
  readonly isOptional?: boolean;
  readonly isReadonly?: boolean;
  readonly description?: string | undefined;
}

interface Routine {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly body: readonly Statement[];
}

/** A file of generated code is a list of statements. The printer adds the imports. */
export type Statement = {
  readonly exported?: "export" | "export default";
  /** Becomes a documentation comment. */
  readonly description?: string | undefined;
} & (
  | { readonly kind: "run" | "return"; readonly value: Value }
  | { readonly kind: "const"; readonly binding: Binding; readonly type?: Type; readonly value: Value }
  | { readonly kind: "type"; readonly name: string; readonly value: Value }
  | { readonly kind: "let"; readonly name: string; readonly type: Type }
  | { readonly kind: "assign"; readonly name: string; readonly value: Value }
  | { readonly kind: "if"; readonly condition: Value; readonly body: readonly Statement[] }
  | { readonly kind: "for"; readonly binding: Binding; readonly list: Value; readonly body: readonly Statement[] }
  | ({ readonly kind: "function" } & Routine)
  // The parameters and the body are those of its constructor.
  | ({ readonly kind: "class"; readonly base: Value; readonly members?: readonly Member[] } & Routine)
  | { readonly kind: "interface"; readonly name: string; readonly members: readonly Member[] }
  | { readonly kind: "comment"; readonly text: string }
  // Statements with no blank line between them.
  | { readonly kind: "group"; readonly body: readonly Statement[] }
  | { readonly kind: "blank" }
);

export const blank: Statement = { kind: "blank" };
export const run = (value: Value): Statement => ({ kind: "run", value });
export const comment = (text: string): Statement => ({ kind: "comment", text });
export const group = (...body: Statement[]): Statement => ({ kind: "group", body });

/** Declares a constant or, with no binding, only evaluates the value. */
export function bind(binding: Binding | undefined, value: Value): Statement {
  return binding?.length ? { kind: "const", binding, value } : run(value);
}

export function parameter(binding: Binding, type: Value): Parameter {
  return { binding, type: { oneOf: [type] } };
}
