import { copyFileSync, cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { APIGateway } from "@aws-sdk/client-api-gateway";
import { EC2 } from "@aws-sdk/client-ec2";
import { S3 } from "@aws-sdk/client-s3";
import { SQS } from "@aws-sdk/client-sqs";
import { listen } from "../../tools/rig/loopback";
import { importProject, openProject, run, runCli, startAccount, tempFolder, type Account, type Project } from "../rig";
import { filesIn } from "../support/resources";

let account: Account;
let stack: string;
/** Holds two imported queues and one that the user declared, all applied. Each test works on a copy. */
let applied: Project;

const url = (name: string) => `https://sqs.us-east-1.amazonaws.com/${account.id}/${name}`;
const pathIn = (project: Project, file: string) => join(project.dir, "stacks", stack, file);
const stateOf = (project: Project) => join(project.dir, `terraform.${stack}.tfstate`);
const setDelay = (name: string, seconds: number) =>
  account.client(SQS).setQueueAttributes({ QueueUrl: url(name), Attributes: { DelaySeconds: String(seconds) } });

function edit(project: Project, file: string, from: string | RegExp, to: string) {
  const text = readFileSync(pathIn(project, file), "utf8");
  expect(text).toMatch(from);
  writeFileSync(pathIn(project, file), text.replace(from, to));
}

function copy({ packages = true } = {}) {
  const dir = join(tempFolder(), "infra");
  cpSync(applied.dir, dir, { recursive: true, filter: (path) => !/node_modules|cdktf\.out/.test(path) });
  const project = openProject(dir, account);
  if (!packages) rmSync(join(dir, "node_modules"));
  return project;
}

async function json(command: "import" | "drift", { dir }: Project, ...args: string[]) {
  const ran = await runCli([command, ...(command === "import" ? ["--out"] : []), dir, "--json", ...args], { account });
  return { code: ran.code, stderr: ran.stderr, ...(ran.stdout && JSON.parse(ran.stdout)) };
}

beforeAll(async () => {
  account = await startAccount();
  stack = `${account.id}-us-east-1`;
  for (const QueueName of ["orders", "mail"]) {
    await account.client(SQS).createQueue({ QueueName, tags: { Team: "pay" } });
  }
  await account.client(EC2).createVpc({ CidrBlock: "10.0.0.0/16" });
  applied = await importProject(account, ["-r", "sqs,vpc", "--style", "flat"]);
  // Creating a queue makes the provider wait for half a minute, so the user's own is adopted by hand.
  await account.client(SQS).createQueue({ QueueName: "emails" });
  edit(applied, "messaging.ts", /\n}\n$/, '\n  new SqsQueue(scope, "refunds", { name: "emails" });\n}\n');
  edit(applied, "imports.ts", /\n];/, `\n  { to: "aws_sqs_queue.refunds", id: "${url("emails")}" },\n];`);
  expect(await json("import", applied)).toMatchObject({ code: 0, added: [] });
  await applied.apply();
  rmSync(pathIn(applied, "imports.ts"));
});
afterAll(() => account.close());

test.each([true, false])(
  "what the user declared is not imported again, nor its name reused (packages: %s)",
  async (packages) => {
    const project = copy({ packages });
    expect(await json("drift", project)).toMatchObject({ code: 0, new: [] });
    const named = await json("import", project, "--id", `aws_sqs_queue=${url("emails")}`);
    expect(named).toMatchObject({ code: 3, added: [], stderr: expect.stringContaining("as aws_sqs_queue.refunds") });

    await account.client(SQS).createQueue({ QueueName: "refunds" });
    const result = await json("import", project, "--exclude-state", stateOf(project));
    expect(result).toMatchObject({ code: 0, added: [{ id: url("refunds"), address: "aws_sqs_queue.refunds_queue" }] });
    expect(result.stderr).not.toContain("Warning");
    if (packages) expect(await project.plan()).toMatchObject({ imports: 1, problems: [] });
    await account.client(SQS).deleteQueue({ QueueUrl: url("refunds") });

    // A teammate's clone has no local state.
    rmSync(stateOf(project));
    expect((await json("import", project)).added).toEqual([]);
  },
);

