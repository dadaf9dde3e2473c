import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SFN } from "@aws-sdk/client-sfn";
import { generatorIndex } from "../../generators/index.generated";
import { arnTypes } from "../../generators/tables/arn-types";
import { defaultCatalog } from "../../src/catalog/catalog";
import { repoRoot } from "../../tools/rig/provision";
import { expectCleanImport, openProject, runCli, startAccount, type Account } from "../rig";
import { measureProviderRead } from "../rig/provider-read";
import { tempFolder, WITH_TSX } from "../rig/run";
import { seed as seedNetwork } from "../seeds/network";
import { secretValue, seedOtherTypes } from "../seeds/other-types";

let account: Account;
let ids: Record<string, string>;

beforeAll(async () => {
  account = await startAccount();
  ids = await seedOtherTypes(account);
});
afterAll(() => account.close());

async function importInto(dir: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const outcome = await account.provider.use((shared) =>
    runCli(["import", "--out", dir, ...args], { account, env: { ...shared, ...env } }),
  );
  return Object.assign(openProject(dir, account), outcome);
}

const newFolder = () => join(tempFolder(), "infra");

test("types with no generator import clean, as linked and typed code", async () => {
  const types = Object.keys(ids);
  expect(generatorIndex.filter(({ type, kind }) => kind === "full" && types.includes(type))).toEqual([]);
  const unlisted = types.filter((type) => generatorIndex.every((entry) => entry.isRow || entry.type !== type));
  expect(unlisted.length).toBeGreaterThanOrEqual(25);
  expect(new Set(unlisted.map((type) => type.split("_")[1])).size).toBeGreaterThanOrEqual(15);

  const scratch = tempFolder();
  const args = [...types.flatMap((type) => ["--id", `${type}=${ids[type]}`]), "--endpoint-url", account.endpoint];
  const dir = newFolder();
  const project = await importInto(dir, args, { TMPDIR: scratch, AWS_ENDPOINT_URL: undefined });
  expect((await expectCleanImport(project)).imports).toBe(types.length);
  expect(readdirSync(scratch).filter((name) => name.startsWith("cdktf-reimport"))).toEqual([]);

  const config = (type: string) => project.config(type, ids[type]!);
  expect(config("aws_iam_account_password_policy")).toMatchObject({
    minimum_password_length: 14,
    require_symbols: true,
  });
  expect(config("aws_glue_workflow")).toEqual({
    name: "nightly",
    max_concurrent_runs: 2,
    default_run_properties: { "--mode": "full" },
  });
  expect(config("aws_cognito_user_group")).toMatchObject({ user_pool_id: "${aws_cognito_user_pool.customers.id}" });
  expect(config("aws_glue_catalog_table")).toMatchObject({ database_name: "${aws_glue_catalog_database.sales.name}" });
  expect(config("aws_wafv2_web_acl")).toMatchObject({ default_action: { block: {} }, rule: [{ priority: 0 }] });
  expect(project.source()).toContain('Action: "iot:Connect"');
  expect(project.read("REPORT.md")).toContain("(provider-read)");

  expect(project.stderr).toMatch(/Warning: aws_secretsmanager_secret_version .* secret value/);
  expect(project.read("secrets.json")).toContain(secretValue);
  expect(project.source() + project.read("reimport.json") + project.read("REPORT.md")).not.toContain(secretValue);
});

test("tags filter and own list-only objects, and each failure costs only its own object", async () => {
  const sfn = account.client(SFN);
  const owned = await sfn.createActivity({
    name: "owned",
    tags: [{ key: "elasticbeanstalk:environment-id", value: "e" }],
  });
  const other = await sfn.createActivity({ name: "other" });
  const undo = account.deny("GetWorkflow");
  const named = ["aws_iot_thing=absent", "aws_lb_trust_store=not-an-arn", "aws_glue_workflow=nightly"];
  const args = ["--resources", "aws_sfn_activity", "--tag", "Team", ...named.flatMap((id) => ["--id", id])];
  account.requests.length = 0;
  const project = await importInto(newFolder(), [...args, "--assume-role", `arn:aws:iam::${account.id}:role/reader`]);
  undo();

  // The scan assumes the role once, and the provider does so itself.
  expect(account.requests.filter(({ action }) => action === "AssumeRole").length).toBeGreaterThan(1);
  const entry = (id: string | undefined) => project.manifest().ledger.find((one) => one.id === id);
  expect(project.manifest().resources.map(({ importId }) => importId)).toEqual([ids.aws_sfn_activity]);
  expect(entry(owned.activityArn)).toMatchObject({ owner: "Elastic Beanstalk" });
  expect(entry(other.activityArn)).toMatchObject({ reason: "it does not match --tag" });
  expect(entry("absent")).toMatchObject({ reason: "it does not exist" });
  expect(entry("not-an-arn")).toMatchObject({ status: "failed", reason: expect.stringContaining("not-an-arn") });
  expect(entry("nightly")).toMatchObject({ status: "failed", reason: "denied: the provider needs glue:GetWorkflow" });
  expect(project.code).toBe(3);
});

