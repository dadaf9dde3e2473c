import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromPlain } from "../../src/model/value";
import { Folder } from "../../src/project/folder/folder";
import { repoRoot } from "../../tools/rig/provision";
import { tempFolder } from "../rig";
import { compileErrors, synthesize } from "../support/generated";
import { filesIn, json, key, keyArn, merge, queue, queueArn, resource, write } from "../support/resources";

const regions = { prod: "us-east-1", staging: "eu-west-1" };
type Environment = keyof typeof regions;
const tagsOf = (name: Environment) => fromPlain({ Environment: name, Team: "shop" });

function queueIn(name: Environment, id: string, fields = {}) {
  const shared = { visibility_timeout_seconds: 60, kms_master_key_id: keyArn(`${name}-data`), tags: tagsOf(name) };
  return { ...queue(`${name}-${id}`, { delay_seconds: id.length, ...shared, ...fields }), region: regions[name] };
}

function named(type: string, service: string, name: Environment, id: string, fields: object) {
  const config = { name: `${name}-${id}`, ...fields, tags: tagsOf(name) };
  return resource(type, service, config.name, config, { name: config.name, region: regions[name] });
}
const logs = (name: Environment, retention_in_days: number) =>
  named("aws_cloudwatch_log_group", "logs", name, "audit", { retention_in_days });

const environment = (name: Environment) => [
  { ...key(`${name}-data`, { description: "Data", tags: tagsOf(name) }), region: regions[name] },
  ...["mail", "orders", "refunds"].map((id) => queueIn(name, id)),
  named("aws_sns_topic", "sns", name, "news", { display_name: "News" }),
  logs(name, name === "prod" ? 30 : 7),
];

const construct = "constructs/environment.ts";
let directory: string;
const read = (path: string) => readFileSync(join(directory, path), "utf8");
const install = () => symlinkSync(join(repoRoot, "node_modules"), join(directory, "node_modules"));
function edit(from: string | RegExp, to: string, path = construct) {
  expect(read(path)).toMatch(from);
  writeFileSync(join(directory, path), read(path).replace(from, to));
}
async function synthesized() {
  const prod = await synthesize(directory, "prod");
  return { prod, staging: JSON.parse(read("cdktf.out/stacks/staging/cdk.tf.json")) };
}

beforeEach(() => {
  directory = tempFolder();
  write(directory, [...environment("prod"), ...environment("staging")]);
  for (const path of Object.keys(filesIn(directory)).filter((path) => path.endsWith(".ts")))
    edit(/^/, "// Ours.\n", path);
});

test("edits to a shared construct survive a change to one environment, and new resources in one and in both", async () => {
  edit('"News"', '"Our news" /* Renamed. */');
  edit(/new SnsTopic.*/, '$&\n    new SnsTopic(this, "own", { name: `${name}-own`, kmsMasterKeyId: data.arn });');
  install();
  const now = [
    queueIn("prod", "mail", { visibility_timeout_seconds: 120 }),
    queueIn("prod", "late"),
    queueIn("staging", "late"),
    queueIn("prod", "reports", { max_message_size: 2048 }),
  ];
  expect(await merge(directory, now)).toMatchObject({ heldBack: [], added: { length: 3 } });
  expect(read(construct)).toMatch(/^\/\/ Ours[^]*Renamed/);
  const { prod, staging } = await synthesized();
  const linked = { kms_master_key_id: "${aws_kms_key.data.arn}" };
  for (const { resource } of [prod, staging]) {
    expect(resource.aws_sns_topic).toMatchObject({ news: { display_name: "Our news" }, own: linked });
    expect(resource.aws_sqs_queue.late).toMatchObject(linked);
  }
  expect(prod.resource.aws_sqs_queue).toMatchObject({ mail: { visibility_timeout_seconds: 120 }, reports: linked });
  expect(staging.resource.aws_sqs_queue.mail.visibility_timeout_seconds).toBe(60);
  expect([prod.import.length, staging.import.length]).toEqual([8, 7]);
});

test("a conflict in a shared value holds back neither other changes nor new resources", async () => {
  edit('"News"', '"Our news"');
  const news = named("aws_sns_topic", "sns", "prod", "news", { display_name: "Theirs" });
  const now = [news, logs("prod", 90), queueIn("prod", "late"), queueIn("staging", "late")];
  for (let run = 0; run < 2; run++) {
    const { heldBack } = await merge(directory, now);
    expect(heldBack).toMatchObject([{ path: construct, diff: expect.stringMatching(/^-.*Our news/m) }]);
    expect(heldBack[0]!.changes).toEqual([expect.stringContaining("aws_sns_topic.news: display_name")]);
  }
  expect(await compileErrors(directory)).toBe("");
  expect((await synthesized()).prod.resource).toMatchObject({
    aws_sns_topic: { news: { display_name: "Our news" } },
    aws_cloudwatch_log_group: { audit: { retention_in_days: 90 } },
    aws_sqs_queue: { late: {} },
  });
});

