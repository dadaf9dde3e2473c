import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join, resolve } from "node:path";
import { ReimportError, UsageError } from "../../model/errors";
import { manifestFile } from "../manifest/manifest";
import type { Sides } from "./three-way";

type Env = Readonly<Record<string, string | undefined>>;

function run(cwd: string, args: readonly string[], env: Env): { ok: boolean; output: string; error: string } {
  // Turn off the file monitor, since a repository's settings can use it to make git run any program.
  const { status, stdout, stderr, error } = spawnSync("git", ["-c", "core.fsmonitor=false", ...args], {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return { ok: status === 0, output: error ? "" : stdout.trimEnd(), error: error?.message ?? stderr.trim() };
}

function git(cwd: string, args: readonly string[], env: Env = {}): string {
  const { ok, output, error } = run(cwd, args, env);
  if (!ok) throw new ReimportError("git-failed", `"git ${args[0]}" failed in ${cwd}, so nothing was changed. ${error}`);
  return output;
}

/** The commits of the merge, rebase or cherry-pick that is under way, or else of the merge that HEAD is. */
export function commitsOfMerge(directory: string, other: string | undefined): Sides<string | undefined> {
  const commit = (name: string): string | undefined =>
    run(directory, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`], {}).output ||
    undefined;
  const merging = (ours = "HEAD", theirs: string): Sides<string | undefined> => {
    return { base: run(directory, ["merge-base", ours, theirs], {}).output || undefined, ours, theirs };
  };
  // A finished rebase can leave REBASE_HEAD behind.
  const isRebasing = ["rebase-merge", "rebase-apply"].some((name) =>
    existsSync(resolve(directory, git(directory, ["rev-parse", "--git-path", name]))),
  );
  const named = commit(other ?? "MERGE_HEAD");
  if (named) return merging("HEAD", named);
  if (other !== undefined) throw new UsageError(`Git knows no branch or commit called ${JSON.stringify(other)}.`);
  const picked = commit("CHERRY_PICK_HEAD") ?? (isRebasing ? commit("REBASE_HEAD") : undefined);
  if (picked) return { base: commit(`${picked}^`), ours: "HEAD", theirs: picked };
  const second = commit("HEAD^2");
  if (second) return merging(commit("HEAD^1"), second);
  throw new UsageError(
    'No git merge or rebase is under way, and the last commit is not a merge. After "git merge --squash", name the other branch with --with.',
  );
}

/** Writes a project's folder, as a commit has it, to a new folder. Nothing in the repository changes. */
export function checkOut(directory: string, commit: string | undefined, target: string): void {
  mkdirSync(target);
  const prefix = git(directory, ["rev-parse", "--show-prefix"]);
  if (!commit || !run(directory, ["cat-file", "-e", `${commit}:${prefix}${manifestFile}`], {}).ok) return;
  const top = git(directory, ["rev-parse", "--show-toplevel"]);
  const env = { GIT_INDEX_FILE: `${target}.index` };
  git(top, ["read-tree", "--no-sparse-checkout", `${commit}:${prefix}`], env);
  git(top, ["checkout-index", "--all", `--prefix=${target}/`], env);
}

/**
 * Has git merge three folders into a new one, in a repository of its own. Gives the paths that conflict. The manifest
 * and the report never do: they keep our side, since they are written again afterwards.
 */
export function mergeFolders(folders: Sides<string>, target: string): string[] {
  const repository = `${target}.git`;
  const identity = ["AUTHOR", "COMMITTER"].flatMap((role) => [`GIT_${role}_NAME`, `GIT_${role}_EMAIL`]);
  const env: Env = {
    ...Object.fromEntries(identity.map((name) => [name, "cdktf-reimport"])),
    GIT_DIR: repository,
    GIT_INDEX_FILE: join(repository, "index"),
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
  };
  const inFolder = (folder: string, ...args: string[]): string => git(folder, args, { ...env, GIT_WORK_TREE: folder });
  mkdirSync(target);
  mkdirSync(join(repository, "info"), { recursive: true });
  inFolder(target, "init", "--quiet", "--template=");
  const kept = [manifestFile, "REPORT.md", "report/**"].map((path) => `/${path} merge=binary\n`);
  writeFileSync(join(repository, "info/attributes"), ["* text=auto\n", ...kept].join(""));

  const commitOf = (folder: string, ...parent: string[]): string => {
    inFolder(folder, "read-tree", "--empty");
    inFolder(folder, "add", "--all", "--force");
    return inFolder(folder, "commit-tree", "-m", "side", ...parent, inFolder(folder, "write-tree"));
  };
  const base = commitOf(folders.base);
  inFolder(target, "branch", "theirs", commitOf(folders.theirs, "-p", base));
  inFolder(target, "reset", "--quiet", "--hard", commitOf(folders.ours, "-p", base));
  const merged = run(target, ["merge", "--no-commit", "--no-ff", "theirs"], { ...env, GIT_WORK_TREE: target });
  const conflicts = inFolder(target, "diff", "--name-only", "--diff-filter=U", "-z").split("\0").filter(Boolean);
  if (!merged.ok && conflicts.length === 0)
    throw new ReimportError("git-failed", `"git merge" failed. ${merged.error}`);
  return conflicts;
}
