import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { repoRoot } from "../../tools/rig/provision";
import { run, tempFolder } from "../rig";
import { compileErrors, synthesize } from "../support/generated";
import { filesIn, key, keyArn, merge, queue, resource, stack, subnet, vpc, write } from "../support/resources";

const mail = (delay_seconds: number, rest = {}) => queue("mail", { delay_seconds, ...rest });
const orders = (rest = {}) => queue("orders", { kms_master_key_id: keyArn("main"), ...rest });
const first = [key("main"), orders(), mail(1)];
const inStack = (file: string) => `stacks/${stack}/${file}`;
const messaging = inStack("messaging.ts");
const pruning = (...ids: string[]) => ({ remove: ({ importId }) => ids.includes(importId) });
let directory: string;

const read = (path: string) => readFileSync(join(directory, path), "utf8");
const code = () => Object.keys(filesIn(directory)).filter((path) => path.endsWith(".ts"));
const install = () => symlinkSync(join(repoRoot, "node_modules"), join(directory, "node_modules"));
function put(path: string, text: string) {
  mkdirSync(dirname(join(directory, path)), { recursive: true });
  writeFileSync(join(directory, path), text);
}
function edit(path: string, from: string | RegExp, to: string) {
  expect(read(path)).toMatch(from);
  put(path, read(path).replace(from, to));
}
const append = (path: string, statement: string) => edit(path, /\n}\n$/, `\n  ${statement}\n}\n`);

beforeEach(() => {
  directory = join(tempFolder(), "my infra");
  write(directory, first, { settings: { style: "flat" } });
});

