import { basename } from "node:path";
import { stacksIn, type ConvertedStack, type Remark } from "../template/conversion";
import { fullAddress, secretsFile } from "../../model/project";
import { code, prose, section, table } from "../../code/report/markdown";
import { conversionTitle } from "../../project/folder/converted";
import { resourcesOf } from "./addresses";
import { awaitedProps, stackModule } from "./stack";
import { gapMarker } from "./body";

function remarks(all: readonly Remark[]): string {
  return table(
    ["Line", "Place", "Why"],
    all.map(({ file, line, path, reason }) => [
      file ? `${line} of ${code(basename(file))}` : line,
      code(path),
      prose(reason),
    ]),
  );
}

function nests(stack: ConvertedStack): boolean {
  return stacksIn(stack).length > 1;
}

export function conversionReport(stack: ConvertedStack): string {
  const { gaps, notes, secrets } = stack;
  const resources = resourcesOf(stack);
  const awaited = awaitedProps(stack).map(({ variable, awaits = "" }) => [code(variable), code(awaits)]);
  const sections = [
    conversionTitle,
    table(["Terraform resources", "Not converted"], [[resources.length, gaps.length]]),
    ...section(
      "## Not converted",
      gaps,
      `Each is marked ${code(gapMarker)} in ${code(`${stackModule(stack)}.ts`)}${nests(stack) ? ` or in ${code("constructs/")}` : ""}.`,
      remarks(gaps),
    ),
    ...section(
      "## Values to supply",
      awaited,
      `Set each in the environment or in ${code(secretsFile)}, or unless it is a secret, write it into ${code("main.ts")}.`,
      table(["Prop", "Name"], awaited),
    ),
    ...section(
      "## Secrets",
      [...secrets],
      `These values are in ${code(secretsFile)}, which git ignores. They look secret, or stand where secrets are often put and nothing shows them harmless. That file is the project's only copy, and no command can restore it, so keep it safe. To show a harmless one, write it into the code in place of the call that reads it. They will reach Terraform's plans and state, so protect those too.`,
      [...secrets.keys()].map((name) => `- ${code(name)}`).join("\n"),
    ),
    ...section("## Differences", notes, remarks(notes)),
    ...section(
      "## Resources",
      resources,
      table(
        ["Logical id", "Address", "Conditional"],
        resources.map((one) => [code(one.logicalId), code(fullAddress(one)), one.isConditional ? "yes" : ""]),
      ),
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}

export function conversionReadme(stack: ConvertedStack): string {
  return `# Infrastructure

A CloudFormation template, as TypeScript. [REPORT.md](REPORT.md) lists what was converted and what was not.

## Deploy

\`\`\`sh
npm install
npm run check
npm run synth
terraform -chdir=cdktf.out/stacks/${stack.name} init
terraform -chdir=cdktf.out/stacks/${stack.name} plan
\`\`\`

\`cdktf-reimport verify .\` runs these steps, and passes if the plan only creates.

Applying the plan creates new resources. To take over those of a deployed stack, use
\`cdktf-reimport import --cloudformation-stack NAME\` instead.

## What is where

- \`main.ts\`: the stack's name and the values of its props, which were the template's parameters.
- \`${stackModule(stack)}.ts\`: the conditions, resources and outputs.
${nests(stack) ? "- `constructs/`: a class for each nested stack.\n" : ""}- \`aws/\`: the stock resource classes, typed so that a value outside an enum does not compile.
- \`${secretsFile}\`, if there is one: the only copy of the values that stay out of git. Keep and share it as you share other secrets.
`;
}
