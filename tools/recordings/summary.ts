import { groupBy, sortedBy } from "../../src/model/collections";
import { isPlanned, type Outcome } from "./outcome";
import { derivedTypes } from "./stand-ins";

/** One line for each cause of a plan that is not clean, and the totals. */
export function summary(outcomes: readonly Outcome[]): string {
  const planned = outcomes.filter(isPlanned);
  const dirty = planned.filter(({ kind }) => kind !== "clean");
  const causes = groupBy(dirty, ({ type, kind, cause }) => `${type} ${kind}: ${cause.replace(/\s+/g, " ")}`);
  const counts = sortedBy([...groupBy(outcomes, ({ kind }) => kind)], ([kind]) => kind);
  return [
    ...sortedBy([...causes], ([cause]) => cause).map(([cause, { length }]) => `${length} ${cause}`),
    `${planned.length} resources of ${new Set(planned.map(({ type }) => type)).size} types were planned.`,
    counts.map(([kind, { length }]) => `${length} ${kind}`).join(", "),
  ].join("\n");
}

/** For each type, how many objects planned clean on a reply that was recorded of them. */
export function proofsIn(outcomes: readonly Outcome[]): [type: string, objects: number][] {
  const proven = outcomes.filter(
    ({ type, kind, recorded = [] }) => kind === "clean" && recorded.length > 0 && !derivedTypes.test(type),
  );
  return [...groupBy(proven, ({ type }) => type)].map(([type, { length }]) => [type, length]);
}
