import { posix } from "node:path";
import { stackOfPath } from "../../model/project";
import { filesUsedBy, importsIn, resolveModule } from "./imports";
import type { FileMerge } from "./merge-files";
import { exportedNames, newlyUnused, undeclaredNames } from "./names";
import { hasSyntax, parseSource } from "./syntax";

/** A reason why a merged project must not be written. */
export interface Fault {
  /** Absent if it may be any stack's. */
  readonly stack?: string;
  readonly reason: string;
  /** The constructs or addresses that it concerns, where that is known. */
  readonly ids?: readonly (string | undefined)[];
}

/** The faults that show in the merged text. This needs none of the project's packages. */
export function faultsInText(merge: FileMerge): Fault[] {
  const { folder, renames } = merge.edits;
  const origins = new Map([...renames].map(([path, location]) => [location, path]));
  const generatedAt = (location: string): string | undefined => merge.generated.get(origins.get(location) ?? location);
  const isGenerated = (location: string): boolean => merge.textAt(location) === generatedAt(location);
  const before = (location: string): string => (folder.hashOf(location) === undefined ? "" : folder.textOf(location));
  if (merge.changes.size === 0 || (merge.conflicts.length === 0 && !folder.hasEdits())) return [];

  const inMerged = [...merge.changes].flatMap(([location, text]) => {
    if (text === undefined || !hasSyntax(location) || isGenerated(location)) return [];
    const merged = parseSource(location, text);
    if (!merged) return { location, reason: `${location} would have a syntax error` };
    const sound = [before(location), generatedAt(location) ?? ""].flatMap((one) => parseSource(location, one) ?? []);
    const usual = new Set(sound.flatMap((source) => [...undeclaredNames(source)]));
    return [
      ...[...undeclaredNames(merged)]
        .filter((name) => !usual.has(name))
        .map((name) => ({
          location,
          reason: `${location} would use ${name}, which it does not have`,
        })),
      ...newlyUnused(merged, sound).map((name) => ({ location, reason: `${location} would not use its ${name}` })),
    ];
  });

  const inImports = merge.codeFiles().flatMap((location) => {
    const text = merge.textAt(location) ?? "";
    const isDoubtful = (target: string): boolean =>
      (merge.changes.has(location) || merge.changes.has(target)) &&
      (merge.generated.has(target) || merge.changes.has(target) || origins.has(target)) &&
      !(isGenerated(location) && isGenerated(target));
    const source = filesUsedBy(location, text).some(isDoubtful) ? parseSource(location, text) : undefined;
    return (source ? importsIn(source) : []).flatMap(({ children, lists }) => {
      const target = resolveModule(location, children.source?.name ?? "");
      if (!children.source?.name?.startsWith(".") || !isDoubtful(target)) return [];
      const module = parseSource(target, merge.textAt(target) ?? "");
      const exported = module && exportedNames(module);
      const names = (lists.specifiers ?? []).flatMap(({ type, name }) =>
        type === "ImportDefaultSpecifier" ? "default" : (name ?? []),
      );
      const absent = names.find((name) => exported?.includes(name) === false);
      return absent ? { location, reason: `${location} would import ${absent}, which ${target} does not export` } : [];
    });
  });
  return [...inMerged, ...inImports].map(({ location, reason }) => ({ stack: stackOfPath(location), reason }));
}

const typeImport = /^import type [^;]*;$/gm;

/** What counts as a fault where the project cannot be run, because only running it could show that it is harmless. */
export function doubtsIn({ conflicts, edits, generated, changes }: FileMerge): Fault[] {
  const unconfined = conflicts
    .filter(({ isConfined }) => !isConfined)
    .map(({ path, location, ids }) => ({
      stack: stackOfPath(path),
      ids,
      reason: `it depends on a conflict in ${location}`,
    }));
  // The user's own resources in a shared construct come and go with each use of it.
  const uses = (files: ReadonlyMap<string, string>, construct: string): string =>
    [...files]
      // A file that imports only its type does not make one.
      .flatMap(([path, text]) => (filesUsedBy(path, text.replace(typeImport, "")).includes(construct) ? path : []))
      // A construct's own files import the type of its props.
      .filter((path) => `${posix.dirname(path)}.ts` !== construct)
      .sort()
      .join();
  const rewired = [...edits.bases.keys()]
    .filter((path) => changes.size > 0 && path.startsWith("constructs/") && edits.isChanged(path))
    .filter((path) => uses(edits.bases, path) !== uses(generated, path))
    .map((path) => ({ reason: `you have changed ${path}, and other stacks would use it than do now` }));
  return [...unconfined, ...rewired];
}
