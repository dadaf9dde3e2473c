import { existsSync } from "node:fs";
import { join } from "node:path";
import { Option, type Command } from "commander";
import { UsageError } from "../model/errors";
import type { Selection } from "../model/selection";
import { remark, shellWord } from "./terminal";

/** This file lets a `terraformer import aws` command line run here as it was typed. */

/** terraformer's flags that have no effect here, each with the reason. */
const ignored: readonly (readonly [flags: string, why: string])[] = [
  ["-p, --path-pattern <pattern>", "--stacks chooses how a project is divided"],
  ["-O, --output <format>", "the code is TypeScript, which synthesizes to Terraform JSON"],
  ["-C, --compact [bool]", "resources are filed by VPC and service"],
  ["-c, --connect [bool]", "resources in a stack always refer to each other"],
  ["-s, --state <where>", "the first apply writes the state"],
  ["-S, --no-sort [bool]", "the code always has one stable order"],
  ["-v, --verbose [bool]", "REPORT.md lists every object that was seen"],
  ["-n, --retry-number <count>", "the AWS SDK retries, as often as AWS_MAX_ATTEMPTS says"],
  ["-m, --retry-sleep-ms <ms>", "the AWS SDK chooses how long to wait"],
];

const noBucket = "Google Cloud Storage cannot hold this project's state. Use --backend s3://BUCKET/PREFIX.";
const noPlan =
  'There is no plan file here. Preview with "import --dry-run", or record with "scan --out FILE" and ' +
  'read that with "import --from-snapshot FILE".';

/** terraformer also takes `-r=vpc`, where commander would keep the `=` in the value. */
export function withoutShortEquals(argv: readonly string[]): string[] {
  return argv.flatMap((word) => (/^-[A-Za-z]=/.test(word) ? [word.slice(0, 2), word.slice(3)] : word));
}

/** Splits filters at commas, as in CSV. Double quotes around a filter, or single ones in it, protect its commas. */
export function filterList(value: string, previous: string[] = []): string[] {
  const fields = value.match(/"(?:[^"]|"")*"(?=,|$)|(?:'[^']*'|[^,])+/g) ?? [];
  const unquoted = fields.map((field) => (/^".*"$/s.test(field) ? field.slice(1, -1).replaceAll('""', '"') : field));
  return [...previous, ...unquoted.map((field) => field.trimStart())];
}

export function addTerraformerOptions(command: Command): void {
  command.argument("[provider]").argument("[action]").usage("[aws] [options]");
  for (const flags of ["-o, --path-output <dir>", "-b, --bucket <url>", ...ignored.map(([flags]) => flags)]) {
    command.addOption(new Option(flags).hideHelp());
  }
  command.parent
    ?.command("plan", { hidden: true })
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => {
      throw new UsageError(noPlan);
    });
}

/** The service names for `import aws list`, or `undefined` if the words ask for an import. */
export async function servicesAskedFor([provider, action]: readonly string[]): Promise<string[] | undefined> {
  if (provider === "plan") throw new UsageError(noPlan);
  if (provider !== undefined && provider !== "aws") {
    throw new UsageError(
      `Only aws can be imported, not ${JSON.stringify(provider)}. Name the project's folder with --out.`,
    );
  }
  if (action === undefined) return undefined;
  if (action === "list") {
    const { terraformerServices, retiredServices } = await import("../../generators/terraformer/services");
    return [...terraformerServices.keys()].filter((name) => !retiredServices.has(name));
  }
  throw new UsageError(`Unexpected ${JSON.stringify(action)} after "import aws". Separate values with commas.`);
}

/** Translates terraformer's flags into those of `import`, and tells the user which have no effect. */
export function fromTerraformer<Flags extends Selection & { readonly out?: string }>(
  flags: Flags,
  command: Command,
): Flags {
  const given = command.opts<{ pathOutput?: string; bucket?: string; state?: string }>();
  if (given.bucket || (given.state ?? "local") !== "local") throw new UsageError(noBucket);
  for (const [text, why] of ignored) {
    const option = new Option(text);
    if (command.getOptionValueSource(option.attributeName()) === "cli") remark(`${option.long} has no effect: ${why}.`);
  }
  if (given.pathOutput && given.pathOutput !== (command.opts<Flags>().out ?? given.pathOutput)) {
    throw new UsageError("--out and --path-output both name the project's folder. Give one.");
  }
  if (command.args.length === 0) return { ...flags, out: given.pathOutput ?? flags.out };

  const out = given.pathOutput ?? flags.out ?? "generated";
  if (existsSync(join(out, "aws")) && !existsSync(join(out, "reimport.json")) && !existsSync(join(out, "stacks"))) {
    const migrate = `cdktf-reimport migrate ${shellWord(out)} --out infra`;
    throw new UsageError(`${out} holds the output of terraformer. Run "${migrate}", or name another folder with -o.`);
  }
  // terraformer reads these profile names as "use the environment's credentials", which may involve no profile.
  const profiles =
    flags.profiles?.length === 1 && ["", "default"].includes(flags.profiles[0] ?? "") ? [] : flags.profiles;
  return { ...flags, out, profiles, regions: flags.regions?.filter((region) => region !== "aws-global") };
}
