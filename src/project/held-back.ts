import { sortedBy } from "../model/collections";
import { fullAddress, isFrozen, isUsers, secretsFile, stackPath, type HeldBack, type Placed } from "../model/project";
import { keyOf } from "../model/resource";
import { describeDifference, type Change } from "../shape/differences";
import type { Folder } from "./folder/folder";
import { hashText, hashWords } from "./folder/hash";

interface Unwritten {
  /** What earlier runs held back. */
  readonly earlier: readonly HeldBack[];
  /** The resources that this run did not read. Their earlier entries are kept. */
  readonly unread: readonly Placed[];
  readonly lagging: readonly Change[];
  readonly unremovable: readonly Placed[];
  /** The names of the secrets that differ in AWS. */
  readonly secrets: readonly string[];
}

/** The changes that this run did not write, because the user has edited their files. */
export function heldBack(folder: Folder, unwritten: Unwritten, files: ReadonlyMap<string, string>): HeldBack[] {
  const pathOf = ({ stack, file }: Placed): string => stackPath(stack, file);
  const isInFrozenFile = ({ stack, file }: Placed): boolean =>
    isFrozen(file, (name) => folder.stateOf(stackPath(stack, name)));
  const standing = new Set(unwritten.earlier.length > 0 ? unwritten.unread.filter(isInFrozenFile).map(keyOf) : []);
  const outdated = [...files].filter(
    ([path, text]) =>
      isUsers(folder.stateOf(path)) && ![folder.hashes.get(path), folder.hashOf(path)].includes(hashText(text)),
  );
  // Running a formatter over a user data file changes the instance, although nobody meant it to.
  const reformatted = [...files].filter(
    ([path, text]) =>
      path.startsWith("files/") &&
      folder.stateOf(path) === "edited" &&
      hashText(text) !== folder.hashOf(path) &&
      hashWords(text) === hashWords(folder.textOf(path)),
  );
  const differing = unwritten.secrets.map(
    (name) => `${name} differs in AWS; delete the entry and import again to take that value`,
  );
  const all = [
    ...unwritten.earlier.filter(({ key }) => key !== undefined && standing.has(key)),
    ...unwritten.lagging.map(({ resource, differences }) => ({
      path: pathOf(resource),
      key: keyOf(resource),
      changes: differences.map((difference) => `${fullAddress(resource)}: ${describeDifference(difference)}`),
    })),
    ...unwritten.unremovable.map((resource) => ({
      path: pathOf(resource),
      changes: [`${fullAddress(resource)} would be removed, but an edited file declares, imports or uses it`],
    })),
    ...outdated.map(([path]) => writtenAnew(path)),
    ...reformatted.map(([path]) => ({
      path,
      changes: ["it differs from AWS only in layout, and an apply would send that; delete it and import again"],
    })),
    ...(differing.length > 0 ? [{ path: secretsFile, changes: differing }] : []),
  ];
  return sortedBy(all, (entry: HeldBack) => `${entry.path} ${entry.key ?? ""}`);
}

export function writtenAnew(path: string): HeldBack {
  return { path, changes: ["it would be written anew; delete it and import again to see how"] };
}
