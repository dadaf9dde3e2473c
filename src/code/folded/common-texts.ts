import { posix } from "node:path";
import { firstFree } from "../../model/collections";

/**
 * Adds the text files of twin stacks to `project`, by path. A file that all of them have alike is stored once, so that
 * their construct reads the one file. Gives the path at which each file is stored.
 */
export function storeTexts(
  stacks: readonly ReadonlyMap<string, string>[],
  project: Map<string, string>,
): Map<string, string> {
  const byName = stacks.map((texts) => new Map([...texts].map(([path, text]) => [posix.basename(path), text])));
  const common = new Map<string, string>();
  const paths = new Map<string, string>();
  for (const [path, text] of stacks.flatMap((texts) => [...texts])) {
    const name = posix.basename(path);
    const isCommon = stacks.length > 1 && byName.every((texts) => texts.get(name) === text);
    const wanted = isCommon ? "files/common" : posix.dirname(path);
    const stored =
      common.get(name) ?? `${firstFree(wanted, "-", (folder) => !project.has(`${folder}/${name}`))}/${name}`;
    if (isCommon) common.set(name, stored);
    project.set(stored, text);
    paths.set(path, stored);
  }
  return paths;
}
