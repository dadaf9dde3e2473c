import { relative, resolve, sep } from "node:path";
import { UsageError } from "../../model/errors";
import type { Edits } from "./edits";
import type { FileRules } from "./merge-files";

/** How the user settles conflicts. Each path is of a file or a folder, in the project or from the current folder. */
export interface Sides {
  /** Keep the user's side of the conflicts there, and report them no more. */
  readonly keepMine?: readonly string[];
  /** Write the new side of the conflicts there. The user's other edits stay. */
  readonly takeNew?: readonly string[];
}

export function sidesIn(edits: Edits, { keepMine = [], takeNew = [] }: Sides): FileRules["sideFor"] {
  const { directory } = edits.folder;
  const covers = (given: string, path: string): boolean => given === "" || `${path}/`.startsWith(`${given}/`);
  const inProject = (given: string): string => {
    const files = [...edits.bases.keys(), ...edits.folder.hashes.keys(), ...edits.folder.codeFiles()];
    const readings = [resolve(directory, given), resolve(given)].map((path) =>
      relative(directory, path).replaceAll(sep, "/"),
    );
    const found = readings.find(
      (reading) =>
        files.some((path) => covers(reading, path)) ||
        edits.folder.project.heldBack.some(({ path }) => path === reading),
    );
    if (found === undefined)
      throw new UsageError(`${directory} has no file ${given}. Name one that a run has held back.`);
    return found;
  };
  const [mine, next] = [keepMine.map(inProject), takeNew.map(inProject)];
  const both = mine.find((one) => next.some((other) => covers(one, other) || covers(other, one)));
  if (both !== undefined)
    throw new UsageError(`Both --keep-mine and --take-new name ${both || "the project"}. Give each its own files.`);
  return (path) => {
    const isNamed = (given: string): boolean => covers(given, path) || covers(given, edits.locationOf(path));
    return mine.some(isNamed) ? "mine" : next.some(isNamed) ? "next" : undefined;
  };
}
