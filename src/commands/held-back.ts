import { groupBy } from "../../generators/kit/aws";
import { sortedBy } from "../model/order";
import { fullAddress, isUsers, secretsFile, stackPath, type HeldBack } from "../model/project";
import { describeDifference, type Change } from "../passes/differences";
import type { Reconciled } from "../passes/reconcile";
import type { Folder } from "../workspace/folder";
import { hashText } from "../workspace/hash";

export function heldBack(
  folder: Folder,
  { changed, unremovable }: Reconciled & { changed: readonly Change[] },
  files: ReadonlyMap<string, string>,
  secrets: readonly string[],
): HeldBack[] {
  const standing = folder.project.heldBack.filter(({ path, hash }) => folder.hashOf(path) === hash);
  const rendered = [...files].filter(
    ([path, text]) =>
      isUsers(folder.stateOf(path)) && ![folder.hashes.get(path), folder.hashOf(path)].includes(hashText(text)),
  );
  const all = [
    ...standing.flatMap(({ path, changes }) => changes.map((change) => ({ path, change }))),
    ...changed
      .map(({ resource, differences }) => ({ resource, differences, path: stackPath(resource.stack, resource.file) }))
      .filter(({ path }) => folder.stateOf(path) === "edited")
      .flatMap(({ resource, differences, path }) =>
        differences.map((difference) => ({
          path,
          change: `${fullAddress(resource)}: ${describeDifference(difference)}`,
        })),
      ),
    ...unremovable.map((resource) => ({
      path: stackPath(resource.stack, resource.file),
      change: `${fullAddress(resource)} would be removed, but an edited file declares, imports or uses it`,
    })),
    ...rendered.map(([path]) => ({ path, change: "it would be written anew; delete it and import again to see how" })),
    ...secrets.map((name) => ({
      path: secretsFile,
      change: `${name} differs in AWS; delete the entry and import again to take that value`,
    })),
  ];
  return sortedBy(
    groupBy(all, ({ path }) => path),
    ([path]) => path,
  ).map(([path, entries]) => ({
    path,
    // A hash of the secrets file would let anyone test guesses at its values.
    hash: path === secretsFile ? "" : (folder.hashOf(path) ?? ""),
    changes: [...new Set(entries.map(({ change }) => change))],
  }));
}
