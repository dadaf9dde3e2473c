import { Option, type Command } from "commander";
import { importSummary } from "../import-summary";
import {
  addAccessOptions,
  addResumeOption,
  addProjectOptions,
  addSelectionOptions,
  addValidationOption,
  examples,
  listOption,
  withConfig,
  type CommonFlags,
} from "../options";
import { draw, finish } from "../terminal";
import { addTerraformerOptions, fromTerraformer, servicesAskedFor } from "../terraformer-flags";

interface Flags extends CommonFlags {
  readonly dryRun?: boolean;
  readonly verify?: boolean;
}

export function addImport(program: Command): void {
  const command = program
    .command("import")
    .description("read an account into a CDKTF project, or bring that project up to date")
    .option("--out <dir>", "the project's folder")
    .option("--into <app>", "add constructs to an existing CDKTF or CDK Terrain app, in its imported/ folder")
    .option("--from-snapshot <files...>", "read snapshots instead of AWS")
    .option("--all", "take everything, not only the project's stored selection")
    .addOption(
      listOption("--exclude-state <file>", "excludeStates", "skip what this Terraform state manages (repeatable)"),
    )
    .option("--prune", "remove what is confirmed gone from AWS")
    .addOption(listOption("--keep-mine <path>", "keepMine", "settle this file's conflicts for your edits (repeatable)"))
    .addOption(listOption("--take-new <path>", "takeNew", "settle this file's conflicts for the new code (repeatable)"))
    .option("--download-code", "fetch Lambda code into the project's code/ folder")
    .addOption(new Option("--verify", "then plan the project and mend it, as verify --fix does").conflicts("dryRun"))
    .option("--dry-run", "print the diff and the inventory, and write nothing")
    .option("--json", "print the result as JSON");
  addProjectOptions(addResumeOption(addAccessOptions(addSelectionOptions(addValidationOption(command)))));
  addTerraformerOptions(command);
  examples(
    command,
    "import --out infra",
    "import --out infra --vpc vpc-0a1b2c3d --with-dependencies",
    "import --out infra --regions eu-west-1,us-east-1 --resources sqs,sns --tag 'Team=pay*'",
    "import --into my-app --resources sqs",
    "import --out infra --from-snapshot prod.json staging.json",
    "import aws --resources=vpc,subnet --filter=vpc=vpc-0a1b2c3d --regions=eu-west-1",
  );
  command.action(async () => {
    const flags = command.opts<Flags>();
    const services = await servicesAskedFor(command.args);
    if (services) return finish(services, flags.json, () => services);
    const options = fromTerraformer(await withConfig(flags), command);
    if (flags.verify) return (await import("../import-and-verify")).importAndVerify(options, flags.json);
    const { importAccount } = await import("../../commands/import");
    const result = await importAccount({ ...options, onEvent: draw });
    finish(result, flags.json, () => importSummary(result, flags.dryRun), result.hasFindings);
  });
}
