import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CognitoIdentityProvider } from "@aws-sdk/client-cognito-identity-provider";
import { generatorIndex, unlistedTypes } from "../../generators/index.generated";
import { readsOf } from "../../generators/kit/listed/define";
import { apiAction } from "../../generators/tables/services";
import { expectCleanImport, openProject, runCli, startAccount, tempFolder, type Account, type Project } from "../rig";
import { rig } from "../rig/env";
import { seed } from "../seeds/managed-services";
import { filesIn } from "../support/resources";

const fullTypes = ["aws_iam_role", "aws_s3_bucket", "aws_sqs_queue"];
const providerReadTypes = [
  "aws_athena_workgroup",
  "aws_backup_plan",
  "aws_backup_vault",
  "aws_cloudtrail",
  "aws_cognito_user_group",
  "aws_cognito_user_pool",
  "aws_scheduler_schedule",
  "aws_wafv2_web_acl",
];
const noTerraform = { PATH: "" };
/** A busy emulator is slow to answer the first call of each service. */
const patience = ["--pace", "off", "--request-timeout", "300"];
/** A row, and a listing that uses an SDK client. */
const unsubscribed = ["guardduty", "glue"];

let account: Account;
let untouched: Project;
let project: Project;

/** Runs the CLI with the account's shared provider. */
const cli = (args: string[], env: NodeJS.ProcessEnv = {}) =>
  account.provider.use((shared) => runCli([...args, ...patience], { account, env: { ...shared, ...env } }));

async function importInto(dir: string, args: string[] = [], env: NodeJS.ProcessEnv = {}) {
  const outcome = await cli(["import", "--out", dir, ...args], env);
  return Object.assign(openProject(dir, account), outcome);
}

const newFolder = () => join(tempFolder(), "infra");
const typesIn = (entries: { type: string }[]) => [...new Set(entries.map(({ type }) => type))].sort();
const failuresOf = (imported: Project) => imported.manifest().ledger.filter(({ status }) => status === "failed");
const idOf = (type: string) => project.manifest().resources.find((one) => one.type === type)!.importId;

function copyOf({ dir }: Project): string {
  const copy = newFolder();
  cpSync(dir, copy, { recursive: true, verbatimSymlinks: true });
  return copy;
}

beforeAll(async () => {
  account = await startAccount();
  untouched = await importInto(newFolder(), [], noTerraform);
  await seed(account);
  account.intercept(({ service, fail }) =>
    unsubscribed.includes(service)
      ? fail("SubscriptionRequiredException", "The AWS Access Key Id needs a subscription for the service")
      : undefined,
  );
  account.requests.length = 0;
  project = await importInto(newFolder());
});
afterAll(() => account.close());

test("an untouched account has nothing to import, and needs no Terraform", () => {
  expect([untouched.manifest().resources, failuresOf(untouched), untouched.code]).toEqual([[], [], 0]);
});

test("a service that the account has not subscribed to is no failure", () => {
  expect(account.requests.map(({ service }) => service)).toEqual(expect.arrayContaining(unsubscribed));
  expect([failuresOf(project), project.code]).toEqual([[], 0]);
});

test("a plain import finds what only the provider reads, and plans clean", async () => {
  const plan = await expectCleanImport(project);
  expect(typesIn(project.manifest().resources)).toEqual(expect.arrayContaining([...fullTypes, ...providerReadTypes]));
  const config = (type: string) => project.config(type, idOf(type));
  expect(config("aws_athena_workgroup")).toMatchObject({ name: "reports", description: "Sales reports" });
  expect(config("aws_cloudtrail")).toMatchObject({ s3_key_prefix: "trail", is_multi_region_trail: true });
  expect(config("aws_cognito_user_group")).toMatchObject({ precedence: 3 });
  expect(plan.planned("aws_scheduler_schedule", idOf("aws_scheduler_schedule"))).toMatchObject({
    schedule_expression: "rate(1 hour)",
    target: [{ arn: `arn:aws:sqs:us-east-1:${account.id}:restock` }],
  });
});

