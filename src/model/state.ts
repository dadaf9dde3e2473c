/** An object's attributes as the provider holds them. `null` is what it did not read. */
export type State = Readonly<Record<string, unknown>>;

export function isState(value: unknown): value is State {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The items of a list attribute, or none. */
export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Whether a value is null, a zero value, or a list or block that holds only such values. */
export function isBlank(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).every(isBlank) : !value;
}

/** The result of having the provider read one import id. */
export type Reading =
  | { readonly kind: "read"; readonly state: State }
  | { readonly kind: "missing" }
  /** `isPassing`: the cause lies with the credentials or the network, not with the object. */
  | { readonly kind: "failed"; readonly reason: string; readonly isPassing: boolean };

/** The comment on an `ignoreChanges` for an argument that stays null after import. */
export const neverRead = "The provider does not read this from AWS.";

export const maxStateMegabytes = 256;
