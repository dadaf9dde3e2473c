import type { Target } from "../../catalog/cloudformation";
import type { Guard } from "../../model/choice";
import { expression, isDeferred, typed, variable } from "../../model/expression";
import { helperCall, typeOf } from "./coerce";
import type { Each } from "./loops";
import type { Paths } from "./paths";
import type { StackBuilder } from "./stack-builder";
import { endsOf, entry, itemsOf, leaf, textOf, type Solid, type Term } from "./term";

export interface Occurrence {
  readonly source: Solid | undefined;
  readonly guards: readonly Guard[];
}

/** The Terraform resources that the target makes: the properties of each, and the conditions under which it exists. */
export function occurrencesOf(target: Target, paths: Paths, properties: Term, known: readonly Guard[]): Occurrence[] {
  const { from, when, unless, suffix } = target;
  const where = (all: readonly (readonly Guard[])[], path: string | undefined, isSet: boolean): (readonly Guard[])[] =>
    all.flatMap((guards) => {
      const ends = path === undefined ? [] : endsOf(paths.follow(properties, path), guards);
      const fitting = ends.filter(({ end }) => Boolean(end) === isSet);
      return fitting.length === ends.length ? [guards] : fitting.map((one) => one.guards);
    });
  const allowed = where(where([known], when, true), unless, false);
  const term = paths.follow(properties, from ?? ".");
  return allowed
    .flatMap((guards) => endsOf(term, guards))
    .flatMap(({ end, guards }) => (suffix ? itemsOf(end).flatMap((item) => endsOf(item, guards)) : [{ end, guards }]))
    .filter(({ end }) => end ?? !suffix)
    .map(({ end, guards }) => ({ source: end, guards }));
}

/** A list that only the code knows, such as a parameter's, gives one resource in a loop over it. */
export function perListItem(occurrence: Occurrence, { suffix }: Target, paths: Paths, stack: StackBuilder): Occurrence {
  const { source, guards } = occurrence;
  if (!suffix || source?.kind !== "leaf" || typeOf(source.value) !== "list" || isDeferred(source.value))
    return occurrence;
  paths.use(source);
  const { variable: item } = stack.names.claim(`${suffix} item`, "item");
  const value = typed("string", variable(item));
  const key = helperCall("string", "alphanumeric", value);
  const each: Each = { ...expression("as", [source.value]), identifier: "", item, key };
  return { source: leaf(source.at, value), guards: [...guards, { condition: each, holds: true }] };
}

/** A word from a list's item to name its resource after. */
export function labelOf(item: Term | undefined): string | undefined {
  const labels = [item, ...["PolicyName", "Id", "StatusCode", "FromPort"].map((key) => entry(item, key))].map(textOf);
  return labels
    .find((label) => label && label !== "-1" && label !== "0")
    ?.split("/")
    .at(-1);
}
