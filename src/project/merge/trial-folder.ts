import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import type { Write } from "../folder/transaction";

/** What code neither imports nor needs a copy of. */
const linked = /^(node_modules|code|reimport\.json|REPORT\.md|report)$/;
const leftOut = /^(cdktf\.out|\.git|\.reimport|\.terraform)$|\.tfstate/;

/**
 * Copies a project into a scratch folder, makes the writes there, and gives the copy's path. What surrounds the project
 * in its repository is linked in, since a monorepo keeps packages, settings and shared code further up. So are
 * the `unchanging` folders, which are named by their paths in the project.
 */
export function trialFolder(
  project: string,
  scratch: string,
  writes: readonly Write[],
  unchanging: readonly string[] = [],
): string {
  const directory = realpathSync(project);
  const line = ancestorsOf(directory);
  const top = line.findLast((folder) =>
    ["package.json", "node_modules"].some((name) => existsSync(join(folder, name))),
  );
  const root = line.find((folder) => existsSync(join(folder, ".git"))) ?? directory;
  const outermost = top && top.length < root.length ? top : root;
  const copyOf = (path: string): string => join(scratch, "copy", relative(outermost, path));
  const link = (path: string): void => symlinkSync(path, copyOf(path), "junction");

  mkdirSync(copyOf(directory), { recursive: true });
  for (const folder of line.slice(1, line.indexOf(outermost) + 1))
    for (const name of readdirSync(folder)) if (!line.includes(join(folder, name))) link(join(folder, name));
  const linkedFolders = unchanging.map((path) => join(directory, path));
  const copiesOrLinks = (path: string): boolean => {
    const isLinked = basename(path) === "node_modules" || linkedFolders.includes(path);
    if (isLinked) link(path);
    return !isLinked;
  };
  for (const name of readdirSync(directory).filter((name) => !leftOut.test(name))) {
    const path = join(directory, name);
    if (linked.test(name)) link(path);
    else cpSync(path, copyOf(path), { recursive: true, dereference: true, filter: copiesOrLinks });
  }
  for (const { path, text } of writes.filter(({ path }) => !linked.test(path.split("/")[0] ?? ""))) {
    const target = copyOf(join(directory, path));
    rmSync(target, { force: true });
    if (text === undefined) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text);
  }
  return copyOf(directory);
}

/** A folder and those above it, the nearest first. */
function ancestorsOf(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];
}
