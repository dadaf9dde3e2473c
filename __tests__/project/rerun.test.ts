import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { block, fromPlain } from "../../src/model/value";
import { repoRoot } from "../../tools/rig/provision";
import { run, tempFolder } from "../rig";
import { synthesize } from "../support/generated";
import { filesIn, key, keyArn, queue, resource, stack, vpc, write } from "../support/resources";

const first = [key("main"), queue("orders", { kms_master_key_id: keyArn("main") }), queue("mail")];
const inStack = (file: string) => `stacks/${stack}/${file}`;
const flat = { settings: { style: "flat" as const } };
let directory: string;
const pruning = (...ids: string[]) => ({ remove: ({ importId }) => ids.includes(importId) });

beforeEach(() => {
  directory = join(tempFolder(), "my infra");
  write(directory, first, flat);
});

test("nothing changes when nothing changed, when less was seen, or when git changed the line endings", () => {
  const before = filesIn(directory);
  expect(write(directory, first.toReversed()).files).toEqual([]);
  expect(write(directory, []).files).toEqual([]);
  expect(filesIn(directory)).toEqual(before);

  for (const [path, text] of Object.entries(before))
    writeFileSync(join(directory, path), `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  expect(write(directory, first)).toMatchObject({ files: [], heldBack: [] });
  write(directory, [queue("late")]);
  expect(filesIn(directory)[inStack("messaging.ts")]).toContain('"late"');
});

test("an address outlives a rename, a newcomer that wants it, and its own resource", () => {
  const newcomer = { ...queue("a"), name: "orders" };
  expect(write(directory, [{ ...first[1]!, name: "renamed" }, newcomer]).added).toMatchObject([
    { address: "aws_sqs_queue.orders_queue" },
  ]);
  write(directory, [], pruning("url/mail"));
  expect(write(directory, [{ ...queue("b"), name: "mail" }]).added).toMatchObject([
    { address: "aws_sqs_queue.mail_queue" },
  ]);
});

test("a file of the user's own is never taken over", () => {
  writeFileSync(join(directory, inStack("prod-network.ts")), "// mine\n");
  write(directory, [vpc("vpc-1", "prod")]);
  expect(filesIn(directory)).toMatchObject({
    [inStack("prod-network.ts")]: "// mine\n",
    [inStack("prod-network-2.ts")]: expect.stringContaining("Vpc"),
  });
});

test("a deleted imports.ts comes back only for what is new", async () => {
  rmSync(join(directory, inStack("imports.ts")));
  write(directory, first);
  expect(filesIn(directory)).not.toHaveProperty([inStack("imports.ts")]);
  write(directory, [...first, queue("late")]);
  expect((await synthesize(directory, stack)).import).toEqual([{ to: "aws_sqs_queue.late", id: "url/late" }]);
});

test("a formatter neither changes user data nor freezes the report, even when it runs from a folder further up", async () => {
  const userData = "#cloud-config\npackages:\n- nginx\nruncmd:\n-   [ ls,   -l ]\n";
  const box = resource("aws_instance", "ec2_instance", "i-1", { user_data: userData }, { name: "box" });
  write(directory, [box]);
  const script = `files/${stack}/box.user_data.yaml`;
  const [report, prettier] = [filesIn(directory)["REPORT.md"], join(repoRoot, "node_modules/.bin/prettier")];
  expect((await run(prettier, ["--write", "."], { cwd: join(directory, "..") })).code).toBe(0);
  expect(filesIn(directory)[script]).toBe(userData);
  expect(filesIn(directory)["REPORT.md"]).not.toBe(report);
  expect(write(directory, [queue("late")]).heldBack).toEqual([]);
  expect(filesIn(directory)["REPORT.md"]).toContain("url/late");

  writeFileSync(join(directory, script), userData.replace("- nginx", "  - nginx"));
  appendFileSync(join(directory, "REPORT.md"), "\nMy own notes.\n");
  expect((await run(prettier, ["--write", "."], { cwd: join(directory, "..") })).code).toBe(0);
  expect(write(directory, [queue("later")])).toMatchObject({ hasFindings: true, heldBack: [{ path: script }] });
  expect(filesIn(directory)["REPORT.md"]).toMatch(/url\/later[^]*My own notes/);
});

test("a deleted stack or module is written again as it was", () => {
  const before = filesIn(directory);
  for (const path of [inStack("keys.ts"), `stacks/${stack}`]) {
    rmSync(join(directory, path), { recursive: true });
    write(directory, []);
    expect(filesIn(directory)).toEqual(before);
  }
});

test("pruning tells Terraform to forget, never to destroy", async () => {
  expect(write(directory, [], pruning("main")).files).toContainEqual({ path: inStack("keys.ts"), action: "delete" });
  const synthesized = await synthesize(directory, stack);
  expect(synthesized.removed).toEqual([{ from: "aws_kms_key.main", lifecycle: { destroy: false } }]);
  // OpenTofu 1.7 to 1.9 reject the lifecycle in such a block.
  expect(synthesized.terraform.required_version).toBe(">= 1.10");
  expect(synthesized.resource.aws_sqs_queue.orders.kms_master_key_id).toBe(keyArn("main"));
});

test("an import id that has to be escaped needs Terraform 1.6", () => {
  expect(filesIn(directory)[inStack("stack.ts")]).toContain(">= 1.5");
  write(directory, [{ ...queue("odd"), importId: "url/${odd}" }]);
  expect(filesIn(directory)[inStack("stack.ts")]).toContain(">= 1.6");
});

test("the secrets file is private, is restored when missing, and keeps a value that the user changed", () => {
  const variables = fromPlain({ TOKEN: "from-aws" });
  const fn = resource(
    "aws_lambda_function",
    "lambda",
    "fn",
    { function_name: "fn", role: "r", environment: block({ variables }) },
    { name: "fn" },
  );
  const file = join(directory, "secrets.json");
  write(directory, [fn]);
  rmSync(file);
  write(directory, [fn]);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  writeFileSync(file, readFileSync(file, "utf8").replace("from-aws", "rotated"));
  const result = write(directory, [fn]);
  expect(result.heldBack).toMatchObject([{ path: "secrets.json" }]);
  const { "secrets.json": secrets, ...tracked } = filesIn(directory);
  expect(secrets).toContain("rotated");
  expect(JSON.stringify([result, tracked])).not.toMatch(/from-aws|rotated/);
});

test("the manifest records the provider's version, and an unknown one is refused by name", () => {
  const manifest = join(directory, "reimport.json");
  expect(JSON.parse(readFileSync(manifest, "utf8")).provider).toBe("6.25.0");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace('"6.25.0"', '"9.0.0"'));
  expect(() => write(directory, first)).toThrow(/provider 9\.0\.0.*Upgrade/);
});
