import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EC2 } from "@aws-sdk/client-ec2";
import { SNS } from "@aws-sdk/client-sns";
import { SQS } from "@aws-sdk/client-sqs";
import { newestCatalog } from "../../src/catalog/catalog";
import { importProject, runCli, startAccount, type Account } from "../rig";
import { launch } from "../seeds/compute";
import { seedEnvironment } from "../seeds/environment";
import { addLaterSettings } from "../seeds/later-settings";
import { filesIn } from "../support/resources";

const licence = "// Copyright Example Ltd.\n";
const ownFile = "stacks/prod/team's queues.ts";
const ownCode = `import { SqsQueue } from '@cdktf/provider-aws/lib/sqs-queue';
import * as cdktf from 'cdktf';
import { Construct } from 'constructs';

export function ownQueue(scope: Construct) {
  new SqsQueue(new Construct(scope, 'team'), 'own', { name: cdktf.Fn.lower('OWN-cdktf') });
}
`;

/** An attached network interface, whose ENA Express setting only the newer provider sees. */
async function seedInterface(account: Account) {
  const ec2 = account.client(EC2);
  const { Subnets } = await ec2.describeSubnets({ Filters: [{ Name: "tag:Name", Values: ["shop-prod-private-a"] }] });
  const { SubnetId } = Subnets![0]!;
  const { NetworkInterfaceId } = (await ec2.createNetworkInterface({ SubnetId })).NetworkInterface!;
  const InstanceId = await launch(ec2, "search", { SubnetId });
  await ec2.attachNetworkInterface({ NetworkInterfaceId, InstanceId, DeviceIndex: 1 });
  return NetworkInterfaceId!;
}

test("a team adopts, edits, imports on two branches, merges, forgets and upgrades, and no plan destroys anything", async () => {
  const account = await startAccount();
  await seedEnvironment(account, "staging", 1, "default");
  const prod = await seedEnvironment(account, "prod", 2, "default");
  const interfaceId = await seedInterface(account);
  const Tags = Object.entries({ Environment: "prod", Owner: "shop ${team}" }).map(([Key, Value]) => ({ Key, Value }));
  const { TopicArn } = await account.client(SNS).createTopic({ Name: "old-exports", Tags });

  // Adopt.
  const project = await importProject(account, ["--target", "cdktf", "-r", "aws_vpc,aws_subnet,sqs,sns"]);
  const { dir } = project;
  const git = (...args: string[]) =>
    spawnSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd: dir }).status;
  const commit = () => expect([git("add", "--all"), git("commit", "-m", "step")]).toEqual([0, 0]);
  const codeFiles = () => Object.keys(filesIn(dir)).filter((path) => path.endsWith(".ts"));
  const addresses = () => project.manifest().resources.map(({ stack, type, address }) => `${stack} ${type}.${address}`);
  function edit(path: string, from: string | RegExp, to: string) {
    expect(project.read(path)).toMatch(from);
    writeFileSync(join(dir, path), project.read(path).replace(from, to));
  }
  async function apply() {
    await project.applyPlanned();
    for (const path of codeFiles().filter((path) => path.endsWith("/imports.ts"))) rmSync(join(dir, path));
  }
  expect(await project.plan()).toMatchObject({ imports: 15, problems: [] });
  await apply();
  const adopted = addresses();

  // Edit: a header on each file, a value in the construct that both environments share, and a resource of the team's own.
  const edited = codeFiles();
  for (const path of edited) edit(path, /^/, licence);
  edit("constructs/environment.ts", "visibilityTimeoutSeconds: 60", "visibilityTimeoutSeconds: 90");
  writeFileSync(join(dir, ownFile), ownCode);
  edit("stacks/prod/stack.ts", /^import /m, `import { ownQueue } from "./team's queues";\n$&`);
  edit("stacks/prod/stack.ts", /^( +)new Environment/m, "$1ownQueue(this);\n$&");
  git("init", "--initial-branch=main");
  commit();

  // Each branch imports something else, and git cannot merge them by itself.
  git("checkout", "-b", "alarms");
  expect(await project.reimport(["-r", "aws_cloudwatch_metric_alarm"])).toMatchObject({ code: 0 });
  commit();
  git("checkout", "main");
  expect(await project.reimport(["-r", "aws_network_interface,aws_route_table"])).toMatchObject({ code: 0 });
  commit();
  expect(git("merge", "alarms")).toBe(1);
  expect(await runCli(["merge", dir])).toMatchObject({ code: 0 });
  commit();
  expect(addresses()).toEqual(expect.arrayContaining(adopted));

  // Forget a topic. One plan then holds the month's work: six alarms, two route tables and the interface come in.
  const forgotten = project.address("aws_sns_topic", TopicArn!);
  expect(await runCli(["forget", dir, forgotten])).toMatchObject({ code: 0 });
  const monthly = await project.plan();
  expect(monthly).toMatchObject({ imports: 9, add: 1, change: 6, destroy: 0 });
  expect(monthly.problems.filter((problem) => !problem.startsWith("aws_sqs_queue."))).toEqual([`${forgotten}: forget`]);
  await apply();
  const kept = addresses();

  // Upgrade. AWS holds a setting that the older provider never saw, and a queue that is none of the upgrade's business.
  addLaterSettings(account);
  await account.client(SQS).createQueue({ QueueName: "later" });
  const upgraded = await runCli(["upgrade", dir, "--json"], { account });
  expect(upgraded).toMatchObject({ code: 0 });
  expect(JSON.parse(upgraded.stdout).to).toEqual({ target: "cdktn", provider: newestCatalog().providerVersion });
  expect(addresses()).toEqual(kept);
  // The topic's class has left with the topic.
  const remaining = edited.filter((path) => codeFiles().includes(path));
  expect(remaining).toContain("constructs/environment.ts");
  expect(remaining.filter((path) => !project.read(path).startsWith(licence))).toEqual([]);
  expect(project.read(ownFile)).toBe(ownCode.replace("'@cdktf", "'@cdktn").replace("'cdktf'", "'cdktn'"));
  project.linkModules();
  expect(await project.typecheck()).toEqual({ code: 0, output: "" });
  const plan = await project.plan();
  expect(plan).toMatchObject({ imports: 0, problems: [] });
  expect(plan.planned("aws_sqs_queue", prod.refunds!).visibility_timeout_seconds).toBe(90);
  expect(project.config("aws_network_interface", interfaceId).ena_srd_specification.ena_srd_enabled).toBe(true);
  expect((await account.client(SNS).listTopics()).Topics).toEqual([{ TopicArn }]);
  await account.close();
});