test("a scan and its snapshot give the same code, with no Terraform and no request", async () => {
  const snapshot = join(tempFolder(), "account.json");
  expect((await cli(["scan", "--out", snapshot])).code).toBe(0);
  account.requests.length = 0;
  const replayed = await importInto(newFolder(), ["--from-snapshot", snapshot], noTerraform);
  expect([replayed.code, account.requests]).toEqual([0, []]);
  expect(filesIn(join(replayed.dir, "stacks"))).toEqual(filesIn(join(project.dir, "stacks")));
  expect(replayed.read("REPORT.md")).toBe(project.read("REPORT.md"));
});

describe("with no Terraform", () => {
  let partial: Project;
  let asked: Account["requests"];

  beforeAll(async () => {
    account.requests.length = 0;
    partial = await importInto(newFolder(), [], noTerraform);
    asked = [...account.requests];
  });

  test("the full types are imported, the rest stand in the ledger with their ids, and the exit code is 3", () => {
    const named = (entries: { type: string; id?: string; importId?: string }[]) =>
      entries.map(({ type, id, importId }) => `${type} ${importId ?? id}`).sort();
    const isRead = ({ type }: { type: string }) => providerReadTypes.includes(type);
    const { resources } = project.manifest();
    expect(named(partial.manifest().resources)).toEqual(named(resources.filter((one) => !isRead(one))));
    expect(named(failuresOf(partial))).toEqual(named(resources.filter(isRead)));
    expect(partial.stderr).toContain("Install Terraform or OpenTofu");
    expect(partial.code).toBe(3);
  });

  test.each([[[]], [["--regions", "us-east-1"]]])(
    "--types full with %j then ends the failures, and drift repeats it",
    async (args) => {
      const narrowed = await importInto(copyOf(partial), ["--types", "full", ...args], noTerraform);
      expect([narrowed.code, narrowed.source()]).toEqual([0, partial.source()]);
      expect(JSON.parse(narrowed.read("reimport.json")).selections).toMatchObject([{ types: "full" }]);
      account.requests.length = 0;
      expect(await cli(["drift", narrowed.dir], noTerraform)).toMatchObject({ code: 0, stdout: "No drift.\n" });
      expect(account.requests.map(({ service }) => service)).not.toContain("cognito-idp");
    },
  );

  test("iam-policy fits IAM's limits, grants only reads, and grants every request", async () => {
    const policies = JSON.parse((await runCli(["iam-policy"])).stdout);
    expect(policies.length).toBeLessThanOrEqual(10);
    for (const policy of policies) expect(JSON.stringify(policy).length).toBeLessThanOrEqual(6144);
    const granted: string[] = policies.flatMap(({ Statement }) => Statement.flatMap(({ Action }) => Action));
    const read = /^[\w-]+:(Describe|Get|List|Search|BatchGet|View)\w*$|^apigateway:GET$|^cassandra:Select$/;
    expect(granted.filter((action) => !read.test(action))).toEqual([]);

    // A row may name an action that is not its operation's.
    const rows = await Promise.all(generatorIndex.filter(({ isRow }) => isRow).map(({ load }) => load()));
    const renamed = rows.flatMap(({ row }) => readsOf(row!)).filter(({ action }) => action);
    // The rig knows the operations of directory buckets only by their routes.
    const byRoute: Record<string, string> = {
      "GET /": "ListAllMyDirectoryBuckets",
      "GET /v20180820/accesspointfordirectory": "ListAccessPointsForDirectoryBuckets",
    };
    const refused = asked.filter(({ service, api, action }) => {
      const own = renamed.filter((read) => read.api === api && read.operation === action).map((read) => read.action!);
      const names = [`${service}:${byRoute[action] ?? action}`, apiAction(api, action), ...own];
      return !names.some((name) => granted.includes(name));
    });
    expect([...new Set(refused.map(({ api, action }) => `${api} ${action}`))]).toEqual(["sts GetCallerIdentity"]);
    expect(asked.length).toBeGreaterThan(700);
  });
});

