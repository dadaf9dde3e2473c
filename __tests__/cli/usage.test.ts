import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { repoRoot } from "../../tools/rig/provision";
import { runCli, startAccount, tempFolder, type Account } from "../rig";
import { WITH_TSX } from "../rig/run";

let account: Account;
beforeAll(async () => (account = await startAccount()));
afterAll(() => account.close());

test.each([
  [["--resources", "subnte"], 'Did you mean "subnet"?'],
  [["--resources", "aws_sqs_qeue"], 'Did you mean "aws_sqs_queue"?'],
  [["--regions", "eu-wset-1"], 'Did you mean "eu-west-1"?'],
  [["-r", "sqs", "-x", "sqs"], "leaves nothing"],
  [["--vpc", "prod"], "takes an id"],
  [["--backend", "gs://bucket"], "s3://BUCKET/PREFIX"],
  [["--endpoint-url", "localhost"], "takes a URL"],
  [["--pace", "0"], "a number above zero"],
  [["--pace", "fast"], 'or "off"'],
  [["--regoins", "x"], "Did you mean --regions?"],
])("%j exits 2 before any call", async (args, message) => {
  const out = join(tempFolder(), "infra");
  account.requests.length = 0;
  const { code, stderr } = await runCli(["import", "--out", out, ...args], { account });
  expect(stderr).toContain(message);
  expect([code, account.requests, existsSync(out)]).toEqual([2, [], false]);
});

test("a misspelt key in the config file is named", async () => {
  const file = join(tempFolder(), "options.json");
  writeFileSync(file, '{ "out": "x", "region": ["us-east-1"] }');
  expect((await runCli(["import", "--config", file])).stderr).toMatch(/options\.json.*"region"/);
});

test("bad or missing credentials fail at once and write nothing", async () => {
  const out = join(tempFolder(), "infra");
  const undo = account.intercept((call) => call.fail("InvalidClientTokenId", "The token \x1b[2Jis invalid.", 403));
  account.requests.length = 0;
  const refused = await runCli(["import", "--out", out], { account });
  undo();
  expect(refused.stderr).toMatch(/^Error: Cannot sign in to AWS: The token \\u001b\[2Jis invalid[^]*--profile/);
  expect([refused.code, account.requests.length]).toEqual([1, 1]);
  const missing = await runCli(["import", "--out", out, "--profile", "absent"], { account });
  expect([missing.code, existsSync(out)]).toEqual([1, false]);
});

test("--endpoint-url is honoured, and output off a terminal is plain lines", async () => {
  const args = ["import", "--out", tempFolder(), "-r", "sqs", "--endpoint-url", account.endpoint];
  const { code, stdout, stderr } = await runCli(args, { env: { FORCE_COLOR: "1" } });
  expect([code, stderr.split("\n")[0]]).toEqual([0, `Account ${account.id}, us-east-1`]);
  expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test.each([
  ["0.01", true],
  ["1", false],
  ["off", false],
])("with --pace %s, a notice that 100 queues will be slow is %s", async (pace, isSlow) => {
  const args = ["import", "--out", tempFolder(), "-r", "aws_sqs_queue", "--pace", pace];
  const child = spawn(process.execPath, [...WITH_TSX, join(repoRoot, "src/cli/main.ts"), ...args], {
    env: account.env,
  });
  const QueueUrls = Array.from({ length: 100 }, (_, n) => `https://sqs.us-east-1.amazonaws.com/${account.id}/q${n}`);
  const undo = account.intercept((call) => {
    if (call.action === "ListQueues") return call.answer({ QueueUrls });
    // By now every queue's first call is queued.
    return call.service === "sqs" ? new Promise(() => child.kill("SIGINT")) : undefined;
  });
  const stderr = await text(child.stderr);
  undo();
  expect(stderr.includes("SQS in us-east-1 will take a while")).toBe(isSlow);
});

test("Ctrl-C ends a scan that hangs, and leaves nothing", async () => {
  const out = join(tempFolder(), "infra");
  const args = [...WITH_TSX, join(repoRoot, "src/cli/main.ts"), "import", "--out", out, "-r", "sqs"];
  const child = spawn(process.execPath, args, { env: account.env });
  const undo = account.intercept((call) =>
    call.action === "ListQueues" ? new Promise(() => child.kill("SIGINT")) : undefined,
  );
  expect([await once(child, "exit"), existsSync(out)]).toEqual([[130, null], false]);
  undo();
});

test("every command's help has examples", async () => {
  const commands = [...(await runCli(["--help"])).stdout.matchAll(/^ {2}([a-z-]+) \[options\]/gm)].map(
    ([, name]) => name!,
  );
  expect(commands).toEqual(expect.arrayContaining(["import", "scan", "demo", "drift", "types", "iam-policy"]));
  for (const name of commands)
    expect((await runCli([name, "--help"])).stdout).toContain(`Examples:\n  cdktf-reimport ${name}`);
});

test("with --json, an error carries its code", async () => {
  const { code, stdout } = await runCli(["drift", "nowhere", "--json"], { cwd: tempFolder() });
  expect([code, JSON.parse(stdout)]).toEqual([
    2,
    { error: { code: "usage", message: expect.stringContaining("nowhere") } },
  ]);
});
