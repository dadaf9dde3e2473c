import type { Command } from "commander";
import type { MergeResult } from "../../commands/merge";
import { findingLines, listed, shownPath } from "../import-summary";
import { examples } from "../options";
import { columns, finish, shellWord } from "../terminal";

interface Flags {
  readonly with?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

export function addMerge(program: Command): void {
  const command = program
    .command("merge")
    .description("mend a project after git has merged or rebased two branches that both changed it")
    .argument("<dir>", "the project's folder")
    .option("--with <branch>", "the other branch, after git merge --squash")
    .option("--dry-run", "print what would change, and write nothing")
    .option("--json", "print the result as JSON");
  examples(command, "merge infra").action(async (directory: string, flags: Flags) => {
    const { mergeProject } = await import("../../commands/merge");
    const result = await mergeProject({ ...flags, directory });
    finish(result, flags.json, () => summary(result, flags), result.hasFindings);
  });
}

function summary(result: MergeResult, { dryRun }: Flags): string[] {
  const { imported, moved, missingSecrets, heldBack, findings, files } = result;
  const folder = shellWord(shownPath(result.directory));
  const next = [
    ...(missingSecrets.length > 0 ? [`cdktf-reimport secrets ${folder} --restore`] : []),
    ...(files.length > 0 ? [`git add ${folder}, and commit or continue the rebase`] : []),
  ];
  return [
    `The project has ${imported} resources.${files.length > 0 ? "" : " There is nothing to mend."}`,
    ...listed(
      "These have a new address. The next apply forgets the old one and imports them again:",
      columns(moved.map(({ from, address, id }) => [from, "->", address, id])),
    ),
    ...listed(
      dryRun ? "Files that would change:" : "Files changed:",
      files.map(({ action, path }) => `${action} ${path}`),
    ),
    ...heldBack.flatMap(({ path, changes }) => listed(`Left as you edited it, ${path}:`, changes)),
    ...findingLines(findings),
    ...(dryRun ? ["", "Nothing was written."] : listed("Next:", next)),
  ];
}
