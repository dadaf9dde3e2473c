import { isUtf8 } from "node:buffer";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ReimportError } from "../../model/errors";
import { shellWord } from "../../model/shell-word";
import type { Write } from "./transaction";

export const ignoreFile = ".gitignore";

/** How git treats paths that may hold secrets. */
interface Exposure {
  /** Files that git tracks already, so that no line in .gitignore can protect them. */
  readonly tracked: readonly string[];
  /** The lines that .gitignore lacks. */
  readonly missing: readonly string[];
  readonly isInRepository?: boolean;
}

/** Each entry is a file at the top of the folder, or a folder there with a slash at its end. */
export function exposureOf(directory: string, entries: readonly string[]): Exposure {
  const git = (...args: string[]): { status: number | null; stdout: string | null } =>
    // Turn off the file monitor, since a repository's settings can use it to make git run any program.
    spawnSync("git", ["-c", "core.fsmonitor=false", ...args], { cwd: directory, encoding: "utf8" });
  const listed = git("--literal-pathspecs", "ls-files", "-z", "--", ...entries);
  const lines = ignoreBytes(directory).toString().split(/\r?\n/);
  const lastException = lines.findLastIndex((line) => line.startsWith("!"));
  const isIgnored = (entry: string): boolean =>
    listed.status === 0
      ? git("check-ignore", "-q", "--no-index", "--", entry).status === 0
      : lines.lastIndexOf(entry) > lastException;
  return {
    tracked: listed.stdout?.split("\0").filter(Boolean) ?? [],
    missing: entries.filter((entry) => !isIgnored(entry)).map(asIgnoreLine),
    isInRepository: listed.status === 0,
  };
}

/**
 * Gives the writes that add these entries to the end of .gitignore, where they overrule every other line. Commit those
 * writes before writing anything secret to the entries. It throws if git already tracks such a file.
 */
export function keepOutOfGit(
  directory: string,
  entries: readonly string[],
  exposure = exposureOf(directory, entries),
): Write[] {
  const { tracked, missing } = exposure;
  if (tracked.length > 0) {
    throw new ReimportError(
      "secret-tracked",
      `Git tracks ${join(directory, tracked[0] ?? "")}, so no secret was written there and nothing was changed. ` +
        `Run "git rm -r --cached --ignore-unmatch ${entries.map(shellWord).join(" ")}" in that folder, rotate what was committed, and run again.`,
    );
  }
  if (missing.length === 0) return [];
  const bytes = ignoreBytes(directory);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new ReimportError(
      "bad-input",
      `Git cannot read ${join(directory, ignoreFile)}, so nothing was changed. Save it as UTF-8.`,
    );
  const text = bytes.toString();
  const end = text.includes("\r\n") ? "\r\n" : "\n";
  return [{ path: ignoreFile, text: [text.replace(/\r?\n$/, ""), ...missing, ""].join(end).replace(/^\r?\n/, "") }];
}

function asIgnoreLine(entry: string): string {
  return entry.replace(/[\\*?[ #!]/g, "\\$&").replace(/[\r\n]/g, "?");
}

function ignoreBytes(directory: string): Buffer {
  const path = join(directory, ignoreFile);
  return existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
}