test.each([true, false])("a file that nothing loads is a finding, with its name (packages: %s)", async (packages) => {
  const project = copy({ packages });
  edit(project, "stack.ts", "messaging(this);", "// messaging(this);");
  const file = `stacks/${stack}/messaging.ts`;
  for (const command of ["drift", "import"] as const) {
    const { code, findings } = await json(command, project);
    expect(code).toBe(3);
    expect(findings).toMatchObject([
      { code: "file-not-loaded", file },
      ...["refunds", "mail", "orders"].map((name) => ({
        code: "not-declared",
        address: `aws_sqs_queue.${name}`,
        file,
        message: expect.stringContaining("DESTROY"),
      })),
    ]);
  }
});

test("either side of a merge leads to a message that names the cause", async () => {
  const ours = await importProject(account, ["-r", "vpc", "--style", "flat"]);
  copyFileSync(pathIn(applied, "messaging.ts"), pathIn(ours, "messaging.ts"));
  expect((await json("drift", ours)).findings).toMatchObject([{ code: "file-not-loaded" }]);
  copyFileSync(stateOf(applied), stateOf(ours));
  const result = await json("import", ours, "-r", "sqs");
  expect(result).toMatchObject({ code: 3, added: [] });
  expect(result.findings.filter(({ code }) => code === "not-declared")).toHaveLength(3);

  // Keeping both sides' code with one manifest declares nothing twice.
  copyFileSync(pathIn(applied, "stack.ts"), pathIn(ours, "stack.ts"));
  cpSync(join(applied.dir, "aws"), join(ours.dir, "aws"), { recursive: true });
  expect(await json("import", ours, "-r", "sqs")).toMatchObject({ code: 0, added: [], findings: [] });

  const conflict = "<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> other\n";
  edit(ours, "stack.ts", /$/, conflict);
  expect((await json("drift", ours)).findings).toMatchObject([{ code: "conflict-markers" }]);
  writeFileSync(join(ours.dir, "reimport.json"), ours.read("reimport.json") + conflict);
  expect(await json("drift", ours)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/git conflict.*cdktf-reimport merge/),
  });
});

test("a conflict is reported until the code has the value, in a renamed file and at a moved address too", async () => {
  const project = copy();
  renameSync(pathIn(project, "messaging.ts"), pathIn(project, "queues.ts"));
  edit(project, "stack.ts", '"./messaging"', '"./queues"');
  edit(project, "queues.ts", '(scope, "orders"', '(scope, "sales"');
  const move = 'this.addOverride("moved", [{ from: "aws_sqs_queue.orders", to: "aws_sqs_queue.sales" }]);';
  edit(project, "stack.ts", "messaging(this);", `messaging(this);\n${move}`);
  edit(project, "queues.ts", 'name: "orders",', 'name: "orders", delaySeconds: 4 + 4,');
  await setDelay("orders", 9);
  const change = { id: url("orders"), arguments: [{ description: "delay_seconds: 8 -> 9" }] };
  expect(await json("import", project)).toMatchObject({ code: 3, findings: [], heldBack: [expect.anything()] });
  edit(project, "queues.ts", /^/, "// Edited again.\n");
  expect((await json("import", project)).heldBack).toHaveLength(1);
  expect(await json("drift", project)).toMatchObject({ code: 3, changed: [change], findings: [] });

  edit(project, "queues.ts", "4 + 4", "4 + 5");
  expect(await json("drift", project)).toMatchObject({ code: 0 });
  expect(await json("import", project)).toMatchObject({ code: 0, heldBack: [] });
  await setDelay("orders", 0);
  expect((await json("drift", project)).changed).toHaveLength(1);
});

