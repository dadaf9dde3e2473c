import { existsSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../model/errors";
import type { Finding } from "../model/finding";
import { fullAddress } from "../model/project";
import { projectFolder } from "../project/app/locate";
import { commitsOfMerge } from "../project/branches/git";
import { mergeBranches } from "../project/branches/merge-branches";
import { Folder, readSecrets } from "../project/folder/folder";
import { lock } from "../project/folder/lock";
import { commit, recover } from "../project/folder/transaction";
import { summaryOf, type ImportResult, type ResourceSummary } from "../project/result";
import { namesIn } from "../shape/secrets/hide-project";
import { withScratch } from "../terraform/scratch";

export interface MergeOptions {
  readonly directory: string;
  /** The other branch, where git does not remember it, as after `git merge --squash`. */
  readonly with?: string;
  readonly dryRun?: boolean;
}

export interface MergeResult extends Pick<ImportResult, "directory" | "files" | "heldBack" | "hasFindings"> {
  /** How many resources the project has now. */
  readonly imported: number;
  /** Resources whose address on one of the branches could not stay. */
  readonly moved: readonly (ResourceSummary & { readonly from: string })[];
  /** The hidden values that this clone's secrets file lacks. */
  readonly missingSecrets: readonly string[];
  /** The files in which people's own edits conflict. */
  readonly findings: readonly Finding[];
}

/** Mends a project after git has merged two branches that both changed it. It calls no AWS API, and stages nothing. */
export async function mergeProject(options: MergeOptions): Promise<MergeResult> {
  const directory = projectFolder(options.directory);
  if (!existsSync(directory)) throw new UsageError(`${directory} does not exist. Name the project's folder.`);
  const commits = commitsOfMerge(directory, options.with);
  // The manifest may hold conflict markers, so the folder cannot be opened as a project yet.
  const release = lock(directory);
  try {
    if (!options.dryRun) recover(directory);
    const merged = await withScratch((scratch) => mergeBranches(directory, commits, scratch));
    const { project = Folder.existing(directory).project } = merged ?? {};
    const { writes = [], moved = [], conflicts = [], heldBack = [] } = merged ?? {};
    const stored = readSecrets(directory);
    const files = writes.map(({ path, text }) => {
      const action = text === undefined ? "delete" : existsSync(join(directory, path)) ? "update" : "create";
      return { path, action } as const;
    });
    if (!options.dryRun) commit(directory, writes);
    return {
      directory,
      imported: project.resources.length,
      moved: moved.map(({ from, to }) => ({ ...summaryOf(to), from: fullAddress(from) })),
      missingSecrets: [...new Set(project.resources.flatMap(namesIn))].filter((name) => !stored.has(name)),
      findings: conflicts.map((file) => ({
        code: "conflict-markers",
        file,
        message: `People's own edits of ${file} conflict. Resolve that as you would any conflict in git.`,
      })),
      heldBack,
      files,
      hasFindings: conflicts.length + heldBack.length > 0,
    };
  } finally {
    release();
  }
}
