import type { Command } from "commander";
import { importSummary } from "../import-summary";
import { addProjectOptions, examples, type CommonFlags } from "../options";
import { draw, finish } from "../terminal";

export function addDemo(program: Command): void {
  const command = program
    .command("demo")
    .description("import bundled snapshots of two emulated accounts; needs no credentials and no Terraform")
    .requiredOption("--out <dir>", "the project's folder")
    .option("--json", "print the result as JSON");
  examples(addProjectOptions(command), "demo --out demo-infra").action(async (flags: CommonFlags & { out: string }) => {
    const { demo } = await import("../../commands/demo");
    const result = await demo({ ...flags, onEvent: draw });
    finish(result, flags.json, () => importSummary(result), result.hasFindings);
  });
}
