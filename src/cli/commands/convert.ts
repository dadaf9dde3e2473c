import { Option, type Command } from "commander";
import type { ConvertOptions, ConvertResult } from "../../commands/convert";
import { UsageError } from "../../model/errors";
import { examples, listOption } from "../options";
import { finish, shellWord } from "../terminal";

interface Flags extends Pick<ConvertOptions, "out" | "stackName" | "region" | "target"> {
  readonly assignments?: string[];
  readonly json?: boolean;
}

const maxGapsShown = 10;

export function addConvert(program: Command): void {
  const command = program
    .command("convert")
    .description("turn a CloudFormation template that is not deployed into a CDKTF project; needs no credentials")
    .argument("<template>", "a template in JSON or YAML")
    .requiredOption("--out <dir>", "a new or empty folder for the project")
    .addOption(listOption("--parameter <key=value>", "assignments", "a parameter's value (repeatable)"))
    .option("--stack-name <name>", "what AWS::StackName gives (default: the file's name)")
    .option("--region <region>", "the region to deploy to (default: AWS_REGION, when the project runs)")
    .addOption(new Option("--target <framework>", "CDKTF, or its continuation CDK Terrain").choices(["cdktf", "cdktn"]))
    .option("--json", "print the result as JSON");
  examples(
    command,
    "convert web.yaml --out infra",
    "convert web.json --out infra --parameter Environment=prod --stack-name web-prod",
  );
  command.action(async (template: string, { assignments = [], json, ...options }: Flags) => {
    const parameters = Object.fromEntries(assignments.map(keyAndValue));
    const { convertTemplate } = await import("../../commands/convert");
    const result = await convertTemplate({ ...options, template, parameters });
    finish(result, json, () => summary(result, options.out), result.hasFindings);
  });
}

/** The error does not repeat the text, which may be a secret. */
function keyAndValue(assignment: string): [string, string] {
  const [, key, value = ""] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
  if (key === undefined) throw new UsageError("--parameter takes KEY=VALUE.");
  return [key, value];
}

function remarkLine({ file, line, path, reason }: ConvertResult["notConverted"][number]): string {
  return `  ${file ? `${file}, ` : ""}line ${line}, ${path}: ${reason}`;
}

function summary(
  { stack, resources, notConverted, differences, awaited, hidden }: ConvertResult,
  out: string,
): string[] {
  const more = notConverted.length - maxGapsShown;
  const builds = differences.filter(({ code }) => code === "needs-build");
  return [
    `Converted ${stack} to ${resources} Terraform ${resources === 1 ? "resource" : "resources"}.`,
    ...(hidden.length > 0
      ? [
          `Hid ${hidden.length} ${hidden.length === 1 ? "value" : "values"} in secrets.json, which git ignores. REPORT.md has the names.`,
          "That file is the project's only copy, and no command can restore it, so keep it safe.",
        ]
      : []),
    ...(notConverted.length > 0 ? ["", "Not converted, and marked in the code:"] : []),
    ...notConverted.slice(0, maxGapsShown).map(remarkLine),
    ...(more > 0 ? [`  and ${more} more, in REPORT.md`] : []),
    ...(builds.length > 0 ? ["", "Code that synthesis needs:", ...builds.slice(0, maxGapsShown).map(remarkLine)] : []),
    "",
    "Next:",
    `  cd ${shellWord(out)} && npm install`,
    `  ${awaited.map((name) => `${name}=... `).join("")}npm run synth`,
    `  terraform -chdir=cdktf.out/stacks/${stack} init`,
    `  terraform -chdir=cdktf.out/stacks/${stack} plan`,
  ];
}
