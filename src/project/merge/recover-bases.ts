import { spawnSync } from "node:child_process";
import { isReport } from "../../model/project";
import type { Folder } from "../folder/folder";
import { hashText } from "../folder/hash";

/** How many of a file's commits are searched. */
const maxCommits = 50;

/**
 * The base of every file. A manifest of format 1 has only hashes, so there an edited file's base is looked for and
 * checked against its hash. If none fits, `rendered` stands in: what this release makes of the stored project. Where
 * that differs from what was really written, the difference counts as the user's edit, and so stays.
 */
export function recoverBases(folder: Folder, rendered: () => ReadonlyMap<string, string>): Map<string, string> {
  let standIns: ReadonlyMap<string, string> | undefined;
  const baseOf = (path: string, hash: string): string => {
    const state = folder.stateOf(path);
    if (state === "pristine") return folder.textOf(path);
    const standIn = (standIns ??= rendered()).get(path) ?? "";
    const mine = state === "edited" ? folder.textOf(path) : undefined;
    const likely = [standIn, ...(mine ? [...withoutOuterComments(mine), withoutOwnComments(mine, standIn)] : [])];
    return likely.find((text) => hashText(text) === hash) ?? committed(folder.directory, path, hash) ?? standIn;
  };
  const files = [...folder.hashes].filter(([path]) => !isReport(path));
  return new Map(files.map(([path, hash]) => [path, folder.bases.get(path) ?? baseOf(path, hash)]));
}

/** The text from each of the lines that its header may end at, with and without the comments at its end. */
function withoutOuterComments(text: string): string[] {
  const lines = text.split("\n");
  const isOuter = (line: string): boolean => /^\s*(\/[/*]|\*|#|$)/.test(line);
  const [first, last] = [lines.findIndex((line) => !isOuter(line)), lines.findLastIndex((line) => !isOuter(line))];
  return [first, first - 1, first - 2].map((start) => `${lines.slice(Math.max(start, 0), last + 1).join("\n")}\n`);
}

/** The text without the lines of comment that this release would not write. */
function withoutOwnComments(text: string, standIn: string): string {
  const written = new Set(standIn.split("\n"));
  return text
    .split("\n")
    .filter((line) => !/^\s*\/\//.test(line) || written.has(line))
    .join("\n");
}

function committed(directory: string, path: string, hash: string): string | undefined {
  const git = (...args: string[]): string =>
    // Turn off the file monitor, since a repository's settings can use it to make git run any program.
    spawnSync("git", ["-c", "core.fsmonitor=false", ...args], { cwd: directory, encoding: "utf8", maxBuffer: 2 ** 26 })
      .stdout ?? "";
  for (const commit of git("rev-list", `--max-count=${maxCommits}`, "HEAD", "--", path).match(/\w+/g) ?? []) {
    const text = git("cat-file", "blob", `${commit}:./${path}`);
    if (hashText(text) === hash) return text.replaceAll("\r\n", "\n");
  }
  return undefined;
}