test("import blocks come back for what the state does not hold", async () => {
  const project = copy();
  expect((await json("import", project)).code).toBe(0);
  expect(existsSync(pathIn(project, "imports.ts"))).toBe(false);
  const state = JSON.parse(readFileSync(stateOf(project), "utf8"));
  writeFileSync(
    stateOf(project),
    JSON.stringify({ ...state, resources: state.resources.filter((r) => r.name !== "mail") }),
  );
  expect((await json("drift", project)).findings).toMatchObject([{ code: "import-block-missing" }]);
  await project.reimport();
  expect(await project.plan()).toMatchObject({ imports: 1, problems: [] });
});

test("a state that cannot be read is a finding, and nothing is added", async () => {
  const project = copy({ packages: false });
  writeFileSync(stateOf(project), '{"version": 4, "resou');
  for (const command of ["drift", "import"] as const) {
    const result = await json(command, project);
    expect(result).toMatchObject({ code: 3, findings: [{ code: "state-unreadable" }] });
    expect(result.new ?? result.added).toEqual([]);
  }
  expect(existsSync(pathIn(project, "imports.ts"))).toBe(false);
});

test("a backend changes only once the state is there, and never to another project's key", async () => {
  const [project, Bucket] = [copy({ packages: false }), `state-${account.id}`];
  const backend = ["--backend", `s3://${Bucket}/live`];
  await account.client(S3).createBucket({ Bucket });
  const before = filesIn(project.dir);
  const refused = await json("import", project, ...backend);
  expect(refused.code).toBe(1);
  expect(refused.stderr).toContain(`aws s3 cp ${stateOf(project)} s3://${Bucket}/live/${stack}.tfstate`);
  expect(filesIn(project.dir)).toEqual(before);

  // A twin's state has the same addresses, with other objects at them.
  const twins = readFileSync(stateOf(project), "utf8").replace(/("(?:lineage|arn)": "[^"]+)"/g, '$1-twin"');
  await account.client(S3).putObject({ Bucket, Key: `live/${stack}.tfstate`, Body: twins });
  expect((await json("import", project, ...backend)).stderr).toContain("state of another project");

  await account.client(S3).putObject({ Bucket, Key: `live/${stack}.tfstate`, Body: readFileSync(stateOf(project)) });
  expect((await json("import", project, ...backend)).code).toBe(0);
  rmSync(stateOf(project));
  expect(await json("import", project)).toMatchObject({ code: 0, added: [], files: [] });
  expect((await json("import", project, "--backend", `s3://${Bucket}/next`)).stderr).toContain("aws s3 cp s3://");

  const other = await importProject(account, ["-r", "vpc", ...backend]);
  expect(other).toMatchObject({ code: 1, stderr: expect.stringContaining("state of another project") });
  expect(existsSync(other.dir)).toBe(false);

  const allow = account.deny("GetObject");
  expect((await json("drift", project)).findings).toMatchObject([{ message: expect.stringContaining("s3:GetObject") }]);
  allow();
  expect(JSON.parse((await runCli(["iam-policy", "-r", "sqs", ...backend])).stdout).Statement[1]).toMatchObject({
    Action: ["s3:GetObject", "s3:ListBucket"],
    Resource: [`arn:*:s3:::${Bucket}`, `arn:*:s3:::${Bucket}/live/*.tfstate`],
  });
});

test("a state in a backend of the user's own is read through Terraform", async () => {
  const project = copy();
  const state = readFileSync(stateOf(project));
  const methods = new Set();
  const server = createServer((request, response) => {
    methods.add(request.method);
    response.end(state);
  });
  rmSync(stateOf(project));
  edit(project, "stack.ts", "{ TerraformStack }", "{ HttpBackend, TerraformStack }");
  edit(
    project,
    "stack.ts",
    "messaging(this);",
    `messaging(this);\nnew HttpBackend(this, { address: "${await listen(server)}" });`,
  );
  expect(await json("drift", project)).toMatchObject({ code: 0, new: [], findings: [] });
  expect([...methods]).toEqual(["GET"]);
  server.close();
});

