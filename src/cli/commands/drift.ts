import type { Command } from "commander";
import { changeLines, entryLines, findingLines, listed, resourceLines } from "../import-summary";
import { addAccessOptions, examples, type CommonFlags } from "../options";
import { draw, finish } from "../terminal";

export function addDrift(program: Command): void {
  const command = program
    .command("drift")
    .description("print what is new, changed or gone in AWS, compared with the code")
    .argument("<dir>", "the project's folder")
    .option("--json", "print the result as JSON");
  examples(addAccessOptions(command, false), "drift infra", "drift infra --json").action(
    async (directory: string, flags: CommonFlags) => {
      const { detectDrift } = await import("../../commands/drift");
      const result = await detectDrift({ ...flags, directory, onEvent: draw });
      const lines = (): string[] => [
        result.hasFindings
          ? `${result.new.length} new, ${result.changed.length} changed, ${result.gone.length} gone`
          : "No drift.",
        ...listed("New:", resourceLines(result.new)),
        ...listed("Changed:", changeLines(result.changed)),
        ...listed("Changed by others, as ignoreChanges allows:", changeLines(result.ignored)),
        ...listed("Gone:", resourceLines(result.gone)),
        ...listed("Could not be compared:", entryLines(result.failures)),
        ...findingLines(result.findings),
      ];
      finish(result, flags.json, lines, result.hasFindings);
    },
  );
}
