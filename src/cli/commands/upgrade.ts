import type { Command } from "commander";
import type { UpgradeResult } from "../../commands/upgrade";
import { changeLines, heldBackLines, listed, resourceLines, shownPath } from "../import-summary";
import { addAccessOptions, examples, listOption, type CommonFlags } from "../options";
import { draw, finish, shellWord } from "../terminal";

interface Flags extends CommonFlags {
  readonly offline?: boolean;
  readonly dryRun?: boolean;
}

export function addUpgrade(program: Command): void {
  const command = program
    .command("upgrade")
    .description("move a project to CDK Terrain and the newest AWS provider")
    .argument("<dir>", "the project's folder")
    .option("--offline", "do not ask AWS for the values of the provider's new arguments")
    .addOption(listOption("--keep-mine <path>", "keepMine", "settle this file's conflicts for your edits (repeatable)"))
    .addOption(listOption("--take-new <path>", "takeNew", "settle this file's conflicts for the new code (repeatable)"))
    .option("--dry-run", "print the diff, and write nothing")
    .option("--json", "print the result as JSON");
  examples(addAccessOptions(command, false), "upgrade infra --dry-run", "upgrade infra").action(
    async (directory: string, flags: Flags) => {
      const { upgradeProject } = await import("../../commands/upgrade");
      const result = await upgradeProject({ ...flags, directory, onEvent: draw });
      finish(result, flags.json, () => summary(result, flags), result.hasFindings);
    },
  );
}

function summary(result: UpgradeResult, { dryRun }: Flags): string[] {
  const { from, to, files, changed, unread } = result;
  const directory = shellWord(shownPath(result.directory));
  const name = ({ target, provider }: typeof to): string =>
    `${target === "cdktn" ? "CDK Terrain" : "CDKTF"} with provider ${provider}`;
  if (files.length === 0) return [`The project is already on ${name(to)}.`];
  const next = [
    `(cd ${directory} && npm install)`,
    ...(unread.length > 0 ? [`cdktf-reimport import --out ${directory}`] : []),
    `cdktf-reimport verify ${directory}`,
  ];
  return [
    ...files.flatMap(({ diff }) => (diff ? [diff, ""] : [])),
    `From ${name(from)} to ${name(to)}: ${files.length} files ${dryRun ? "would change" : "changed"}`,
    ...listed("Arguments that the newer provider needs:", changeLines(changed)),
    ...listed(
      "May have settings that the newer provider would remove, so import before you apply:",
      resourceLines(unread),
    ),
    ...heldBackLines(result),
    ...(dryRun ? ["", "Nothing was written."] : listed("Next:", next)),
  ];
}