test("with every file edited and reformatted, changes and new, linked resources arrive", async () => {
  edit(messaging, 'name: "orders",', 'name: "orders", // Busy.\n delaySeconds: 7,');
  append(messaging, 'new SqsQueue(scope, "own", { name: "own", kmsMasterKeyId: main.arn });');
  for (const path of code()) edit(path, /^/, "// Copyright.\n\n");
  const style = ["--single-quote", "--no-semi", "--use-tabs", "--print-width", "60", "--end-of-line", "crlf"];
  await run(join(repoRoot, "node_modules/.bin/prettier"), ["--write", ...style, "**/*.ts"], { cwd: directory });
  const before = filesIn(directory);
  install();

  const now = [
    queue("orders", { delay_seconds: 7, max_message_size: 2048 }),
    mail(2),
    queue("late", { kms_master_key_id: keyArn("other") }),
    key("other"),
    vpc("vpc-1", "prod"),
    subnet("subnet-1", "vpc-1", "a"),
  ];
  expect(await merge(directory, now)).toMatchObject({ heldBack: [], hasFindings: false });
  for (const path of Object.keys(before).filter((path) => path.endsWith(".ts"))) {
    expect(read(path)).toMatch(/^\/\/ Copyright\.\r\n/);
    if (read(path) !== before[path]) expect(read(path)).not.toMatch(/[^\r]\n|;\r|"|^ {2}/m);
  }
  expect(read(messaging)).toContain("// Busy.");
  const { resource: declared, import: imports } = await synthesize(directory, stack);
  expect(declared.aws_sqs_queue).toMatchObject({
    orders: { delay_seconds: 7, max_message_size: 2048 },
    mail: { delay_seconds: 2 },
    late: { kms_master_key_id: "${aws_kms_key.other.arn}" },
    own: { kms_master_key_id: "${aws_kms_key.main.arn}" },
  });
  expect(declared.aws_sqs_queue.orders.kms_master_key_id).toBeUndefined();
  expect(declared.aws_subnet.a.vpc_id).toBe("${aws_vpc.prod.id}");
  expect(imports).toHaveLength(7);
  expect(await compileErrors(directory)).toBe("");
  expect((await merge(directory, now)).files).toEqual([]);
});

test("changes follow a renamed file and a resource that was moved out of it", async () => {
  const [queues, split] = [inStack("parts/queues.ts"), inStack("mail.ts")];
  const [statement] = /new SqsQueue\(scope, "mail".*/.exec(read(messaging))!;
  put(queues, read(messaging).replace(statement, "").replaceAll('"../../', '"../../../'));
  rmSync(join(directory, messaging));
  const imports = 'import type { Construct } from "constructs";\nimport { SqsQueue } from "../../aws/sqs-queue";';
  put(split, `${imports}\n\nexport function mail(scope: Construct) {\n  ${statement}\n}\n`);
  edit(inStack("stack.ts"), '"./messaging";', '"./parts/queues";\nimport { mail } from "./mail";');
  edit(inStack("stack.ts"), /messaging\(this.*/, "$&\n    mail(this);");
  renameSync(join(directory, inStack("keys.ts")), join(directory, inStack("kms.ts")));
  edit(inStack("stack.ts"), '"./keys"', '"./kms"');

  const topic = resource("aws_sns_topic", "sns", "news", { name: "news" }, { name: "news" });
  const now = [
    orders({ delay_seconds: 3 }),
    mail(2),
    topic,
    key("other"),
    queue("late", { kms_master_key_id: keyArn("other") }),
  ];
  expect((await merge(directory, now)).heldBack).toEqual([]);
  expect(code()).not.toContain(messaging);
  expect(read(split)).toContain("delaySeconds: 2");

  edit(split, "delaySeconds: 2", "delaySeconds: 5");
  for (let n = 0; n < 2; n++) {
    const { heldBack } = await merge(directory, [mail(4)]);
    expect(heldBack).toMatchObject([{ path: split, diff: expect.stringMatching(/^\+.*delaySeconds: 4/m) }]);
  }
  expect((await merge(directory, [mail(4)], { takeNew: [split] })).heldBack).toEqual([]);
  expect(await compileErrors(directory)).toBe("");
  expect((await synthesize(directory, stack)).resource).toMatchObject({
    aws_sqs_queue: {
      orders: { delay_seconds: 3 },
      mail: { delay_seconds: 4 },
      late: { kms_master_key_id: "${aws_kms_key.other.arn}" },
    },
    aws_sns_topic: { news: {} },
  });
});

describe("a conflict", () => {
  const now = [mail(9, { max_message_size: 2048 }), queue("late")];
  const held = [
    {
      path: messaging,
      changes: expect.arrayContaining([expect.stringMatching(/^aws_sqs_queue.mail: delay_seconds/)]),
      diff: expect.stringMatching(/^-.*delaySeconds: 5.*\n\+.*delaySeconds: 9/m),
    },
  ];
  beforeEach(async () => {
    edit(messaging, "delaySeconds: 1", "delaySeconds: 5");
    expect(await merge(directory, now)).toMatchObject({ heldBack: held, hasFindings: true });
  });

  test("holds back nothing else, and is shown by every run", async () => {
    expect(read(messaging)).toMatch(/"late"[^]*delaySeconds: 5, maxMessageSize: 2048/);
    expect(read("REPORT.md")).toContain("delay_seconds");
    edit(messaging, /^/, "// Edited again.\n");
    expect((await merge(directory, [])).heldBack).toEqual(held);
    expect(await merge(directory, now)).toMatchObject({ heldBack: held, files: [] });
  });

  test.each([
    ["the same edit", () => edit(messaging, "delaySeconds: 5", "delaySeconds: 9"), {}, 9],
    ["taking the new side", () => {}, { takeNew: [messaging] }, 9],
    ["keeping the user's side", () => {}, { keepMine: ["."] }, 5],
  ])("is settled by %s", async (_, act, sides, delay) => {
    act();
    expect((await merge(directory, now, sides)).heldBack).toEqual([]);
    expect(await merge(directory, now)).toMatchObject({ heldBack: [], files: [] });
    expect(read(messaging)).toContain(`delaySeconds: ${delay},`);
  });

  test("is settled when AWS takes the user's value, and refuses a side for an unknown file", async () => {
    await expect(merge(directory, now, { keepMine: ["mesaging.ts"] })).rejects.toThrow("has no file mesaging.ts");
    expect((await merge(directory, [mail(5, { max_message_size: 2048 })])).heldBack).toEqual([]);
  });
});

test("a resource that the user's code needs is not pruned, and the others are", async () => {
  append(messaging, 'new SqsQueue(scope, "own", { name: "own", kmsMasterKeyId: main.arn });');
  const result = await merge(directory, [], pruning("main"));
  expect(result.removed).toEqual([]);
  expect(result.heldBack.flatMap(({ changes }) => changes)).toContain("aws_kms_key.main would be removed");
  expect(read(inStack("imports.ts"))).not.toContain("removed");

  edit(messaging, "delaySeconds: 1", "delaySeconds: 5");
  expect((await merge(directory, [], pruning("url/mail", "url/orders"))).removed).toMatchObject([{ id: "url/orders" }]);
  expect((await merge(directory, [], { ...pruning("url/mail"), takeNew: [messaging] })).heldBack).toEqual([]);
  const synthesized = await synthesize(directory, stack);
  expect(Object.keys(synthesized.resource.aws_sqs_queue)).toEqual(["own"]);
  expect(synthesized.removed).toHaveLength(2);
  expect(await compileErrors(directory)).toBe("");
});

test.each([
  ["a file that is being edited", false, () => appendFileSync(join(directory, messaging), "const = ;\n")],
  [
    "a function that nothing calls",
    true,
    () => edit(inStack("stack.ts"), "messaging(this,", "if (!id) messaging(this,"),
  ],
])("with %s, a new resource stays out whole", async (_, isInstalled, act) => {
  act();
  if (isInstalled) install();
  const before = filesIn(directory);
  const result = await merge(directory, [queue("late")]);
  expect(result).toMatchObject({ added: [], hasFindings: true });
  expect(result.heldBack.flatMap(({ changes }) => changes)).toContain("aws_sqs_queue.late would be added");
  expect(result.heldBack.map(({ diff }) => diff).join()).toMatch(/^\+.*to: "aws_sqs_queue.late"/m);
  for (const path of code()) expect(read(path)).toBe(before[path]);
  expect(read("reimport.json")).not.toContain("url/late");
});

test("scripts, package.json and ignore files merge too, and a dry run's diff is what a run writes", async () => {
  const box = (script: string) =>
    resource("aws_instance", "ec2_instance", "i-1", { user_data: script }, { name: "box" });
  write(directory, [box("#!/bin/sh\necho a\necho b\necho c\n")]);
  const script = `files/${stack}/box.user_data.sh`;
  edit(script, "echo a", "echo mine");
  edit("package.json", '"check"', '"lint": "eslint .",\n    "check"');
  appendFileSync(join(directory, ".gitignore"), ".idea\n");
  const update = { settings: { target: "cdktn" as const }, showsDiff: true };
  const { files, heldBack } = await merge(directory, [box("#!/bin/sh\necho a\necho next\necho c\n")], update);
  expect(heldBack).toEqual([]);
  expect(read(script)).toBe("#!/bin/sh\necho mine\necho next\necho c\n");
  expect(files.find(({ path }) => path === script)?.diff).toContain(" echo mine\n-echo b\n+echo next\n");
  expect(JSON.parse(read("package.json"))).toMatchObject({
    scripts: { lint: "eslint ." },
    dependencies: { cdktn: expect.any(String) },
  });
  expect(read("package.json")).not.toContain("cdktf");
});

test("a base that another release wrote is merged from, not this release's rendering", async () => {
  const manifest = JSON.parse(read("reimport.json"));
  const entry = manifest.files.find(([path]) => path === messaging);
  entry[2] = entry[2].replace("delaySeconds: 1", "delaySeconds: 1, oldDefault: true");
  put("reimport.json", JSON.stringify(manifest));
  put(messaging, `// Ours.\n${entry[2]}`);
  expect((await merge(directory, [])).heldBack).toEqual([]);
  expect(read(messaging)).toMatch(/^\/\/ Ours[^]*delaySeconds: 1 }/);
});