test("a resource that leaves the filter is still watched", async () => {
  const project = await importProject(account, ["-r", "sqs", "--tag", "Team=pay"]);
  await account.client(SQS).untagQueue({ QueueUrl: url("mail"), TagKeys: ["Team"] });
  await setDelay("mail", 7);
  expect(await json("drift", project)).toMatchObject({ code: 3, new: [], changed: [{ id: url("mail") }] });
  await project.reimport();
  expect(await project.plan()).toMatchObject({ imports: 2, problems: [] });
});

test("a snapshot that is older than the project's knowledge neither prunes nor changes a resource", async () => {
  const [old, recent] = [join(tempFolder(), "old.json"), join(tempFolder(), "recent.json")];
  await runCli(["scan", "--out", old, "-r", "sqs"], { account });
  await account.client(SQS).createQueue({ QueueName: "late" });
  await setDelay("orders", 3);
  const project = await importProject(account, ["-r", "sqs"]);
  const result = await json("import", project, "--from-snapshot", old, "--prune");
  expect(result).toMatchObject({
    code: 3,
    removed: [],
    gone: [],
    changed: [],
    findings: [{ code: "snapshot-too-old" }],
  });

  await account.client(SQS).deleteQueue({ QueueUrl: url("late") });
  await runCli(["scan", "--out", recent, "-r", "sqs"], { account });
  expect(await json("import", project, "--from-snapshot", recent, "--prune")).toMatchObject({
    code: 0,
    removed: [{ id: url("late") }],
  });
});

test("an account that drift could not read is a finding", async () => {
  const [own, other] = [join(tempFolder(), "own.json"), join(tempFolder(), "other.json")];
  await runCli(["scan", "--out", own, "-r", "sqs"], { account });
  writeFileSync(other, readFileSync(own, "utf8").replaceAll(account.id, "999988887777"));
  const project = await importProject(account, ["--from-snapshot", own, other]);
  expect(await json("drift", project)).toMatchObject({ code: 3, failures: [{ account: "999988887777", id: "*" }] });
});

test("a snapshot stays out of the repository in which it is written", async () => {
  const cwd = tempFolder();
  const git = async (...args: string[]) => (await run("git", args, { cwd })).stdout;
  await git("init");
  const scan = () => runCli(["scan", "--out", "new/#1 [prod].json", "-r", "sqs"], { account, cwd });
  expect((await scan()).code).toBe(0);
  await git("add", "-A");
  expect(await git("ls-files")).toBe(".gitignore\n");
  await git("add", "--force", "new");
  expect(await scan()).toMatchObject({ code: 1, stderr: expect.stringContaining("Git tracks") });
});

test("a stage's later deployments add nothing to the project", async () => {
  const apis = account.client(APIGateway);
  const { id: restApiId } = await apis.createRestApi({ name: "shop" });
  const method = { restApiId, resourceId: (await apis.getResources({ restApiId })).items![0]!.id, httpMethod: "GET" };
  await apis.putMethod({ ...method, authorizationType: "NONE" });
  await apis.putIntegration({ ...method, type: "MOCK" });
  const deploy = () => apis.createDeployment({ restApiId, stageName: "live" });
  const first = await deploy();
  const project = await importProject(account, ["-r", "api_gateway"]);
  const before = project.source();
  expect(project.address("aws_api_gateway_deployment", `${restApiId}/${first.id}`)).toBeDefined();
  const second = await deploy();
  expect(await json("drift", project)).toMatchObject({ code: 0 });
  const result = await json("import", project, "--prune");
  expect(result).toMatchObject({ code: 0, added: [], removed: [] });
  expect(result.ledger).toContainEqual(
    expect.objectContaining({ id: `${restApiId}/${second.id}`, owner: "your deploys" }),
  );
  expect(project.source()).toBe(before);
});
