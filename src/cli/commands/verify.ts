import type { Command } from "commander";
import type { VerifyOptions } from "../../commands/verify";
import { addPaceOption, examples } from "../options";
import { draw, finish } from "../terminal";
import { verifySummary } from "../verify-summary";

export function addVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("compile, synthesize and plan a project; it passes if the plan only imports, and never applies")
    .argument("<dir>", "the project's folder")
    .option("--fix", "mend the resources that are still to be imported, and plan again")
    .option("--report <file>", "write what a bug report needs, with no name, id or value; nothing is sent")
    .option("--json", "print the result as JSON")
    .option("--terraform <path>", "the binary to run (default: TERRAFORM_BINARY_NAME, then terraform or tofu)")
    .option("--profile <name>", "a named profile, in place of the one that the project stores")
    .option("--no-profile", "take credentials from the environment, although the project stores a profile")
    .option("--endpoint-url <url>", "send every request here instead of to AWS");
  addPaceOption(command, 'multiply how many objects the provider reads at once, or "off" (default: 1, for 10)');
  examples(
    command,
    "verify infra",
    "verify infra --fix --terraform tofu",
    "verify infra --fix --report bug.json",
  ).action(async (directory: string, flags: Omit<VerifyOptions, "directory"> & { json?: boolean }) => {
    const { verifyProject } = await import("../../commands/verify");
    const result = await verifyProject({ ...flags, directory, onEvent: draw });
    finish(result, flags.json, () => verifySummary(result, Boolean(flags.fix)), !result.passed);
  });
}
