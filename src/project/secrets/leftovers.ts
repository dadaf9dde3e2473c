import { templateText } from "../../code/template-text";
import { groupBy } from "../../model/collections";
import { isFrozen, stackPath, type Placed } from "../../model/project";
import { extractLongText } from "../../shape/long-text";
import { CopyFinder } from "../../shape/secrets/copies";
import { placeOf, type HiddenProject } from "../../shape/secrets/hide-project";
import type { Folder } from "../folder/folder";
import { manifestFile } from "../manifest/manifest";

/** A file that holds hidden values, and that this tool may not or cannot change. */
export interface StillHeld {
  readonly path: string;
  readonly names: readonly string[];
}

interface Leftovers {
  readonly stillHeld: readonly StillHeld[];
  /** Files that were last written with a value in the clear, and are not written now. */
  readonly outdated: readonly string[];
  /** The outdated files that nothing reads any more. */
  readonly unused: readonly string[];
}

/** Finds where hidden values remain once the unedited files have been written. */
export function leftovers(folder: Folder, { project, moved, distinctive }: HiddenProject): Leftovers {
  const movedFrom = groupBy(moved, ({ resource }) => placeOf(resource));
  const current = new Set(project.resources.filter((one) => movedFrom.has(placeOf(one))).flatMap(textFilesOf));
  const edited =
    distinctive.length + moved.length > 0
      ? [...folder.hashes.keys()].filter((path) => folder.stateOf(path) === "edited")
      : [];
  const texts = new Map(edited.map((path) => [path, folder.textOf(path)]));
  const suspects = new Map(edited.map((path): [string, (readonly [string, string])[]] => [path, []]));
  const outdated = new Set<string>();
  const unused: string[] = [];
  const inIds: StillHeld[] = [];

  for (const resource of folder.project.resources) {
    const own = (movedFrom.get(placeOf(resource)) ?? []).map(({ name, value }) => [name, value] as const);
    if (own.length === 0) continue;
    const module = stackPath(resource.stack, resource.file);
    suspects.get(module)?.push(...own);
    if (isFrozen(resource.file, (file) => folder.stateOf(stackPath(resource.stack, file)))) outdated.add(module);
    for (const path of textFilesOf(resource).filter((path) => ["pristine", "edited"].includes(folder.stateOf(path)))) {
      const isPristine = folder.stateOf(path) === "pristine";
      if (isPristine && current.has(path)) continue;
      outdated.add(path);
      if (isPristine && ![...texts.values()].some((text) => text.includes(path))) unused.push(path);
      else {
        texts.set(path, folder.textOf(path));
        suspects.set(path, own);
      }
    }
    const names = own.flatMap(([name, value]) =>
      new CopyFinder([value]).spans(resource.importId).length > 0 ? name : [],
    );
    const holders = [manifestFile, ...(resource.importFile ? [stackPath(resource.stack, resource.importFile)] : [])];
    if (names.length > 0) inIds.push(...holders.map((path) => ({ path, names })));
  }

  const inFiles = [...suspects].flatMap(([path, own]) => {
    const names = namesFound(texts.get(path) ?? "", [...distinctive, ...own]);
    return names.length > 0 ? { path, names } : [];
  });
  return { stillHeld: [...inFiles, ...inIds], outdated: [...outdated], unused };
}

function textFilesOf(resource: Placed): string[] {
  const files = new Map<string, string>();
  extractLongText(resource, files);
  return [...files.keys()];
}

function namesFound(text: string, entries: readonly (readonly [string, string])[]): string[] {
  const inCode = (value: string): string => JSON.stringify(templateText(value)).slice(1, -1);
  // Search for the quoted form too, so that even a very short value is long enough to search for.
  const forms = entries.flatMap(([name, value]) =>
    [value, inCode(value), `"${inCode(value)}"`].map((form) => ({ name, form })),
  );
  const found = new Set(
    new CopyFinder(forms.map(({ form }) => form)).spans(text).map(({ start, end }) => text.slice(start, end)),
  );
  return [...new Set(forms.filter(({ form }) => found.has(form)).map(({ name }) => name))].sort();
}
