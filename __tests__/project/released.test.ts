import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { S3 } from "@aws-sdk/client-s3";
import { notesOf } from "../../src/model/omission";
import { readManifest } from "../../src/project/manifest/manifest";
import { inexpressibleArguments } from "../../src/shape/correct";
import { openProject, runCli, startAccount, tempFolder, type Account } from "../rig";

const fixtures = join(__dirname, "../fixtures");
const fixture = join(fixtures, "released-project");
const stack = "111122223333-us-east-1";
const stored = (folder: string) => JSON.parse(readFileSync(join(folder, "reimport.json"), "utf8"));
const places = (folder: string) =>
  stored(folder).resources.map(({ stack, file, type, address, importId }) => ({
    stack,
    file,
    type,
    address,
    importId,
  }));

let account: Account;
beforeAll(async () => {
  account = await startAccount();
  await account.client(S3).createBucket({ Bucket: "shop-state" });
});
afterAll(() => account.close());

async function importSnapshot(...args: string[]) {
  const cwd = tempFolder();
  cpSync(fixture, cwd, { recursive: true });
  const command = ["import", "--from-snapshot", "account.snapshot.json", "--json", ...args];
  const { stdout, stderr } = await runCli(command, { account, cwd });
  if (!stdout) throw new Error(stderr);
  return cwd;
}

test.each(["released-project/infra", "released-secrets"])("%s opens with all its resources and notes", (name) => {
  const { resources } = readManifest(join(fixtures, name, "reimport.json")).project;
  expect(resources.map((one) => [one.address, one.config, one.ignore, notesOf(one)])).toEqual(
    stored(join(fixtures, name)).resources.map((one) => [one.address, one.config, one.ignore, one.notes ?? []]),
  );
});

test("each note about an omitted argument becomes a fact", () => {
  const manifest = stored(join(fixture, "infra"));
  const inexpressible = "The provider cannot express the value that AWS holds.";
  // The fixture has no type that the provider reads and no nested block, so these notes are added.
  Object.assign(manifest.resources[0], {
    ignore: { rule: inexpressible, rules: inexpressible },
    notes: [
      "password is a stand-in, since AWS does not return it. Set it before recreating.",
      "key is not in the code, since the provider keeps only a hash of it.",
      "Destroying it deletes what the stack holds.",
      'rule[1].action is left out: the provider does not accept "v1.2".',
    ],
  });
  const path = join(tempFolder(), "reimport.json");
  writeFileSync(path, JSON.stringify(manifest));
  const { resources } = readManifest(path).project;
  expect(resources.flatMap(({ omissions = [] }) => omissions)).toMatchObject([
    { code: "unread", path: "password" },
    { code: "hashed", path: "key" },
    { code: "inexpressible", path: "rule[1].action", ignoredAs: "rule" },
    { code: "rejected", path: "description" },
    { code: "inexpressible", path: "deduplication_scope", ignoredAs: "deduplication_scope" },
  ]);
  expect(resources.flatMap(inexpressibleArguments)).toEqual(["rule", "deduplication_scope"]);
  expect(notesOf(resources[0]!)).toEqual(manifest.resources[0].notes);
});

test("importing the snapshot into the project moves no address and loses nothing", async () => {
  const cwd = await importSnapshot("--out", "infra");
  const [old, project] = [join(fixture, "infra"), openProject(join(cwd, "infra"), account)];
  const [before, after] = [stored(old), stored(project.dir)];

  expect(after.formatVersion).toBeGreaterThan(before.formatVersion);
  expect(places(project.dir)).toEqual(places(old));
  for (const key of ["settings", "selections", "accounts", "managed"]) expect(after[key]).toMatchObject(before[key]);
  // The catalog now knows what the dropped description was corrected for. The config below shows that it stays out.
  expect(after.corrections).toMatchObject(before.corrections.filter(({ kind }) => kind !== "dropped"));
  expect(after.ledger).toEqual(expect.arrayContaining(before.ledger.map((entry) => expect.objectContaining(entry))));

  const edited = `stacks/${stack}/logs.ts`;
  // The old release held this change back, since the file has a comment.
  const [comment] = /\/\/.*/.exec(readFileSync(join(old, edited), "utf8"))!;
  expect(project.read(edited)).toContain(comment);
  expect(project.config("aws_cloudwatch_log_group", "audit").retention_in_days).toBe(30);
  expect(after.heldBack).toEqual([]);
  expect(project.read("main.ts")).toBe(readFileSync(join(old, "main.ts"), "utf8"));
  for (const note of before.resources.flatMap(({ notes = [] }) => notes)) {
    // The catalog now knows why the provider rejects the description.
    const current = note.replace(
      "is not in the code, since the provider rejects it",
      "is left out: the provider takes at most 255 bytes",
    );
    expect(project.read("REPORT.md").replaceAll("\\", "")).toContain(current);
  }

  const config = JSON.parse(readFileSync(join(project.synth()[stack]!, "cdk.tf.json"), "utf8"));
  expect(config.terraform.backend.s3).toMatchObject({
    bucket: "shop-state",
    key: expect.stringContaining(`infra/${stack}`),
  });
  expect(config.removed).toMatchObject([{ from: "aws_sqs_queue.mail", lifecycle: { destroy: false } }]);
  expect(Object.fromEntries(config.import.map(({ to, id }) => [to, id]))).toEqual(
    Object.fromEntries(places(old).map(({ type, address, importId }) => [`${type}.${address}`, importId])),
  );
  expect(config.resource.aws_sqs_queue.orders.delay_seconds).toBe(5);
  expect(config.resource.aws_sqs_queue.pay_fifo.lifecycle.ignore_changes).toEqual(["deduplication_scope"]);
  expect(config.resource.aws_security_group.web.description).toBeUndefined();
  expect(config.resource.aws_security_group.web.lifecycle.ignore_changes).toEqual(["description"]);
});

test("the config file and the snapshot mean what they meant", async () => {
  const cwd = await importSnapshot("--config", "config.json", "--out", "fresh");
  const [before, after] = [stored(join(fixture, "infra")), stored(join(cwd, "fresh"))];
  const ids = ({ resources }) => resources.map(({ importId }) => importId).sort();
  expect(ids(after)).toEqual(ids(before));
  for (const key of ["settings", "selections", "managed"]) expect(after[key]).toMatchObject(before[key]);
});
