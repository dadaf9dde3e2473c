import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EC2 } from "@aws-sdk/client-ec2";
import { SQS } from "@aws-sdk/client-sqs";
import { structuredPatch } from "diff";
import { type Account, expectCleanImport, importProject, type Project, startAccount } from "../rig";
import { applyStack, planStack, summarise } from "../rig/terraform";
import { seedEnvironment } from "../seeds/environment";
import { synthesize, unformatted } from "../support/generated";
import { filesIn } from "../support/resources";
import { synthesisOf } from "../support/styles";

const selection = [
  "--types",
  "full",
  "--resources",
  "vpc,subnet,route_table,sqs,iam,ecs,aws_cloudwatch_metric_alarm,aws_instance",
];

let account: Account;
let project: Project;
let prodQueues: Record<string, string>;

const code = () => Object.entries(filesIn(project.dir)).filter(([path]) => path.endsWith(".ts"));
const addresses = () => project.manifest().resources.map(({ stack, type, address }) => `${stack} ${type}.${address}`);

function edit(path: string, from: string, to: string) {
  const text = project.read(path);
  expect(text).toContain(from);
  writeFileSync(join(project.dir, path), text.replace(from, to));
  return () => writeFileSync(join(project.dir, path), text);
}

beforeAll(async () => {
  account = await startAccount();
  prodQueues = await seedEnvironment(account, "prod", 20, "dedicated");
  await seedEnvironment(account, "staging", 30, "default");
  project = await importProject(account, selection);
});
afterAll(() => account.close());

test("two environments become one construct, which plans what the flat code plans", async () => {
  const plan = await expectCleanImport(project);
  const flat = await importProject(account, [...selection, "--style", "flat"]);
  flat.synth();
  expect(synthesisOf(project.dir)).toEqual(synthesisOf(flat.dir));
  expect(flat.source().match(/\bnew \w+\(scope,/g)).toHaveLength(plan.imports);

  expect(plan.planned("aws_sqs_queue", prodQueues.orders!)).toMatchObject({
    name: "shop-prod-orders",
    visibility_timeout_seconds: 60,
    tags_all: { Environment: "prod", Owner: "shop ${team}" },
  });
  const source = project.source();
  // Six of each, written once.
  for (const name of ["Subnet", "SqsQueue", "IamRole", "EcsTaskDefinition", "CloudwatchMetricAlarm"])
    expect(source.split(`new ${name}(`)).toHaveLength(2);
  expect(source.match(/Owner/g)).toHaveLength(2);
  const resources = code().flatMap(([path, text]) => (path.endsWith("imports.ts") ? [] : text));
  expect(resources.join("").split(account.id)).toHaveLength(2);
  expect(await unformatted(project.dir)).toBe("");
});

test("a value outside an enum does not compile, in a table or in a prop", async () => {
  const [table] = code().find(([, text]) => text.includes('"LessThanThreshold"') && text.includes("Row"))!;
  const undo = [edit(table, '"LessThanThreshold"', '"Below"'), edit("stacks/prod/stack.ts", '"dedicated"', '"own"')];
  const { output } = await project.typecheck();
  for (const one of undo) one();
  expect(output).toMatch(new RegExp(`^${table}.*"Below"`, "m"));
  expect(output).toMatch(/^stacks\/prod\/stack.ts.*"own"/m);
});

test("STACKS= chooses stacks, and names one that does not exist", async () => {
  await synthesize(project.dir, "prod", { STACKS: "prod" });
  expect(Object.keys(JSON.parse(project.read("cdktf.out/manifest.json")).stacks)).toEqual(["prod"]);
  await expect(synthesize(project.dir, "prod", { STACKS: "pord" })).rejects.toThrow('STACKS names "pord"');
  project.invalidate();
});

test("a change in one twin is a small diff, and moves no address", async () => {
  const [before, placed] = [new Map(code()), addresses()];
  await account.client(EC2).modifyVpcAttribute({
    VpcId: project.manifest().resources.find(({ type, stack }) => type === "aws_vpc" && stack === "prod")!.importId,
    EnableDnsHostnames: { Value: true },
  });
  await project.reimport();
  const changes = code().flatMap(([path, text]) =>
    structuredPatch(path, path, before.get(path) ?? "", text, "", "", { context: 0 }).hunks.flatMap(
      ({ lines }) => lines,
    ),
  );
  expect(changes.join("\n")).toContain("vpcEnableDnsHostnames: true");
  expect(changes.length).toBeLessThanOrEqual(14);
  expect(addresses()).toEqual(placed);
});

test("default tags stay when resources arrive that they would change", async () => {
  const only = { Environment: "prod" };
  const { QueueUrl } = await account.client(SQS).createQueue({ QueueName: "shop-prod-bare", tags: only });
  const Tags = Object.entries({ ...only, Owner: "shop ${team}" }).map(([Key, Value]) => ({ Key, Value }));
  const launch = (...kinds: ("instance" | "volume")[]) =>
    account.client(EC2).runInstances({
      ImageId: "ami-12c6146b",
      MinCount: 1,
      MaxCount: 1,
      SubnetId: project.manifest().resources.find(({ type, stack }) => type === "aws_subnet" && stack === "prod")!
        .importId,
      TagSpecifications: kinds.map((ResourceType) => ({ ResourceType, Tags })),
    });
  await launch("instance");
  await launch("instance", "volume");
  await project.reimport();

  const plan = summarise([await planStack(project.synth().prod!, account)]);
  expect(plan.problems).toEqual([]);
  expect(plan.planned("aws_sqs_queue", QueueUrl!).tags_all).toEqual(only);
  expect(project.read("stacks/prod/stack.ts")).toContain('defaultTags: { Environment: "prod"');
});

test("a third environment is a few lines, applies, and then plans clean", async () => {
  const imports =
    'import { accounts } from "./constants";\nimport { Environment } from "./constructs/environment";\nimport { AwsStack } from "./lib/aws-stack";\n';
  const dev = (isNew: string) => `const dev = new AwsStack(app, "dev", { account: accounts.main${isNew} });
new Environment(dev, "dev", { vpcCidrBlock: "10.40.0.0/16" });
app.synth();`;
  edit("main.ts", "import ", `${imports}import `);
  const undo = edit("main.ts", "app.synth();", dev(", isNew: true"));
  await applyStack(project.synth().dev!, account);
  undo();
  edit("main.ts", "app.synth();", dev(""));

  const plan = await planStack(project.synth().dev!, account);
  expect(summarise([plan]).problems).toEqual([]);
  const values = (type: string, name: string) =>
    plan.changes
      .filter((one) => one.address.startsWith(`${type}.`))
      .map(({ change }) => change.after?.[name])
      .sort();
  expect(values("aws_subnet", "cidr_block")).toEqual(["10.40.1.0/24", "10.40.2.0/24", "10.40.3.0/24"]);
  expect(values("aws_sqs_queue", "name")).toEqual(["shop-dev-billing", "shop-dev-orders", "shop-dev-refunds"]);
  expect(values("aws_iam_role_policy", "policy").join()).toContain(`:${account.id}:shop-dev-orders`);
});

test("a stack's import blocks go with its imports.ts", () => {
  rmSync(join(project.dir, "stacks/staging/imports.ts"));
  const imports = (stack: string) =>
    JSON.parse(readFileSync(join(project.synth()[stack]!, "cdk.tf.json"), "utf8")).import;
  expect(imports("staging")).toBeUndefined();
  expect(imports("prod").length).toBeGreaterThan(20);
});