test("a row of the user's own is not left in a table whose form changes", async () => {
  edit("refunds: 7", "refunds: 7, own: 1");
  const before = read(construct);
  const changed = [
    queueIn("prod", "mail", { max_message_size: 2048 }),
    queueIn("staging", "mail", { max_message_size: 2048 }),
  ];
  const result = await merge(directory, [...changed, logs("prod", 90)]);
  expect(result.heldBack.flatMap(({ changes }) => changes)).toContain(
    "aws_sqs_queue.mail: max_message_size: unset -> 2048",
  );
  expect(read(construct)).toBe(before);
});

test.each([true, false])(
  "the user's own resource is not lost with its construct (packages: %s)",
  async (isInstalled) => {
    edit(/new SnsTopic.*/, '$&\n    new SnsTopic(this, "own", { name: `${name}-own` });');
    if (isInstalled) install();
    const before = read("stacks/staging/stack.ts");
    const result = await merge(directory, [logs("prod", 90)], { remove: ({ stack }) => stack === "staging" });
    expect(result).toMatchObject({ removed: [], hasFindings: true, changed: { length: 1 } });
    expect(read("stacks/staging/stack.ts")).toBe(before);
    expect(read("stacks/prod/stack.ts")).toContain("90");
  },
);

const manyLogs = (name: Environment) =>
  [1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365].flatMap((days, n) => [
    named("aws_cloudwatch_log_group", "logs", name, `log${"abcdefghijkl"[n]}`, { retention_in_days: days }),
    ...(n < 3
      ? [{ ...key(`${name}-${["backup", "mailing", "vault"][n]}`, { tags: tagsOf(name) }), region: regions[name] }]
      : []),
    ...(n < 3 ? [named("aws_ecr_repository", "ecr", name, `image${"abc"[n]}`, {})] : []),
    ...(n < 3 ? [named("aws_ecs_cluster", "ecs", name, `cluster${"abc"[n]}`, {})] : []),
  ]);

test("edited code stays in its file when its construct grows enough to be split", async () => {
  edit('"News"', '"Our news" /* Renamed. */');
  const now = [...manyLogs("prod"), ...manyLogs("staging")];
  expect(await merge(directory, now)).toMatchObject({ heldBack: [], added: { length: now.length } });
  expect(Object.keys(filesIn(directory))).toContainEqual(expect.stringMatching(/^constructs\/environment\//));
  expect(read(construct)).toContain('"Our news" /* Renamed. */');
  expect(await compileErrors(directory)).toBe("");
  expect(await merge(directory, now)).toMatchObject({ files: [] });
});

test("an edit in a loop survives when a new resource refers to one of its rows", async () => {
  edit("visibilityTimeoutSeconds: 60,", "visibilityTimeoutSeconds: 45, // Ours.");
  expect(read(construct)).toContain("for (const");
  const failed = (name: Environment) => {
    const policy = json({ deadLetterTargetArn: queueArn(`${name}-mail`), maxReceiveCount: 3 });
    const fields = { redrive_policy: policy, tags: tagsOf(name) };
    return { ...queue(`${name}-work`, fields), region: regions[name] };
  };
  expect(await merge(directory, [failed("prod"), failed("staging")])).toMatchObject({ heldBack: [] });
  expect(read(construct)).toContain("visibilityTimeoutSeconds: 45, // Ours.");
  expect(read(construct)).not.toContain("for (const");
  expect((await synthesized()).prod.resource.aws_sqs_queue).toMatchObject({
    mail: { visibility_timeout_seconds: 45 },
    work: { redrive_policy: expect.stringContaining("${aws_sqs_queue.mail.arn}") },
  });
});

test("a file that Node cannot run because it is UTF-16 is named", () => {
  writeFileSync(join(directory, construct), `\uFEFF${read(construct)}`, "utf16le");
  expect(new Folder(directory).causeOf("Unexpected")).toMatch(/environment\.ts is saved as UTF-16/);
});

test("a change follows a loop that the user moved to a file of their own", async () => {
  const [loop] = /^ {4}for \([^]*?new SqsQueue[^]*?^ {4}}\n/m.exec(read(construct))!;
  const [table] = /^ {4}const \w+: Record[^]*?;\n/m.exec(read(construct))!;
  const head = `import type { Construct } from "constructs";\nimport { SqsQueue } from "../aws/sqs-queue";\n`;
  const body = (table + loop).replace("(this,", "(scope,");
  const own = `export function queues(scope: Construct, name: string, data: { arn: string }) {\n${body}}\n`;
  writeFileSync(join(directory, "constructs/queues.ts"), head + own);
  edit(table, "");
  edit(loop, "    queues(this, name, data);\n");
  edit(/import { SqsQueue.*/, 'import { queues } from "./queues";');
  const slower = (name: Environment) =>
    ["mail", "orders", "refunds"].map((id) => queueIn(name, id, { visibility_timeout_seconds: 61 }));
  expect(await merge(directory, [...slower("prod"), ...slower("staging")])).toMatchObject({ heldBack: [] });
  expect(read("constructs/queues.ts")).toContain("visibilityTimeoutSeconds: 61");
});
