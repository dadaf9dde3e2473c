import type { Command } from "commander";
import type { MigrateResult } from "../../commands/migrate";
import { importSummary, listed } from "../import-summary";
import {
  addAccessOptions,
  addResumeOption,
  addProjectOptions,
  addValidationOption,
  commaList,
  examples,
  type CommonFlags,
} from "../options";
import { draw, finish } from "../terminal";

interface Flags extends CommonFlags {
  readonly out: string;
  readonly state?: string[];
  readonly keepNames?: boolean;
}

const maxLines = 20;

function migrationSummary(result: MigrateResult): string[] {
  const withStatus = (status: string): MigrateResult["migration"] =>
    result.migration.filter((row) => row.status === status);
  const lines = (status: string): string[] =>
    withStatus(status).map(
      ({ file, address, reasons }) => (address ? `${address} (${file}): ` : "") + reasons.join("; "),
    );
  const counts = [...new Set(["migrated", ...result.migration.map(({ status }) => status)])];
  return [
    `Old tree: ${counts.map((status) => `${withStatus(status).length} ${status}`).join(", ")}`,
    ...listed("Not migrated:", lines("failed"), maxLines),
    ...listed("Dropped:", lines("dropped"), maxLines),
    ...listed("Gone from AWS:", lines("gone"), maxLines),
    ...listed("Left to other providers:", lines("other provider"), maxLines),
    "",
    "Never plan this project against the old state: that would destroy real resources. REPORT.md says how to retire it.",
    "",
    ...importSummary(result),
  ];
}

export function addMigrate(program: Command): void {
  const command = program
    .command("migrate")
    .description("turn the output of terraformer into a CDKTF project, reading each resource again from AWS")
    .argument("<tree>", "the folder that terraformer wrote; it is never changed")
    .requiredOption("--out <dir>", "the project's folder")
    .option("--state <files...>", "state files that are not in the tree")
    .option("--keep-names", "keep the old Terraform names")
    .option("--regions <names>", "where to look for what shows no region (default: the SDK's region)", commaList)
    .option("--include-secure-strings", "take SecureString parameters, whose values will reach the state")
    .option("--json", "print the result as JSON");
  addProjectOptions(addResumeOption(addAccessOptions(addValidationOption(command))));
  examples(
    command,
    "migrate generated --out infra",
    "migrate generated --out infra --state old.tfstate --keep-names",
  ).action(async (tree: string, { state, ...flags }: Flags) => {
    const { migrateTree } = await import("../../commands/migrate");
    const result = await migrateTree({ ...flags, tree, states: state, onEvent: draw });
    finish(result, flags.json, () => migrationSummary(result), result.hasFindings);
  });
}
