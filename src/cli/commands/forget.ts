import type { Command } from "commander";
import type { ForgetResult } from "../../commands/forget";
import { heldBackLines, listed, resourceLines, shownPath } from "../import-summary";
import { commaList, examples, listOption, withConfig, type CommonFlags } from "../options";
import { finish, shellWord } from "../terminal";
import { filterList } from "../terraformer-flags";

interface Flags extends CommonFlags {
  readonly undo?: boolean;
  readonly dryRun?: boolean;
}

export function addForget(program: Command): void {
  const command = program
    .command("forget")
    .description("take resources out of a project and keep them out, without destroying them")
    .argument("<dir>", "the project's folder")
    .argument("[addresses...]", "Terraform addresses, such as aws_vpc.main or STACK:aws_vpc.main")
    .option("--undo", "let the next import take these again")
    .option("--dry-run", "print what would change, and write nothing")
    .option("--json", "print the result as JSON")
    .optionsGroup("What to forget, with its children:")
    .option("-r, --resources <names>", "services or types", commaList)
    .option("-x, --excludes <names>", "services or types to keep", commaList)
    .option("--regions <names>", "only what is in these regions", commaList)
    .addOption(listOption("--vpc <id>", "vpcs", "a VPC and all that lives in it (repeatable)", commaList))
    .addOption(listOption("--tag <key[=value]>", "tags", "only what has this tag; * and ? are wildcards (repeatable)"))
    .addOption(listOption("--exclude-tag <key[=value]>", "excludeTags", "keep what has this tag (repeatable)"))
    .addOption(listOption("-f, --filter <filter>", "filters", "a filter, as for import (repeatable)", filterList))
    .addOption(listOption("--id <aws_type=id>", "ids", "one object (repeatable)"))
    .addOption(listOption("--ids <file>", "idFiles", "a file with one aws_TYPE=IMPORT_ID a line"));
  examples(
    command,
    "forget infra aws_sqs_queue.orders",
    "forget infra --resources cloudwatch --tag Team=data --dry-run",
    "forget infra --undo aws_sqs_queue.orders",
  ).action(async (directory: string, addresses: string[], flags: Flags) => {
    const { forgetResources } = await import("../../commands/forget");
    const result = await forgetResources({ ...(await withConfig(flags)), directory, addresses });
    finish(result, flags.json, () => summary(result, flags), result.hasFindings);
  });
}

function summary({ directory, forgotten, kept, released, heldBack, files }: ForgetResult, flags: Flags): string[] {
  const next = flags.undo
    ? `Run "cdktf-reimport import --out ${shellWord(shownPath(directory))}" to take them in.`
    : "The next apply takes them out of the state and leaves them in AWS. Keep each stack's imports.ts until then.";
  const changes = files.map(({ action, path }) => `${action} ${path}`);
  return [
    ...files.flatMap(({ diff }) => (diff ? [diff, ""] : [])),
    flags.undo ? `${released.length} no longer forgotten` : `${forgotten.length} forgotten`,
    ...listed("Forgotten:", resourceLines(forgotten)),
    ...listed("No longer forgotten:", resourceLines(released)),
    ...listed("Still in the project, because your edits need them:", resourceLines(kept)),
    ...heldBackLines({ heldBack }),
    ...(flags.dryRun ? [...listed("Files that would change:", changes), "", "Nothing was written."] : []),
    ...(!flags.dryRun && forgotten.length + released.length > 0 ? ["", next] : []),
  ];
}
