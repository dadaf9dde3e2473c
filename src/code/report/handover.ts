import { handoverFolder, retainTemplatePath, type Handover } from "../../model/handover";
import type { Project } from "../../model/project";
import { code, section } from "./markdown";

const changeSet = "--change-set-name retain";

function shell(commands: readonly string[]): string {
  return ["```sh", ...commands, "```"].join("\n");
}

function aws(command: string, { name, region }: Handover, ...options: string[]): string {
  return [`aws cloudformation ${command} --region ${region} --stack-name ${name}`, ...options].join(" \\\n  ");
}

function retainSteps(stack: Handover): string[] {
  const file = retainTemplatePath(stack);
  const parameters = stack.parameters.map((name) => `ParameterKey=${name},UsePreviousValue=true`);
  const template = stack.needsUpload
    ? `--template-url "https://$BUCKET.s3.${stack.region}.amazonaws.com${stack.region.startsWith("cn-") ? ".cn" : ""}/${file}"`
    : `--template-body file://${file}`;
  return [
    ...(stack.needsUpload
      ? [
          "# The template is too long for a request. Set BUCKET to a private bucket of yours.",
          `aws s3 cp ${file} "s3://$BUCKET/${file}"`,
        ]
      : []),
    aws(
      "create-change-set",
      stack,
      `${changeSet} ${template}`,
      "--capabilities CAPABILITY_NAMED_IAM CAPABILITY_AUTO_EXPAND",
      ...(parameters.length > 0 ? [`--parameters ${parameters.join(" ")}`] : []),
    ),
    `${aws("wait change-set-create-complete", stack)} ${changeSet}`,
    `${aws("describe-change-set", stack)} ${changeSet}`,
    "# Go on only if it changes nothing but DeletionPolicy.",
    `${aws("execute-change-set", stack)} ${changeSet}`,
    aws("wait stack-update-complete", stack),
  ];
}

function deleteSteps(stack: Handover): string[] {
  return [
    `${aws("get-template", stack)} --query TemplateBody`,
    "# Go on only if every resource there has DeletionPolicy: Retain.",
    aws("delete-stack", stack),
    aws("wait stack-delete-complete", stack),
  ];
}

/** The steps that move a stack's resources to Terraform without deleting any. */
export function handoverSection({ handovers = [] }: Project): string[] {
  const ready = handovers.filter(({ format }) => format);
  const [outermost, nested] = [ready.filter(({ parent }) => !parent), ready.filter(({ parent }) => parent)];
  const unready = handovers.filter(({ format }) => !format).map(({ name }) => code(name));
  return section(
    "## Handover from CloudFormation",
    handovers,
    "Deleting a stack deletes its resources, unless it is first told to retain them. Nothing here has been run. " +
      `Run the steps in order from this folder. The templates in ${code(`${handoverFolder}/`)} are the deployed ones with ` +
      `${code("DeletionPolicy: Retain")} on every resource. Git ignores them, since a template may hold secrets; importing again rewrites them.`,
    ...(unready.length > 0
      ? [`**Do not delete ${unready.join(", ")}.** No such template could be made; the ledger says why.`]
      : []),
    ...section(
      "### 1. Update each stack to retain its resources",
      outermost,
      ...outermost.map((stack) => shell(retainSteps(stack))),
    ),
    ...section(
      "### 2. Import",
      outermost,
      `Run ${code("cdktf-reimport verify .")}. When the plans only import, apply each stack as ${code("README.md")} shows. ` +
        "What the ledger lists as not imported stays in AWS with no manager.",
    ),
    ...section(
      "### 3. Delete each stack",
      outermost,
      "CloudFormation refuses while another stack imports one of its exports.",
      ...outermost.map((stack) => shell(deleteSteps(stack))),
    ),
    ...section(
      "### 4. Do the same for each nested stack",
      nested,
      "A nested stack is retained too, and stands alone once the stack around it is deleted.",
      ...nested.map((stack) => shell([...retainSteps(stack), ...deleteSteps(stack)])),
    ),
  );
}
