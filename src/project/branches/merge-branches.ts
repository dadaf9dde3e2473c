import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { hasConflictMarkers } from "../../files/input";
import { UsageError } from "../../model/errors";
import { isReport, type Project } from "../../model/project";
import { Folder } from "../folder/folder";
import { hashFile } from "../folder/hash";
import type { Write } from "../folder/transaction";
import { manifestFile, manifestText, readManifest } from "../manifest/manifest";
import type { ImportResult } from "../result";
import { updateProject } from "../update";
import { checkOut, mergeFolders } from "./git";
import { mergeProjects } from "./merge-projects";
import type { Moved } from "./merge-resources";
import { mapSides, type Sides } from "./three-way";

export interface MergedBranches {
  readonly project: Project;
  readonly writes: readonly Write[];
  readonly moved: readonly Moved[];
  /** Files in which the branches' own edits conflict. */
  readonly conflicts: readonly string[];
  readonly heldBack: ImportResult["heldBack"];
}

type Manifest = ReturnType<typeof readManifest>;

/**
 * Works out what a git merge should have left in a project's folder. Each of the three commits is brought up to the
 * merged manifest, as an import would do it. They then differ only in people's edits, which git merges as usual.
 * Gives `undefined` if the manifest has been written since the merge, since there is then nothing to mend.
 */
export async function mergeBranches(
  directory: string,
  commits: Sides<string | undefined>,
  scratch: string,
): Promise<MergedBranches | undefined> {
  const folders = mapSides({ base: "base", ours: "ours", theirs: "theirs" }, (name) => join(scratch, name));
  for (const side of ["base", "ours", "theirs"] as const) checkOut(directory, commits[side], folders[side]);
  const hasProject = [folders.ours, folders.theirs].map((folder) => existsSync(join(folder, manifestFile)));
  if (!hasProject.includes(true)) throw new UsageError(`Neither branch has a ${manifestFile} in ${directory}.`);
  if (hasProject.includes(false)) return undefined;

  const [byGit, merged] = [join(scratch, "by-git"), join(scratch, "merged")];
  mergeFolders(folders, byGit);
  const edited = editedSinceMerge(directory, [byGit, folders.ours, folders.theirs]);
  if (edited.has(manifestFile)) return undefined;

  // Writing a side as it is takes note of deleted import files, and brings an older manifest up to date.
  for (const folder of Object.values(folders)) if (existsSync(join(folder, manifestFile))) await rewrite(folder);
  const before = mapSides(folders, (folder) => {
    const { project, hashes, bases } = new Folder(folder);
    return { project, hashes, bases };
  });
  const { project, moved } = mergeProjects(mapSides(before, ({ project }) => project));
  const bringUp = async (side: keyof Sides<string>): Promise<Manifest> => {
    writeManifest(folders[side], { ...before[side], project });
    await rewrite(folders[side]);
    return readManifest(join(folders[side], manifestFile));
  };
  await bringUp("base");
  const [ours, theirs] = [await bringUp("ours"), await bringUp("theirs")];
  const conflicts = mergeFolders(folders, merged).filter((path) => !isWrittenAgain(path) && !edited.has(path));

  // A file's entry must come from the side whose text it describes, or changes that the text lacks would count as made.
  const [hashes, bases] = [new Map(ours.hashes), new Map(ours.bases)];
  const takeEntry = (path: string, from: Manifest): void => {
    const [hash, base] = [from.hashes.get(path), from.bases.get(path)];
    if (hash === undefined) return;
    hashes.set(path, hash);
    if (base === undefined) bases.delete(path);
    else bases.set(path, base);
  };
  const describes = ({ hashes }: Manifest, path: string): boolean => hashes.has(path);
  for (const path of theirs.hashes.keys()) if (!describes(ours, path)) takeEntry(path, theirs);
  for (const { path } of theirs.project.heldBack) takeEntry(path, theirs);
  for (const path of edited) {
    cpSync(join(directory, path), join(merged, path));
    takeEntry(path, describes(before.ours, path) ? before.ours : before.theirs);
  }
  writeManifest(merged, { ...ours, hashes, bases });
  const { heldBack } = await rewrite(merged);

  const paths = new Set([...filesIn(byGit), ...filesIn(merged)]);
  const writes = [...paths].flatMap((path): Write | [] => {
    const hash = hashFile(join(merged, path));
    const isAsGitLeftIt = hash === hashFile(join(byGit, path)) && !hashes.has(path);
    if (isAsGitLeftIt || hash === hashFile(join(directory, path))) return [];
    return { path, text: hash && readFileSync(join(merged, path), "utf8") };
  });
  return { project: new Folder(merged).project, writes, moved, conflicts, heldBack };
}

function isWrittenAgain(path: string): boolean {
  return path === manifestFile || isReport(path);
}

/** The files that the user has changed since git merged: they are neither its result nor one branch's version. */
function editedSinceMerge(directory: string, versions: readonly string[]): Set<string> {
  const paths = [...new Set(versions.flatMap(filesIn))].filter((path) => {
    const hash = hashFile(join(directory, path));
    if (isReport(path) || !hash || versions.some((folder) => hashFile(join(folder, path)) === hash)) return false;
    return !hasConflictMarkers(readFileSync(join(directory, path), "utf8"));
  });
  return new Set(paths);
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll(sep, "/"));
}

function rewrite(folder: string): Promise<ImportResult> {
  return updateProject(new Folder(folder), { resources: [], ledger: [] });
}

function writeManifest(folder: string, manifest: Manifest): void {
  writeFileSync(join(folder, manifestFile), manifestText(manifest));
}
