import type { Value } from "./value";

/**
 * A change that `verify --fix` made to the resource with this key. It stores no live value beyond those in the code, so
 * a later import asks the provider again. A stored `value` has names in place of secrets, as in the manifest.
 */
export type Correction = { readonly key: string } &
  /** The argument takes the provider's reading; with `verbatim`, even if that looks like a default. */
  (
    | { readonly kind: "live"; readonly argument: string; readonly verbatim?: true }
    /** The provider never reads this path. */
    | { readonly kind: "ignored"; readonly argument: string }
    /** The provider rejects this value at this dotted path. */
    | { readonly kind: "dropped"; readonly argument: string; readonly value: Value }
    /** The provider plans a change at this path while its top-level argument has this value, which is the best there is. */
    | { readonly kind: "disputed"; readonly argument: string; readonly value: Value }
    /** The provider cannot import the object or, with `value`, rejects that config. */
    | { readonly kind: "excluded"; readonly reason: string; readonly value?: Value }
  );

export function describeCorrection(correction: Correction): string {
  switch (correction.kind) {
    case "live":
      return `${correction.argument} takes the value that the provider reads`;
    case "ignored":
      return `${correction.argument} is ignored, since the provider does not read it`;
    case "dropped":
      return `${correction.argument} is left out, since the provider rejects it`;
    case "disputed":
      return `${correction.argument} is ignored, since no value in the code makes the provider plan what it reads`;
    case "excluded":
      return `it is left out of the code: ${correction.reason}`;
  }
}
