import type { Target } from "../../catalog/cloudformation";
import type { Guard } from "../../model/choice";
import type { Paths } from "./paths";
import { callOf, type Template } from "./template";
import { endsOf, entry, itemsOf, textOf, type Solid, type Term } from "./term";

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

/** Whether a resource of this type refers to `logicalId` in this property. */
export function isNamedBy(template: Template, logicalId: string, type: string, property: string): boolean {
  return [...template.resources.values()].some((other) => {
    const value = entry(entry(other, "Properties"), property);
    const name = textOf(itemsOf(value && callOf(value)?.argument)[0]);
    return textOf(entry(other, "Type")) === type && name?.split(".")[0] === logicalId;
  });
}

/** A word from a list's item to name its resource after. */
export function labelOf(item: Term | undefined): string | undefined {
  const labels = [item, ...["PolicyName", "Id", "StatusCode", "FromPort"].map((key) => entry(item, key))].map(textOf);
  return labels
    .find((label) => label && label !== "-1" && label !== "0")
    ?.split("/")
    .at(-1);
}
