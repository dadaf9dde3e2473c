import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SNS } from "@aws-sdk/client-sns";
import { SQS } from "@aws-sdk/client-sqs";
import { forgetResources } from "../../src/commands/forget";
import { mergeProject } from "../../src/commands/merge";
import { Folder } from "../../src/project/folder/folder";
import { namesIn } from "../../src/shape/secrets/hide-project";
import { importProject, runCli, startAccount, tempFolder } from "../rig";
import { compileErrors, synthesize } from "../support/generated";
import { childOf, filesIn, key, keyArn, queue, resource, stack, subnet, vpc, write } from "../support/resources";

let directory: string;
const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
const git = (...args: string[]) => spawnSync("git", [...identity, ...args], { cwd: join(directory, "..") }).status;
const commit = () => {
  git("add", "--all");
  expect(git("commit", "--allow-empty", "-m", "step")).toBe(0);
};

/** Commits what is there, makes each change on a branch of its own, and ends on ours. */
async function branches(ours: () => unknown, theirs: () => unknown) {
  execFileSync("git", ["init", "--quiet", "--initial-branch=ours"], { cwd: join(directory, "..") });
  commit();
  git("checkout", "-b", "theirs");
  await theirs();
  commit();
  git("checkout", "ours");
  await ours();
  commit();
}

/** Edits the code that holds a text, wherever the layout puts it. */
function edit(text: string, replacement: string) {
  const [path] = Object.entries(filesIn(directory)).find(([path, all]) => path.endsWith(".ts") && all.includes(text))!;
  writeFileSync(join(directory, path), readFileSync(join(directory, path), "utf8").replace(text, replacement));
}

const addresses = () => new Folder(directory).project.resources.map(({ type, address }) => `${type}.${address}`).sort();
const mail = (fields = {}) => queue("mail", { delay_seconds: 11, message_retention_seconds: 100, ...fields });
const nothingNew = async () => (await write(directory, [])).files;

beforeEach(async () => {
  directory = join(tempFolder(), "my infra");
  await write(directory, [mail(), queue("old"), vpc("vpc-1", "prod")]);
});

test("both branches' imports, removals and edits meet in one project, and are linked to each other", async () => {
  const policy = childOf(
    queue("old"),
    resource("aws_sqs_queue_policy", "sqs", "url/old", { queue_url: "u", policy: "p" }),
  );
  const topic = resource("aws_sns_topic", "sns", "topic/orders", { name: "orders" }, { name: "orders" });
  await branches(
    async () => {
      await write(directory, [queue("orders", { kms_master_key_id: keyArn("main") }), queue("both")], {
        selections: [{ resources: ["sqs"] }],
      });
      await forgetResources({ directory, addresses: ["aws_sqs_queue.old"] });
      edit("delaySeconds: 11", "delaySeconds: 22");
    },
    async () => {
      await write(directory, [key("main"), topic, policy, queue("both"), subnet("subnet-1", "vpc-1", "a")], {
        selections: [{ resources: ["kms"] }],
      });
      edit('name: "both"', 'name: "both" /* Their remark. */');
    },
  );
  expect(git("merge", "theirs")).toBe(1);
  expect(() => new Folder(directory)).toThrow("cdktf-reimport merge");
  const conflicted = filesIn(directory);
  expect((await mergeProject({ directory, dryRun: true })).files).not.toEqual([]);
  expect(filesIn(directory)).toEqual(conflicted);

  expect(await mergeProject({ directory })).toMatchObject({ moved: [], hasFindings: false });
  expect(await compileErrors(directory)).toBe("");
  const { resource: declared, import: imports, removed } = await synthesize(directory, stack);
  expect(imports.map(({ to }) => to).sort()).toEqual(addresses());
  expect(Object.keys(declared.aws_sqs_queue).sort()).toEqual(["both", "mail", "orders"]);
  expect(declared.aws_sqs_queue.orders.kms_master_key_id).toBe("${aws_kms_key.main.arn}");
  expect(declared.aws_sqs_queue.mail.delay_seconds).toBe(22);
  expect(declared.aws_sns_topic.orders.name).toBe("orders");
  expect(removed.map(({ from }) => from).sort()).toEqual(["aws_sqs_queue.old", "aws_sqs_queue_policy.old_policy"]);
  expect(Object.entries(filesIn(directory)).filter(([, text]) => text.includes("Their remark"))).toHaveLength(1);
  expect(new Folder(directory).project.selections).toHaveLength(2);
  expect(await nothingNew()).toEqual([]);
  expect((await mergeProject({ directory })).files).toEqual([]);
});

