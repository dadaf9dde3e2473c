import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { Checkpoint, lifetime } from "../../src/aws/checkpoint";
import { openProject, runCli, startAccount, tempFolder, type Account } from "../rig";
import { cliEntry } from "../rig/run";
import { untimedFilesIn } from "../support/resources";
import { watchedTerraform } from "../support/watched-terraform";

let account: Account;
let cache: string;
const names = ["a", "b", "c", "d", "e", "f"];
const selection = ["-r", "logs", "--types", "full", "--pace", "off"];
const metricTransformations = [{ metricName: "errors", metricNamespace: "shop", metricValue: "1" }];

beforeAll(async () => {
  account = await startAccount();
  const logs = account.client(CloudWatchLogs);
  for (const logGroupName of names) await logs.createLogGroup({ logGroupName, tags: { Team: logGroupName } });
  await logs.putMetricFilter({
    logGroupName: "a",
    filterName: "errors",
    filterPattern: "ERROR",
    metricTransformations,
  });
});
beforeEach(() => {
  cache = tempFolder();
});
afterAll(() => account.close());

const scans = () => join(cache, "cdktf-reimport", "scans");
const kept = () => (existsSync(scans()) ? readdirSync(scans()).map((name) => join(scans(), name)) : []);
const tagReads = () => account.requests.filter((request) => JSON.stringify(request).includes("ListTagsForResource"));

function importInto(out: string, ...args: string[]) {
  account.requests.length = 0;
  return runCli(["import", "--out", out, ...args], { account, env: { XDG_CACHE_HOME: cache } });
}

/** Presses Ctrl-C once every group but the last has had its tags read, which its filters' listing shows. */
async function interrupt(out: string, ...args: string[]) {
  const env = { ...account.env, XDG_CACHE_HOME: cache };
  const child = spawn(process.execPath, [...cliEntry(), "import", "--out", out, ...args], { env, stdio: "ignore" });
  let left = names.length - 1;
  const undo = account.intercept((call) => {
    if (call.action === "DescribeSubscriptionFilters" && --left === 0) child.kill("SIGINT");
    const isLast = call.action === "ListTagsForResource" && call.params.resourceArn.endsWith(":f");
    return isLast ? new Promise(() => {}) : undefined;
  });
  const [code] = await once(child, "exit");
  undo();
  expect(code).toBe(130);
}

test("an interrupted import keeps its replies privately, and the next reads only the rest", async () => {
  const [calm, resumed] = [tempFolder(), tempFolder()];
  await importInto(calm, ...selection);
  expect([tagReads().length, kept()]).toEqual([6, []]);

  await interrupt(resumed, ...selection);
  expect([scans(), ...kept()].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  // As a process that is killed while it writes would leave it.
  appendFileSync(kept()[0]!, '\n{"key":"CloudWatch Logs us-ea');
  const { code, stderr } = await importInto(resumed, ...selection);
  expect([code, tagReads().length, kept()]).toEqual([0, 1, []]);
  expect(stderr).toContain("Resuming the unfinished scan");
  expect(untimedFilesIn(resumed)).toEqual(untimedFilesIn(calm));
});

test("--no-resume reads everything again, and removes what was kept", async () => {
  const out = tempFolder();
  await interrupt(out, ...selection);
  await importInto(out, ...selection, "--no-resume");
  expect([tagReads().length, kept()]).toEqual([6, []]);
});

test("a resumed import finds what is new, and prunes nothing until a whole one has seen that it is gone", async () => {
  const [out, logs] = [tempFolder(), account.client(CloudWatchLogs)];
  const ids = () =>
    openProject(out, account)
      .manifest()
      .resources.map(({ importId }) => importId);
  await importInto(out, ...selection);
  await logs.deleteMetricFilter({ logGroupName: "a", filterName: "errors" });
  await interrupt(out, ...selection, "--prune");
  await logs.createLogGroup({ logGroupName: "new" });

  await importInto(out, ...selection, "--prune");
  expect(ids()).toEqual(expect.arrayContaining(["new", "a:errors"]));
  await importInto(out, ...selection, "--prune");
  expect(ids()).toEqual([...names, "new"]);
});

test("a resumed import has the provider read only what it had not read", async () => {
  await account.client(CloudWatchLogs, "eu-west-1").createLogGroup({ logGroupName: "far" });
  const [out, plans] = [tempFolder(), join(tempFolder(), "plans")];
  // Each region has a plan of its own. At this pace they take turns, and the second presses Ctrl-C.
  const terraform = await watchedTerraform(
    `[ "$1" = plan ] && echo >> '${plans}' && [ "$(wc -l < '${plans}')" = 2 ] && kill -INT $PPID && exec sleep 60`,
  );
  const flags = ["--regions", "us-east-1,eu-west-1", "--read-with", "provider", "--terraform", terraform.path];
  const run = () => importInto(out, "-r", "aws_cloudwatch_log_group", "--pace", "0.1", ...flags);
  expect([(await run()).code, (await run()).code]).toEqual([130, 0]);
  expect(terraform.commands().filter((line) => line.startsWith("plan"))).toHaveLength(3);
  expect(openProject(out, account).manifest().resources).toMatchObject(
    [...names, "new", "far"].map(() => ({ providerRead: true })),
  );
});

describe("a checkpoint", () => {
  const usual = process.env.XDG_CACHE_HOME;
  beforeEach(() => {
    process.env.XDG_CACHE_HOME = cache;
    const first = new Checkpoint("prod");
    first.keep("group", { created: new Date(0), key: Buffer.from("ab") });
    first.keep("function", { Location: "https://code.example/f.zip?X-Amz-Signature=abc" });
    first.close(false);
  });
  afterEach(() => {
    process.env.XDG_CACHE_HOME = usual;
  });

  function recalled(...args: ConstructorParameters<typeof Checkpoint>) {
    const checkpoint = new Checkpoint(...args);
    checkpoint.close(false);
    return ["group", "function"].flatMap((key) => checkpoint.recall(key) ?? []);
  }

  test("gives back dates and bytes, and holds no signed URL", () => {
    expect(recalled("prod")).toEqual([{ created: new Date(0), key: Buffer.from("ab") }]);
  });

  test("serves neither another subject nor a project that knows of later times", () => {
    expect([recalled("staging"), recalled("prod", Date.now() + 1)]).toEqual([[], []]);
  });

  test("expires, and any later scan removes it", () => {
    const [file] = kept();
    const then = Date.now() - lifetime - 1000;
    writeFileSync(file!, readFileSync(file!, "utf8").replace(/"at":\d+/, `"at":${then}`));
    expect(recalled("prod")).toEqual([]);
    utimesSync(file!, then / 1000, then / 1000);
    recalled("staging");
    expect(kept()).toEqual([]);
  });
});
