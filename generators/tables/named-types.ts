import { typesBy, typesWith } from "./facts";

/** Other types under which a generator may list the same object. */
export const alsoListedAs = typesBy("sameAs");

/** Types for which the provider fetches a secret's value, and keeps it in the state. */
export const secretValueTypes: readonly string[] = typesWith("readsSecret");