test.each([
  ["a rebase", ["rebase", "theirs"], {}],
  ["a cherry-pick", ["cherry-pick", "theirs"], {}],
  ["a squashed merge", ["merge", "--squash", "theirs"], { with: "theirs" }],
  ["a merge that was committed with one side only", ["merge", "--strategy=ours", "theirs"], {}],
])("%s is mended too", async (_, command, options) => {
  await branches(
    () => write(directory, [queue("a")]),
    () => write(directory, [key("b")]),
  );
  await expect(mergeProject({ directory })).rejects.toThrow("No git merge");
  git(...command);
  expect(await mergeProject({ directory, ...options })).toMatchObject({ imported: 5, hasFindings: false });
  const code = Object.entries(filesIn(directory)).flatMap(([path, text]) => (path.endsWith(".ts") ? text : []));
  expect(code.join()).toMatch(/new KmsKey\(\w+, "b"/);
  expect(await nothingNew()).toEqual([]);
});

test("only people's own conflict is left, and a file that was resolved by hand keeps that", async () => {
  const change = (name: string, seconds: number) => async () => {
    await write(directory, [queue(name)]);
    edit("delaySeconds: 11", `delaySeconds: ${seconds}`);
  };
  await branches(change("a", 22), change("b", 33));
  git("merge", "theirs");
  const { findings } = await mergeProject({ directory });
  expect(findings).toMatchObject([{ code: "conflict-markers" }]);
  const path = join(directory, findings[0]!.file!);
  const conflict = /^<{7}.*\n.*22,\n={7}\n.*33,\n>{7}.*\n/m;
  const resolved = readFileSync(path, "utf8").replace(conflict, "delaySeconds: 44,\n");
  expect(resolved).not.toContain("<<<<<<<");

  git("checkout", "--merge", ".");
  writeFileSync(path, resolved);
  expect(await mergeProject({ directory })).toMatchObject({ hasFindings: false });
  expect(readFileSync(path, "utf8")).toBe(resolved);
});

test("two objects that had one address never share a hidden value", async () => {
  const parameter = (id: string, value: string) =>
    resource("aws_db_instance", "rds", id, { instance_class: "db.t3.micro", password: value }, { name: "main" });
  await branches(
    async () => {
      rmSync(join(directory, "secrets.json"));
      await write(directory, [parameter("ours", "our-own-passw0rd")]);
    },
    () => write(directory, [parameter("theirs", "their-own-passw0rd")]),
  );
  git("merge", "theirs");
  const { missingSecrets } = await mergeProject({ directory });
  expect(missingSecrets).toHaveLength(2);
  expect(new Folder(directory).project.resources.flatMap(namesIn)).toEqual(missingSecrets);
});

test("branches that keep their state in different places are refused", async () => {
  const backend = (bucket: string) => () =>
    write(directory, [], { settings: { backend: `s3://${bucket}`, backendRegion: "us-east-1" } });
  await branches(backend("one"), backend("two"));
  git("merge", "theirs");
  const conflicted = filesIn(directory);
  await expect(mergeProject({ directory })).rejects.toMatchObject({ code: "branches-differ" });
  expect(filesIn(directory)).toEqual(conflicted);
});

test("nothing is destroyed where one branch was applied, and the other gave its addresses to other objects", async () => {
  const account = await startAccount();
  const url = async (QueueName: string) => (await account.client(SQS).createQueue({ QueueName })).QueueUrl!;
  const [dashed, plain, shared] = [await url("order-events"), await url("order_events"), await url("shared")];
  await account.client(SNS).createTopic({ Name: "alerts" });
  const project = await importProject(account, ["-r", "sns", "--types", "full"]);
  directory = project.dir;
  const take = (id: string) => project.reimport(["--id", `aws_sqs_queue=${id}`, "--id", `aws_sqs_queue=${shared}`]);
  await branches(
    async () => {
      await take(plain);
      await project.apply();
      rmSync(join(directory, "stacks", project.manifest().resources[0]!.stack, "imports.ts"));
    },
    () => take(dashed),
  );
  git("merge", "theirs");
  const merged = await runCli(["merge", directory, "--json"]);
  expect(merged).toMatchObject({ code: 0 });
  expect(
    JSON.parse(merged.stdout)
      .moved.map(({ id }) => id)
      .sort(),
  ).toEqual([dashed, plain].sort());

  const plan = await project.plan();
  expect(plan).toMatchObject({ add: 0, change: 0, destroy: 0 });
  expect(plan.planned("aws_sqs_queue", dashed).name).toBe("order-events");
  expect(plan.planned("aws_sqs_queue", plain).name).toBe("order_events");
  expect(await runCli(["drift", directory], { account })).toMatchObject({ code: 0 });
  await account.close();
});
