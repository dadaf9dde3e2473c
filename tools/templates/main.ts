import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { provisionTranslator, repoRoot } from "../rig/provision";
import { convertAll, findTemplates } from "./convert";
import { compile, synthesize, validate } from "./stages";
import { printConversions, printStage } from "./summary";

interface Options {
  readonly match: string;
  readonly compile?: boolean;
  readonly validate?: boolean;
  readonly findings?: boolean;
  readonly keep?: boolean;
}

async function main(folder: string, options: Options): Promise<void> {
  // npm runs a script in the package's folder, and names the caller's in INIT_CWD.
  const root = resolve(process.env.INIT_CWD ?? ".", folder);
  const work = mkdtempSync(join(tmpdir(), "templates-"));
  symlinkSync(join(repoRoot, "node_modules"), join(work, "node_modules"));
  process.env.CDKTF_REIMPORT_PYTHON ??= await provisionTranslator();
  const outcomes = await convertAll(root, findTemplates(root, new RegExp(options.match)), work);
  printConversions(outcomes, options.findings ?? false);

  const projects = outcomes.filter((one) => one.kind === "converted");
  if (options.compile) printStage("compile", projects, await compile(projects, work));
  if (options.validate) {
    const failures = await synthesize(projects, work);
    printStage("synthesize", projects, failures);
    const synthesized = projects.filter(({ id }) => !failures.has(id));
    printStage("pass terraform validate", synthesized, await validate(synthesized, work));
  }
  if (options.keep) console.log(`The projects are in ${work}`);
  else rmSync(work, { recursive: true });
}

void new Command("npm run templates --")
  .description("Converts every CloudFormation template in a folder and counts the results. See docs/cloudformation.md.")
  .argument("<folder>", "the folder to search for templates")
  .option("--match <regex>", "take only the files whose path matches", "\\.ya?ml$")
  .option("--compile", "type-check the projects")
  .option("--validate", "synthesize the projects with made-up parameters, and run terraform validate")
  .option("--findings", "list every finding")
  .option("--keep", "keep the projects")
  .action(main)
  .parseAsync();
