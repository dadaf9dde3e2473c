/**
 * Deploys a template with the emulator's CloudFormation in one account, and applies its conversion in another. Then
 * the provider imports each object from both accounts, and the two readings must be equal.
 */
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { CloudFormation } from "@aws-sdk/client-cloudformation";
import { parseDocument } from "yaml";
import { openProject, startAccount, tempFolder, type Account } from "../../__tests__/rig";
import { applyStack, planStack, summarise } from "../../__tests__/rig/terraform";
import { convertTemplate } from "../../src/commands/convert";
import { messageOf } from "../../src/model/errors";
import { slug } from "../../src/model/words";
import { counterparts } from "./counterparts";
import { importIdOf, isReadWithItsOwner, type Applied } from "./import-ids";
import { codeDifferences } from "./inline-code";
import { differingArguments, unreadArguments, type Reading } from "./readings";

interface Definition {
  readonly Type: string;
  readonly Properties?: { readonly Code?: { readonly ZipFile?: string } };
}

/** The parts of `cdk.tf.json` that are needed here. */
interface Config {
  readonly terraform: { readonly backend: { readonly local: { readonly path: string } } };
  readonly variable?: Readonly<Record<string, { default?: string }>>;
  readonly resource: Readonly<Record<string, Readonly<Record<string, Reading>>>>;
}

interface State {
  readonly outputs: Readonly<Record<string, { value: string }>>;
  readonly resources: readonly (Omit<Applied, "attributes"> & {
    mode: string;
    instances: Pick<Applied, "attributes">[];
  })[];
}

interface Stack {
  readonly folder: string;
  readonly config: Config;
}

const stackName = "sample";

const addressOf = ({ type, name }: Applied): string => `${type}.${name}`;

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

/** Converts the template with an output for each resource's `Ref`, which pairs the objects of the two accounts. */
async function synthesize(template: string, logicalIds: readonly string[], account: Account): Promise<Stack> {
  const work = tempFolder();
  const { notConverted } = await convertTemplate({ template, out: join(work, "plain"), stackName });
  if (notConverted.length > 0) throw new Error(`It does not convert whole: ${JSON.stringify(notConverted, null, 2)}`);
  const document = parseDocument(readFileSync(template, "utf8"), { logLevel: "silent" });
  for (const id of logicalIds) document.setIn(["Outputs", id], { Value: { Ref: id } });
  writeFileSync(join(work, "refs.yaml"), document.toString());
  const out = join(work, "infra");
  await convertTemplate({ template: join(work, "refs.yaml"), out, stackName, region: "us-east-1" });
  const [folder = ""] = Object.values(openProject(out, account).synth());
  const config: Config = JSON.parse(readFileSync(join(folder, "cdk.tf.json"), "utf8"));
  // A Ref that has no counterpart is an input variable here, and pairs nothing.
  for (const variable of Object.values(config.variable ?? {})) variable.default = "";
  writeFileSync(join(folder, "cdk.tf.json"), JSON.stringify(config));
  return { folder, config };
}

/** Gives what keeps the second plan from being clean. What did get applied is still worth comparing. */
async function applyAndPlan({ folder }: Stack, account: Account): Promise<string[]> {
  const errors: string[] = [];
  await applyStack(folder, account).catch((error: unknown) => errors.push(messageOf(error)));
  return [...errors, ...summarise([await planStack(folder, account)]).problems];
}

/** What the provider reads of each object when it imports it, by address. */
async function read(
  { folder, config }: Stack,
  account: Account,
  imports: readonly { to: string; id: string }[],
): Promise<Map<string, Reading>> {
  const copy = join(tempFolder(), "imports");
  cpSync(folder, copy, { recursive: true, filter: (path) => !path.includes(".terraform") });
  const importing = { ...config, terraform: undefined, output: undefined, import: imports };
  writeFileSync(join(copy, "cdk.tf.json"), JSON.stringify(importing));
  const { errors, changes } = await planStack(copy, account);
  for (const error of errors) console.log(error);
  return new Map(changes.flatMap(({ address, change }) => (change.before ? [[address, change.before]] : [])));
}

