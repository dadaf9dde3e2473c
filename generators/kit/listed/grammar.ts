/** Text with placeholders, such as `{parent.Id}/{Arn|last}`. docs/adding-a-listed-type.md has the grammar. */
export type Template = string;

type Scalar = string | number | boolean;

/** A field that holds several values passes if any of them does. Text to compare with is a template. */
export type Condition =
  | { readonly field: string; readonly equals: Scalar | readonly Scalar[] }
  | { readonly field: string; readonly differs: Scalar | readonly Scalar[] }
  | { readonly field: string; readonly prefix: Template | readonly Template[] }
  | { readonly field: string; readonly pattern: RegExp }
  | { readonly present: string }
  | { readonly absent: string }
  | { readonly all: readonly Condition[] }
  | { readonly any: readonly Condition[] }
  | { readonly not: Condition };