test("an import of the full types lists what only the tagging API shows, with the line that imports it", async () => {
  const snapshot = join(tempFolder(), "account.json");
  expect((await runCli(["scan", "--types", "full", "--out", snapshot], { account })).code).toBe(0);
  const project = await importInto(newFolder(), ["--from-snapshot", snapshot]);
  const tagged = () => project.manifest().ledger.filter(({ type }) => type === "tagged resource");
  const arn = `arn:aws:ssm:us-east-1:${account.id}:document/uptime`;
  expect(tagged()).toContainEqual(
    expect.objectContaining({
      id: arn,
      status: "unsupported",
      reason: expect.stringContaining("--id aws_ssm_document=uptime"),
    }),
  );
  expect(project.read("REPORT.md")).toContain("Tagging API, which knows of those that have tags");
  expect(project.code).toBe(0);

  const fromSnapshot = await importInto(project.dir, ["--from-snapshot", snapshot, "--id", "aws_ssm_document=uptime"]);
  expect(fromSnapshot.manifest().ledger).toContainEqual(
    expect.objectContaining({ id: "uptime", code: "not-recorded" }),
  );
  await importInto(project.dir, ["--id", "aws_ssm_document=uptime"]);
  expect(tagged().map(({ id }) => id)).not.toContain(arn);
});

test("forced through the provider, a network plans clean for the most part, and wholly after --fix", async () => {
  const network = await startAccount();
  await seedNetwork(network);
  const selection = ["--types", "full", "--resources", "vpc,subnet,sg,nacl,route_table,nat,eip,igw"];
  const measured = await measureProviderRead(network, selection).finally(() => network.close());
  expect(measured.total).toBeGreaterThan(30);
  expect(measured.cleanAtFirst / measured.total).toBeGreaterThanOrEqual(0.95);
  expect(measured).toMatchObject({ cleanAfterFix: measured.total, undeclared: [] });
  expect(measured.fixed).toContainEqual(
    expect.objectContaining({ description: expect.stringContaining("is ignored") }),
  );
});

test("every type in the ARN table can be imported", () => {
  expect(arnTypes().filter((type) => !defaultCatalog.schemaOf(type).importable)).toEqual([]);
});

test("a missing Terraform stops the run before anything is read or written", async () => {
  const dir = newFolder();
  account.requests.length = 0;
  const { code, stderr } = await runCli(["import", "--out", dir, "--id", "aws_glue_workflow=nightly"], {
    account,
    env: { PATH: tempFolder() },
  });
  expect(stderr).toMatch(/needed to read aws_glue_workflow.*Install Terraform or OpenTofu/);
  expect(account.requests.map(({ action }) => action)).toEqual(["GetCallerIdentity"]);
  expect([code, existsSync(dir)]).toEqual([1, false]);
});

test("an interrupt removes the scratch folders and ends the provider", async () => {
  const scratch = tempFolder();
  const folders = () => readdirSync(scratch).filter((name) => name.startsWith("cdktf-reimport"));
  const provider = new EventEmitter();
  const undo = account.intercept((call) => {
    if (call.action !== "GetWorkflow") return undefined;
    provider.emit("waiting");
    return new Promise(() => undefined);
  });
  const args = [join(repoRoot, "src/cli/main.ts"), "import", "--out", newFolder(), "--id", "aws_glue_workflow=nightly"];
  const child = spawn(process.execPath, [...WITH_TSX, ...args], { env: { ...account.env, TMPDIR: scratch } });
  const exit = once(child, "exit");
  await Promise.race([once(provider, "waiting"), exit]);
  const started = descendantsOf(child.pid!);
  expect(started.length).toBeGreaterThanOrEqual(2);
  expect(folders()).not.toEqual([]);

  child.kill("SIGINT");
  expect(await exit).toEqual([130, null]);
  undo();
  expect(folders()).toEqual([]);
  // If one survives, this runs into the test's time limit.
  while (processes().some(({ pid }) => started.includes(pid))) await setTimeout(100);
});

function processes() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" }).trim().split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .flatMap(([pid, parent, state]) => (state?.startsWith("Z") ? [] : { pid: Number(pid), parent: Number(parent) }));
}

function descendantsOf(root: number, all = processes()): number[] {
  return all.filter(({ parent }) => parent === root).flatMap(({ pid }) => [pid, ...descendantsOf(pid, all)]);
}