/** A resource of the conversion is named after its logical id, with more words if there are several. */
function ownerOf({ name }: Applied, logicalIds: readonly string[]): string {
  const owners = logicalIds.filter((id) => `${name}_`.startsWith(`${slug(id)}_`));
  const [owner] = owners.sort((a, b) => b.length - a.length);
  if (!owner) throw new Error(`No logical id accounts for ${name}.`);
  return owner;
}

async function compare(template: string, deployed: Account, applied: Account): Promise<boolean> {
  const text = readFileSync(template, "utf8");
  const definitions: Record<string, Definition> = parseDocument(text, { logLevel: "silent" }).toJS().Resources;
  const logicalIds = Object.keys(definitions);
  const physicalIds = await deploy(deployed, text);
  console.log("CloudFormation deployed the template.");

  const stack = await synthesize(template, logicalIds, applied);
  const problems = await applyAndPlan(stack, applied);
  console.log(
    problems.length > 0 ? `The second plan is not clean:\n${problems.join("\n")}` : "The second plan is clean.",
  );

  const state: State = JSON.parse(readFileSync(stack.config.terraform.backend.local.path, "utf8"));
  const refs = new Map(Object.entries(state.outputs).map(([id, { value }]) => [id, value]));
  const ids = counterparts(
    { accountId: applied.id, values: refs },
    { accountId: deployed.id, values: physicalIds },
    text,
    stackName,
  );
  const objects = state.resources
    .filter(({ mode }) => mode === "managed")
    .flatMap(({ type, name, instances }) => instances.map(({ attributes }) => ({ type, name, attributes })))
    .filter((one) => !isReadWithItsOwner(one, definitions[ownerOf(one, logicalIds)]?.Type ?? ""));
  const imports = objects.map((one) => ({ to: addressOf(one), id: importIdOf(one) }));
  const ours = await read(stack, applied, imports);
  const theirs = await read(
    stack,
    deployed,
    imports.map(({ to, id }) => ({ to, id: ids.translate(id) })),
  );

  function differencesIn(one: Applied, properties: object): string[] {
    const [our, their] = [ours.get(addressOf(one)), theirs.get(addressOf(one))];
    if (!our || !their) return [`${addressOf(one)} was not imported from ${our ? "the stack" : "the conversion"}`];
    return [
      ...differingArguments(one.type, their, JSON.parse(ids.translate(JSON.stringify(our))), properties),
      ...unreadArguments(one.type, stack.config.resource[one.type]?.[one.name] ?? {}, our),
    ];
  }

  const differing = new Set<string>();
  for (const [logicalId, { Type, Properties }] of Object.entries(definitions)) {
    const owned = objects.filter((one) => ownerOf(one, logicalIds) === logicalId);
    const [code, ref] = [Properties?.Code?.ZipFile, refs.get(logicalId)];
    const lines = [
      ...(owned.length > 0
        ? owned.flatMap((one) => differencesIn(one, Properties ?? {}))
        : ["nothing was applied for it"]),
      ...(code && ref ? await codeDifferences(applied, ref, code) : []),
      ...[ids.mismatches.get(logicalId) ?? []].flat(),
    ];
    for (const line of lines) console.log(`${logicalId}: ${line.slice(0, 1000)}`);
    if (lines.length > 0) differing.add(Type);
  }
  const equal = new Set(Object.values(definitions).flatMap(({ Type }) => (differing.has(Type) ? [] : [Type])));
  for (const [outcome, types] of Object.entries({ "are equal": equal, differ: differing })) {
    console.log(`${types.size} types ${outcome}. ${[...types].join(" ").replaceAll("AWS::", "")}`);
  }
  return problems.length === 0 && differing.size === 0;
}

async function main(template = join(__dirname, "many-types.yaml")): Promise<void> {
  process.env.REIMPORT_TEST_MOTO_EXTENSION = join(__dirname, "stack-handlers");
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
