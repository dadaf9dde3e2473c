import { posix } from "node:path";
import { groupBy } from "../../model/collections";
import type { KeptPlacesOf } from "../../model/creation-key";
import type { Edits } from "./edits";
import { creationKeyOf, descendants, parseSource } from "./syntax";

/** Folded code moves to other files as it grows or shrinks. That would leave the user's edits behind, so edited files keep theirs. */
export function keptPlaces(edits: Edits): KeptPlacesOf {
  const byFolder = groupBy([...edits.bases.keys()], posix.dirname);
  const isKept = (path: string): boolean => ["edited", "deleted"].includes(edits.stateOf(path));
  return (classFile, folder) => {
    const paths = [...new Set([classFile, ...(byFolder.get(folder) ?? [])])].filter(
      (path) => edits.bases.has(path) && !/\/imports(-\d+)?\.ts$/.test(path),
    );
    const written = (paths.some(isKept) ? paths : []).flatMap((path) => {
      const source = parseSource(path, edits.bases.get(path) ?? "");
      const keys = source ? descendants(source.root).flatMap((node) => creationKeyOf(node) ?? []) : [];
      return [...new Set(keys)].map((key) => ({ key, path }));
    });
    return new Map(
      [...groupBy(written, ({ key }) => key)].flatMap(([key, [only, another]]) => {
        if (!only || another || !isKept(only.path)) return [];
        // A file that grew too long was numbered, and will be again.
        const file = posix.basename(only.path).replace(/(-\d+)?\.ts$/, "");
        return [[key, only.path === classFile ? undefined : file] as const];
      }),
    );
  };
}
