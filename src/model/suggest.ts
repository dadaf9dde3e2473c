import { closest, distance } from "fastest-levenshtein";
import { UsageError } from "./errors";

/** The error for a misspelt name, with the nearest known one if any is near. */
export function unknownName(what: string, name: string, known: readonly string[], remedy: string): UsageError {
  const typed = name.slice(0, 100);
  const nearest = closest(typed, known);
  const near = distance(typed, nearest) <= Math.max(2, typed.length / 3);
  return new UsageError(
    `Unknown ${what} ${JSON.stringify(typed)}. ${near ? `Did you mean "${nearest}"? ` : ""}${remedy}`,
  );
}
