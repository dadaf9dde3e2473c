import { Option, type Command } from "commander";
import { entryLines, listed } from "../import-summary";
import {
  addAccessOptions,
  addResumeOption,
  addSelectionOptions,
  examples,
  withConfig,
  type CommonFlags,
} from "../options";
import { draw, finish, shellWord } from "../terminal";

export function addScan(program: Command): void {
  const command = program
    .command("scan")
    .description("record an account in a snapshot, to import later or elsewhere")
    .requiredOption("--out <file>", "the snapshot's file")
    .addOption(new Option("--target <framework>", "read with this framework's provider").choices(["cdktf", "cdktn"]))
    .option("--json", "print the result as JSON");
  addResumeOption(addAccessOptions(addSelectionOptions(command)));
  examples(command, "scan --out prod.json --profile prod --regions all").action(
    async (flags: CommonFlags & { out: string }) => {
      const { scanAccount } = await import("../../commands/scan");
      const result = await scanAccount({ ...(await withConfig(flags)), onEvent: draw });
      const lines = [
        `${result.importable} to import, ${result.failures.length} failed`,
        ...listed("Could not be read:", entryLines(result.failures)),
        ...listed("Next:", [`cdktf-reimport import --out infra --from-snapshot ${shellWord(result.file)}`]),
      ];
      finish(result, flags.json, () => lines, result.failures.length > 0);
    },
  );
}
