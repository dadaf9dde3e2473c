import { stackPath } from "../../model/project";
import { CopyFinder } from "../../shape/secrets/copies";
import type { HiddenProject } from "../../shape/secrets/hide-project";
import { manifestFile } from "../manifest/manifest";
import type { FileMerge } from "../merge/merge-files";
import { formsInCode } from "../merge/shown-diff";

/** A file that holds hidden values, and that this tool may not or cannot change. */
export interface StillHeld {
  readonly path: string;
  readonly names: readonly string[];
}

type Entries = readonly (readonly [name: string, value: string])[];

/** Finds where hidden values remain once the merge is written. */
export function leftovers(merge: FileMerge, { moved, distinctive }: HiddenProject): StillHeld[] {
  if (distinctive.length + moved.length === 0) return [];
  const { edits, generated } = merge;
  const movedEntries = moved.map(({ name, value }) => [name, value] as const);
  const [findAny, findMoved] = [finder(distinctive), finder(movedEntries)];
  const inFiles = [...edits.bases].flatMap(([path, base]) => {
    const location = edits.locationOf(path);
    const text = merge.textAt(location);
    if (text === undefined || text === generated.get(path) || /^(aws|lib)\//.test(path)) return [];
    // A value such as "admin" may stand anywhere, so it counts only in a file that it was to leave.
    const [before, after] = [findMoved(base), findMoved(generated.get(path) ?? "")];
    const leaving = findMoved(text).filter((name) => before.includes(name) && !after.includes(name));
    const names = [...new Set([...findAny(text), ...leaving])].sort();
    return names.length > 0 ? { path: location, names } : [];
  });
  const inIds = moved.flatMap(({ name, value, resource: { importId, importFile, stack } }) => {
    if (new CopyFinder([value]).spans(importId).length === 0) return [];
    return [manifestFile, ...(importFile ? [stackPath(stack, importFile)] : [])].map((path) => ({
      path,
      names: [name],
    }));
  });
  return [...inFiles, ...inIds];
}

/** Gives a function that names the entries whose values a text holds. */
function finder(entries: Entries): (text: string) => string[] {
  const forms = entries.flatMap(([name, value]) => formsInCode(value).map((form) => ({ name, form })));
  const copies = new CopyFinder(forms.map(({ form }) => form));
  return (text) => {
    const found = new Set(copies.spans(text).map(({ start, end }) => text.slice(start, end)));
    return found.size > 0 ? forms.flatMap(({ name, form }) => (found.has(form) ? name : [])) : [];
  };
}
