/**
 * Deploys a template with the emulator's CloudFormation in one account, and applies its conversion in another. Then
 * the converted code imports the first account's objects, so that the provider's own plan shows every difference.
 */
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { CloudFormation } from "@aws-sdk/client-cloudformation";
import { parseDocument } from "yaml";
import { openProject, startAccount, tempFolder, type Account } from "../../__tests__/rig";
import { applyStack, planStack, summarise } from "../../__tests__/rig/terraform";
import { convertTemplate } from "../../src/commands/convert";
import { groupBy } from "../../src/model/collections";
import { messageOf } from "../../src/model/errors";
import { slug } from "../../src/model/words";
import { importIdOf, type Applied } from "./import-ids";

interface Definition {
  readonly Type: string;
}

const stackName = "sample";

/** The template with an output for each resource's `Ref`, which pairs the objects of the two accounts. */
function withRefs(text: string, logicalIds: readonly string[]): string {
  const document = parseDocument(text, { logLevel: "silent" });
  for (const id of logicalIds) document.setIn(["Outputs", id], { Value: { Ref: id } });
  return document.toString();
}

/** The emulator's physical id is not always of the kind that AWS documents, and then it pairs nothing. */
function shapeOf(id: string): string {
  return id.replace(/[a-z\d]+/gi, "x");
}

/** Gives the physical ids and the outputs. */
async function deploy(account: Account, text: string): Promise<Map<string, string>> {
  const client = account.client(CloudFormation);
  await client.createStack({ StackName: stackName, TemplateBody: text });
  const { StackResourceSummaries = [] } = await client.listStackResources({ StackName: stackName });
  const { Stacks: [stack] = [] } = await client.describeStacks({ StackName: stackName });
  return new Map([
    ...StackResourceSummaries.map((one) => [one.LogicalResourceId ?? "", one.PhysicalResourceId ?? ""] as const),
    ...(stack?.Outputs ?? []).map((one) => [one.OutputKey ?? "", one.OutputValue ?? ""] as const),
  ]);
}

interface State {
  readonly outputs: Readonly<Record<string, { value: string }>>;
  readonly resources: readonly (Omit<Applied, "attributes"> & {
    mode: string;
    instances: Pick<Applied, "attributes">[];
  })[];
}

async function compare(template: string, deployed: Account, applied: Account): Promise<boolean> {
  const text = readFileSync(template, "utf8");
  const definitions: Record<string, Definition> = parseDocument(text, { logLevel: "silent" }).toJS().Resources;
  const physicalIds = await deploy(deployed, text);

  console.log("CloudFormation deployed the template.");

  const work = tempFolder();
  const out = join(work, "infra");
  const { notConverted } = await convertTemplate({ template, out: join(work, "plain"), stackName });
  if (notConverted.length > 0) throw new Error(`It does not convert whole: ${JSON.stringify(notConverted, null, 2)}`);
  writeFileSync(join(work, "refs.yaml"), withRefs(text, Object.keys(definitions)));
  await convertTemplate({ template: join(work, "refs.yaml"), out, stackName, region: "us-east-1" });
  const [folder = ""] = Object.values(openProject(out, applied).synth());
  const config = JSON.parse(readFileSync(join(folder, "cdk.tf.json"), "utf8"));
  // A Ref that has no counterpart is an input variable here, and pairs nothing.
  for (const name of Object.keys(config.variable ?? {})) config.variable[name].default = "";
  writeFileSync(join(folder, "cdk.tf.json"), JSON.stringify(config));
  // What did get applied is still worth comparing, and the second plan shows the rest.
  await applyStack(folder, applied).catch((error: unknown) => console.log(messageOf(error)));
  const second = summarise([await planStack(folder, applied)]).problems;
  console.log(second.length > 0 ? `The second plan is not clean:\n${second.join("\n")}` : "The second plan is clean.");

  const state: State = JSON.parse(readFileSync(config.terraform.backend.local.path, "utf8"));
  const pairs = [...physicalIds]
    .map(([id, theirs]): [string, string] => [state.outputs[id]?.value ?? "", theirs])
    .filter(
      ([ours, theirs]) => (/[\dA-Z]/.test(ours) || ours.length === theirs.length) && shapeOf(ours) === shapeOf(theirs),
    )
    .sort(([a], [b]) => b.length - a.length);
  const inDeployed = (id: string): string =>
    [...pairs, [applied.id, deployed.id] as const].reduce(
      (result, [ours, theirs]) => result.replaceAll(ours, theirs),
      id,
    );
  const imports = state.resources
    .filter(({ mode }) => mode === "managed")
    .flatMap(({ type, name, instances: [one] }) => {
      const id = one && importIdOf({ type, name, attributes: one.attributes });
      return id ? [{ to: `${type}.${name}`, id: inDeployed(id) }] : [];
    });
  const copy = join(work, "imports");
  cpSync(folder, copy, { recursive: true, filter: (path) => !path.includes(".terraform") });
  writeFileSync(
    join(copy, "cdk.tf.json"),
    JSON.stringify({ ...config, terraform: undefined, output: undefined, import: imports }),
  );
  const plan = await planStack(copy, deployed);
  for (const error of plan.errors) console.log(error);

  const results = Object.entries(definitions).map(([logicalId, { Type }]) => {
    const change = plan.changes.find((one) => one.address.endsWith(`.${slug(logicalId)}`) && one.change.importing);
    const [, ...lines] = change
      ? (summarise([{ ...plan, errors: [], changes: [change] }]).problems[0]?.split("\n  ") ?? [])
      : [];
    // The provider reads nothing for an argument that only steers Terraform, such as force_destroy.
    const isUnread = (line: string): boolean => /: null -> |\(known after apply\)$/.test(line);
    const unexplained = change ? lines.filter((line) => !isUnread(line)) : ["it was not imported"];
    for (const line of unexplained) console.log(`${logicalId}: ${line.slice(0, 300)}`);
    return {
      Type,
      outcome: unexplained.length > 0 ? "differ" : "are equal",
    };
  });
  for (const [outcome, some] of groupBy(results, (one) => one.outcome)) {
    const types = [...new Set(some.map(({ Type }) => Type.slice("AWS::".length)))];
    console.log(`${types.length} types ${outcome}: ${types.join(" ")}`);
  }
  return second.length === 0 && plan.errors.length === 0 && results.every(({ outcome }) => outcome !== "differ");
}

async function main(template = join(__dirname, "many-types.yaml")): Promise<void> {
  const accounts = await Promise.all([startAccount(), startAccount()]);
  try {
    if (!(await compare(resolve(process.env.INIT_CWD ?? ".", template), ...accounts))) process.exitCode = 1;
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  } finally {
    await Promise.all(accounts.map((account) => account.close()));
  }
}

void main(process.argv[2]);
