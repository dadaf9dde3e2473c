import { InvalidArgumentError, Option, type Command } from "commander";
import type { NetworkOptions } from "../aws/connect";
import type { Config } from "../commands/config-file";
import type { Selection, Settings } from "../model/selection";
import { filterList } from "./terraformer-flags";

export function commaList(value: string, previous: string[] = []): string[] {
  const items = value
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
  if (items.length === 0) throw new InvalidArgumentError("Name at least one.");
  return [...previous, ...items];
}

function repeated(value: string, previous: string[] = []): string[] {
  return [...previous, value];
}

function seconds(value: string): number {
  if (Number(value) > 0) return Number(value);
  throw new InvalidArgumentError("Give a number of seconds above zero.");
}

function factor(value: string): number {
  if (value === "off") return Infinity;
  if (Number(value) > 0) return Number(value);
  throw new InvalidArgumentError('Give a number above zero, such as 0.5 or 2, or "off".');
}

/** An option whose flag is singular and whose value, a list, has a plural name in the library and the config file. */
export function listOption(flags: string, name: string, description: string, parse = repeated): Option {
  const option = new Option(flags, description).argParser(parse);
  option.attributeName = () => name;
  return option;
}

export interface CommonFlags extends Selection, Settings, NetworkOptions {
  readonly out?: string;
  readonly config?: string;
  readonly idFiles?: string[];
  readonly json?: boolean;
}

export function addSelectionOptions(command: Command): Command {
  return command
    .optionsGroup("What to take:")
    .option("--regions <names>", 'regions, or "all" (default: the SDK\'s region)', commaList)
    .option("-r, --resources <names>", "services or types (default: all)", commaList)
    .addOption(
      new Option("--types <which>", 'with "full", only the types that need no Terraform').choices(["all", "full"]),
    )
    .option("-x, --excludes <names>", "services or types to leave out", commaList)
    .addOption(listOption("--vpc <id>", "vpcs", "a VPC and all that lives in it (repeatable)", commaList))
    .addOption(listOption("--tag <key[=value]>", "tags", "only what has this tag; * and ? are wildcards (repeatable)"))
    .addOption(listOption("--exclude-tag <key[=value]>", "excludeTags", "leave out what has this tag (repeatable)"))
    .addOption(
      listOption(
        "-f, --filter <filter>",
        "filters",
        "TYPE=ID1:ID2 or [Type=T;]Name=PATH[;Value=A:B] (repeatable)",
        filterList,
      ),
    )
    .addOption(listOption("--id <aws_type=id>", "ids", "one object of any importable type (repeatable)"))
    .addOption(listOption("--ids <file>", "idFiles", "a file with one aws_TYPE=IMPORT_ID a line"))
    .addOption(
      listOption("--cloudformation-stack <name>", "cloudformationStacks", "a deployed stack's resources (repeatable)"),
    )
    .option("--with-dependencies", "add what the selection refers to")
    .option("--include-defaults", "take AWS's untouched defaults too")
    .option("--include-secure-strings", "take SecureString parameters, whose values will reach the state")
    .addOption(
      new Option("--read-with <reader>", "have the provider read types that have a generator too").choices([
        "generators",
        "provider",
      ]),
    )
    .option("--config <file>", "read options from a JSON file; flags win");
}

export function addAccessOptions(command: Command, roles = true): Command {
  command
    .optionsGroup("Reaching AWS:")
    .addOption(listOption("--profile <name>", "profiles", "a named profile (repeatable, one per account)"));
  if (roles)
    command.addOption(
      listOption("--assume-role <arn>", "assumeRoles", "a role to assume (repeatable, one per account)"),
    );
  return command
    .option("--endpoint-url <url>", "send every request here instead of to AWS")
    .option("--terraform <path>", "the binary for provider-read types (default: terraform or tofu from PATH)")
    .option("--request-timeout <seconds>", "how long to wait for an answer before retrying (default: 60)", seconds)
    .option("--pace <factor>", 'multiply the call rates, or "off" (default: 1, under AWS\'s quotas)', factor);
}

export function addPaceOption(command: Command, effect: string): Command {
  return command.option("--pace <factor>", effect, factor);
}

export function addResumeOption(command: Command): Command {
  return command.option("--no-resume", "read everything again after an interrupted scan, and keep nothing to resume");
}

export function addProjectOptions(command: Command): Command {
  return command
    .optionsGroup("The project:")
    .addOption(new Option("--target <framework>", "CDKTF, or its continuation CDK Terrain").choices(["cdktf", "cdktn"]))
    .addOption(
      new Option("--style <style>", "constructs and loops, or one statement for each resource").choices([
        "folded",
        "flat",
      ]),
    )
    .option("--stacks <how>", '"region", or "tag:KEY" (default: by environment, if tags show any)')
    .option("--backend <s3://bucket/prefix>", "keep state in S3, with locking")
    .option("--backend-region <region>", "the state bucket's region (default: the first region)")
    .addOption(
      new Option("--secrets <which>", "environment values and user data to keep out of git").choices([
        "detected",
        "all",
      ]),
    );
}

export function addValidationOption(command: Command): Command {
  return command
    .option("--validate", "have the provider validate new and changed resources (the default)")
    .option("--no-validate", "skip that, which saves starting the provider");
}

export function examples(command: Command, ...lines: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${lines.map((line) => `  cdktf-reimport ${line}`).join("\n")}`);
}

/** Merges the flags with the config file, if one is named. The flags win. */
export async function withConfig<Flags extends CommonFlags>(flags: Flags): Promise<Config & Flags> {
  if (flags.idFiles) {
    const { readIds } = await import("../survey/ids");
    return withConfig({ ...flags, idFiles: undefined, ids: [...(flags.ids ?? []), ...flags.idFiles.flatMap(readIds)] });
  }
  return flags.config ? { ...(await import("../commands/config-file")).readConfig(flags.config), ...flags } : flags;
}
