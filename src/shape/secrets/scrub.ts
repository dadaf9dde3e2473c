import type { Correction } from "../../model/correction";
import { argumentOf, notesOf, withoutIndexes } from "../../model/omission";
import { type Placed, type Project } from "../../model/project";
import { keyOf } from "../../model/resource";
import { block, type Value } from "../../model/value";
import { mapSites } from "../../model/walk";
import { masked, type CopyFinder } from "./copies";
import { isHidden } from "./hidden-value";
import { judge } from "./judge";
import { shapeSpans } from "./shapes";

export const hiddenMark = "(sensitive)";

export interface Scrubbing {
  readonly copies: CopyFinder;
  /** The values that the user chose to hide in this resource. */
  readonly chosenIn: (resource: Placed) => readonly string[];
}

/** Takes hidden values out of all that a project stores besides its configs. */
export function scrubbed(project: Project, { copies, chosenIn }: Scrubbing): Project {
  const mask = (text: string): string => masked(text, copies.spans(text), hiddenMark);
  // Errors quote what AWS or the provider refused, which may be a value that no config holds.
  const maskError = (text: string): string =>
    masked(text, [...copies.spans(text), ...shapeSpans(text, false)], hiddenMark);
  const types = new Map(project.resources.map((resource) => [keyOf(resource), resource.type]));

  const resources = project.resources.map((resource): Placed => {
    const chosen = chosenIn(resource);
    const isSafe = (text = ""): boolean =>
      text === resource.importId || !(chosen.includes(text) || copies.spans(text).length > 0);
    const { name, exposes, notes, omissions } = resource;
    if ([name, ...Object.values(exposes), ...notesOf(resource)].every(isSafe)) return resource;
    return {
      ...resource,
      name: isSafe(name) ? name : undefined,
      exposes: Object.fromEntries(Object.entries(exposes).filter(([, value]) => isSafe(value))),
      notes: notes?.map(mask),
      omissions: omissions?.map((one) => ("reason" in one ? { ...one, reason: mask(one.reason) } : one)),
    };
  });

  /** A correction's value is only compared, and there a secret's name stands for any text. */
  const withoutText = (type: string, argument: string, value: Value): Value => {
    const config = mapSites(block({ [argument]: value }), ({ value: text, at }) => {
      if (typeof text === "number") return text;
      const position = argument ? at : { ...at, argument: at.argument.slice(1) };
      const isSecret =
        isHidden(text) ||
        copies.spans(text).length > 0 ||
        judge({ type, catalog: project.catalog }, text, position).parts.some((part) => typeof part !== "string");
      return isSecret ? { kind: "secret", name: hiddenMark } : text;
    });
    return config.fields[argument] ?? value;
  };
  const corrections = project.corrections.map((correction): Correction => {
    const type = types.get(correction.key) ?? correction.key.split("/")[2] ?? "";
    if (correction.kind === "dropped")
      return { ...correction, value: withoutText(type, withoutIndexes(correction.argument), correction.value) };
    if (correction.kind === "disputed")
      return { ...correction, value: withoutText(type, argumentOf(correction.argument), correction.value) };
    if (correction.kind !== "excluded") return correction;
    const value = correction.value && withoutText(type, "", correction.value);
    return { ...correction, reason: maskError(correction.reason), value };
  });

  return {
    ...project,
    resources,
    corrections,
    ledger: project.ledger.map((entry) =>
      entry.status === "skipped" ? entry : { ...entry, reason: maskError(entry.reason) },
    ),
  };
}