test("a denial by IAM is a failure that names the action", async () => {
  const undo = account.deny(({ action }) => ["ListDetectors", "ListCrawlers"].includes(action));
  const denied = await importInto(newFolder(), ["--resources", unsubscribed.join()]).finally(undo);
  expect(failuresOf(denied)).toMatchObject([
    { type: "aws_glue_crawler", code: "denied", reason: expect.stringContaining("glue:ListCrawlers") },
    { type: "aws_guardduty_detector", code: "denied", reason: expect.stringContaining("guardduty:ListDetectors") },
  ]);
  expect(denied.code).toBe(3);
});

test("the report names the types that were not looked for, and no other", async () => {
  const typesNamed = (imported: Project) => {
    const sections = imported.read("report/not-looked-for.md").split(/^## /m);
    const unsought = sections.filter((section) => !section.startsWith("Looked for in part")).join("");
    return new Set([...unsought.matchAll(/(?<=^\| |, |\| )`(aws_\w+)`/gm)].map(([, type]) => type));
  };
  expect(project.read("REPORT.md")).toContain("(report/not-looked-for.md)");
  expect(typesNamed(project)).toEqual(new Set(Object.keys(unlistedTypes)));

  const narrow = await importInto(newFolder(), ["--resources", "sqs"]);
  const others = generatorIndex.filter(({ service }) => service !== "sqs").map(({ type }) => type);
  expect(typesNamed(narrow)).toEqual(new Set([...Object.keys(unlistedTypes), ...others]));
});

test("a snapshot of format 1 gives one entry for all the newer types, which a live import clears", async () => {
  const file = join(tempFolder(), "account.json");
  await cli(["scan", "--out", file, "--types", "full"]);
  const { readAt, readings, selection, ...rest } = JSON.parse(readFileSync(file, "utf8"));
  writeFileSync(file, JSON.stringify({ ...rest, formatVersion: 1, selection: { regions: selection.regions } }));
  const unrecorded = (imported: Project) => imported.manifest().ledger.filter(({ code }) => code === "not-recorded");

  for (const args of [[], ["--resources", "s3"]]) {
    const old = await importInto(newFolder(), ["--from-snapshot", file, ...args]);
    expect([old.code, unrecorded(old)]).toMatchObject([0, [{ id: "*", status: "skipped" }]]);
    expect(typesIn(old.manifest().resources)).toContain("aws_s3_bucket");
    if (args.length > 0) expect(unrecorded(await importInto(old.dir))).toEqual([]);
  }
});

test("--types full keeps in the code what the provider read before, even with --prune", async () => {
  const narrowed = await importInto(copyOf(project), ["--types", "full", "--prune"], noTerraform);
  expect([narrowed.code, narrowed.source()]).toEqual([0, project.source()]);
});

test("drift sees a new user pool, and the provider is installed in the user's cache", async () => {
  const { UserPool } = await account.client(CognitoIdentityProvider).createUserPool({ PoolName: "staff" });
  const env = { XDG_CACHE_HOME: tempFolder(), TF_CLI_CONFIG_FILE: (await rig()).cliConfig };
  const { code, stdout } = await runCli(["drift", project.dir, "--json", ...patience], { account, env });
  expect(JSON.parse(stdout)).toMatchObject({ new: [{ id: UserPool!.Id }], changed: [], gone: [], failures: [] });
  expect(code).toBe(3);
  const cached = join(env.XDG_CACHE_HOME, "cdktf-reimport/plugins/registry.terraform.io/hashicorp/aws");
  expect(readdirSync(cached)).toEqual(["6.25.0"]);
});
