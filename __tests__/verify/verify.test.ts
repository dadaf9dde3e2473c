import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CloudWatch } from "@aws-sdk/client-cloudwatch";
import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { EC2 } from "@aws-sdk/client-ec2";
import { SQS } from "@aws-sdk/client-sqs";
import { SSM } from "@aws-sdk/client-ssm";
import type { VerifyResult } from "../../src";
import { importProject, runCli, startAccount, type Account } from "../rig";
import { rig } from "../rig/env";
import { edit, list, type Call } from "../rig/mend";
import type { Project } from "../rig/project";
import { tempFolder } from "../rig/run";
import type { Tree } from "../rig/tree";

let account: Account;
beforeEach(async () => (account = await startAccount()));
afterEach(() => account.close());

const url = (name: string) => `https://sqs.us-east-1.amazonaws.com/${account.id}/${name}`;

const cli = (...args: string[]) => account.provider.use((env) => runCli(args, { account, env }));

async function verify(project: Project, ...args: string[]) {
  const { code, stdout, stderr } = await cli("verify", project.dir, "--json", ...args);
  project.invalidate();
  if (!stdout) throw new Error(stderr);
  const result: VerifyResult = JSON.parse(stdout);
  return { code, ...result };
}

/** Edits replies. With `generatorsOnly` the provider still sees the truth, so the generators seem broken. */
function distort(action: string, generatorsOnly: boolean, change: (body: Tree, call: Call) => unknown) {
  const handler = edit(change);
  const applies = (call: Call) => !generatorsOnly || String(call.headers["user-agent"]).includes("aws-sdk-js");
  return account.intercept((call, next) => (call.action === action && applies(call) ? handler(call, next) : undefined));
}

function distortGroup(id: string, generatorsOnly: boolean, groupDescription: string) {
  return distort("DescribeSecurityGroups", generatorsOnly, (body) => {
    for (const group of list(body, "securityGroupInfo", "item")) {
      if (group.groupId === id) Object.assign(group, { groupDescription });
    }
  });
}

async function addGroup() {
  const ec2 = account.client(EC2);
  const VpcId = (await ec2.createVpc({ CidrBlock: "10.0.0.0/16" })).Vpc!.VpcId!;
  const group = (await ec2.createSecurityGroup({ VpcId, GroupName: "web", Description: "Web servers" })).GroupId!;
  return { ec2, VpcId, group };
}

test("--fix turns the output of broken generators into the right code, and freezes nothing", async () => {
  const sqs = account.client(SQS);
  const { group } = await addGroup();
  const Attributes = { VisibilityTimeout: "120", DelaySeconds: "5" };
  await sqs.createQueue({ QueueName: "orders", Attributes, tags: { password: "hunter2-first" } });
  await sqs.createQueue({
    QueueName: "pay.fifo",
    Attributes: { FifoQueue: "true", DeduplicationScope: "messageGroup" },
  });
  await sqs.createQueue({ QueueName: "sound" });
  const selection = ["--resources", "sqs,sg"];
  const right = await importProject(account, selection);

  const repairs = [
    distortGroup(group, true, "Wrong"),
    distort("GetQueueAttributes", true, (body, call) => {
      const broken = String(call.input.QueueUrl).endsWith("orders")
        ? { VisibilityTimeout: "45", DelaySeconds: undefined }
        : { DeduplicationScope: "perGalaxy" };
      Object.assign(body.Attributes, broken);
    }),
  ];
  const project = await importProject(account, selection);

  await sqs.tagQueue({ QueueUrl: url("orders"), Tags: { password: "hunter2-second" } });
  const readsOf = (name: string) => account.requests.filter(({ params }) => params.QueueUrl === url(name)).length;
  account.requests.length = 0;
  const { code, stdout } = await cli("verify", project.dir);
  const inOnePlan = readsOf("sound");
  await sqs.tagQueue({ QueueUrl: url("orders"), Tags: { password: "hunter2-first" } });
  expect(stdout).toMatch(
    /REPLACED.*\n {2}aws_security_group\.web {2}stacks\/\S+\.ts\n {4}description: "Web servers" -> "Wrong" \(forces replacement\)\n {2}aws_[^]*Would be changed/,
  );
  expect(stdout).toContain("visibility_timeout_seconds: 120 -> 45");
  expect(stdout).toContain("tags: (sensitive) -> (sensitive)");
  expect(stdout).not.toContain("hunter2");
  expect(code).toBe(3);

  account.requests.length = 0;
  const { resources } = project.manifest();
  const stacks = [{ imports: resources.length }];
  expect(await verify(project, "--fix")).toMatchObject({ code: 0, problems: [], undeclared: [], stacks });
  // The later rounds plan only what was mended.
  expect([readsOf("sound"), readsOf("orders") > inOnePlan]).toEqual([inOnePlan, true]);
  for (const [type, id] of [
    ["aws_security_group", group],
    ["aws_sqs_queue", url("orders")],
    ["aws_sqs_queue", url("pay.fifo")],
  ] as const) {
    expect(project.config(type, id)).toEqual(right.config(type, id));
  }
  expect(project.read("REPORT.md")).toContain("delay_seconds takes the value that the provider reads");
  expect(project.read("reimport.json")).not.toContain("hunter2");

  // The generator is blind to this argument, and the correction must follow it all the same.
  await sqs.setQueueAttributes({ QueueUrl: url("orders"), Attributes: { DelaySeconds: "9" } });
  const { stdout: rerun } = await cli("import", "--out", project.dir, "--json");
  expect(JSON.parse(rerun).changed).toMatchObject([{ arguments: [{ description: "delay_seconds: 5 -> 9" }] }]);
  expect((await cli("drift", project.dir)).stdout).toBe("No drift.\n");

  for (const repair of repairs) repair();
  await cli("import", "--out", project.dir);
  expect(JSON.parse(project.read("reimport.json")).corrections).toEqual([]);
});

test("--fix drops what is rejected and removes what is gone, but not what is denied or in an edited file", async () => {
  const { ec2, VpcId, group } = await addGroup();
  const subnet = (await ec2.createSubnet({ VpcId, CidrBlock: "10.0.1.0/24" })).Subnet!.SubnetId!;
  await account.client(SQS).createQueue({ QueueName: "orders" });
  const logs = account.client(CloudWatchLogs);
  await logs.createLogGroup({ logGroupName: "audit" });
  const undistort = distortGroup(group, false, "x".repeat(300));
  const project = await importProject(account, ["--resources", "sqs,sg,subnet,logs", "--style", "flat"]);

  await ec2.deleteSubnet({ SubnetId: subnet });
  await logs.putRetentionPolicy({ logGroupName: "audit", retentionInDays: 7 });
  const { stack, file } = project.manifest().resources.find(({ importId }) => importId === "audit")!;
  const edited = join("stacks", stack, file);
  appendFileSync(join(project.dir, edited), 'export const days: number = "seven";\n');
  const text = project.read(edited);
  const allow = account.deny("GetQueueAttributes");
  const result = await verify(project, "--fix");
  allow();

  expect(result.problems).toMatchObject([
    { kind: "compile", code: "compile-failed", message: expect.stringContaining(edited) },
    {
      kind: "error",
      code: "read-failed",
      address: "aws_sqs_queue.orders",
      message: "denied: the provider needs sqs:GetQueueAttributes",
      obstacle: "unreachable",
    },
    {
      kind: "change",
      code: "would-change",
      file: edited,
      arguments: [{ path: "retention_in_days", live: "7", planned: "0" }],
    },
  ]);
  expect(result.code).toBe(3);
  expect(project.read(edited)).toBe(text);
  expect(project.manifest().ledger).toContainEqual(
    expect.objectContaining({ id: subnet, reason: "it no longer exists" }),
  );
  expect(project.source()).not.toContain("new Subnet(");
  expect(project.address("aws_sqs_queue", url("orders"))).toBe("aws_sqs_queue.orders");
  const dropped = project.config("aws_security_group", group);
  expect([dropped.description, dropped.lifecycle]).toEqual([undefined, { ignore_changes: ["description"] }]);

  await project.reimport();
  expect(project.config("aws_security_group", group)).toEqual(dropped);
  undistort();
  await project.reimport();
  expect(project.source()).toContain('description: "Web servers"');
});

test("--fix ignores what no code can match, and --report tells of it without a name", async () => {
  const logs = account.client(CloudWatchLogs);
  await logs.createLogGroup({ logGroupName: "zebra" });
  const metricTransformations = [{ metricName: "zebra", metricNamespace: "Zebra", metricValue: "1" }];
  await logs.putMetricFilter({
    logGroupName: "zebra",
    filterName: "zebra",
    filterPattern: "zebra ",
    metricTransformations,
  });
  const ec2 = account.client(EC2);
  const { LaunchTemplate } = await ec2.createLaunchTemplate({
    LaunchTemplateName: "zebra",
    LaunchTemplateData: { KeyName: "zebra" },
  });
  await account.client(CloudWatch).putMetricAlarm({
    AlarmName: "zebra",
    Namespace: "Zebra",
    MetricName: "zebra",
    ExtendedStatistic: "p100.0",
    Period: 60,
    EvaluationPeriods: 1,
    Threshold: 5,
    ComparisonOperator: "GreaterThanThreshold",
  });
  const launch = { ImageId: "ami-12c6146b", InstanceType: "t3.micro", MinCount: 1, MaxCount: 1 } as const;
  const instance = (await ec2.runInstances(launch)).Instances![0]!.InstanceId!;
  const lifecycle = (generatorsOnly: boolean, instanceLifecycle: string) =>
    distort("DescribeInstances", generatorsOnly, (body) => {
      for (const one of list(body, "reservationSet", "item"))
        list(one, "instancesSet", "item")[0].instanceLifecycle = instanceLifecycle;
    });

  // The generators are kept from seeing these, so that they cannot foresee the provider's plan.
  lifecycle(false, "capacity-block");
  lifecycle(true, "spot");
  distort("DescribeMetricFilters", true, (body) => (body.metricFilters[0].filterPattern = "zebra"));
  const project = await importProject(account, [
    "-r",
    "logs,aws_launch_template,aws_instance,aws_cloudwatch_metric_alarm",
    "--types",
    "full",
  ]);
  distort("DescribeLaunchTemplateVersions", false, (body) => {
    const [{ launchTemplateData }] = list(body, "launchTemplateVersionSet", "item");
    launchTemplateData.instanceRequirements = { vCpuCount: { min: 0 }, memoryMiB: { min: 0 } };
  });
  writeFileSync(join(project.dir, "package.json"), project.read("package.json").replace("tsc --noEmit", "exit 0"));

  const report = join(tempFolder(), "bug.json");
  expect(await verify(project, "--fix", "--report", report)).toMatchObject({ code: 0, problems: [] });
  expect(project.config("aws_cloudwatch_log_metric_filter", "zebra:zebra")).toMatchObject({
    pattern: "zebra ",
    lifecycle: { ignore_changes: ["pattern"] },
  });
  const text = readFileSync(report, "utf8");
  for (const name of [
    "zebra",
    account.id,
    "us-east-1",
    "p100",
    instance,
    LaunchTemplate!.LaunchTemplateId!,
    project.dir,
  ])
    expect(text.toLowerCase()).not.toContain(name);
  const { versions, corrections } = JSON.parse(text);
  expect(versions).toMatchObject({ provider: "6.25.0", terraform: "Terraform v1.15.5" });
  expect(corrections.map(({ type, path, kind }) => `${type} ${path} ${kind}`)).toEqual([
    "aws_cloudwatch_log_metric_filter pattern disputed",
    "aws_cloudwatch_log_metric_filter pattern live",
    "aws_cloudwatch_metric_alarm extended_statistic dropped",
    // The plan of a replacement also drops what AWS had filled in.
    "aws_instance credit_specification live",
    "aws_instance instance_market_options live",
    "aws_launch_template instance_requirements disputed",
  ]);
});

test("a state that holds other addresses fails loudly, and one that has been applied passes", async () => {
  await account.client(SQS).createQueue({ QueueName: "orders" });
  const project = await importProject(account, ["--resources", "sqs"]);
  await project.apply();
  // Other tests pay for the compiler.
  writeFileSync(join(project.dir, "package.json"), project.read("package.json").replace("tsc --noEmit", "exit 0"));
  expect(await verify(project)).toMatchObject({ code: 0, stacks: [{ imports: 0 }] });

  const path = join(
    project.dir,
    readdirSync(project.dir).find((name) => name.endsWith(".tfstate"))!,
  );
  const state = JSON.parse(readFileSync(path, "utf8"));
  state.resources[0].name = "tfer--orders";
  writeFileSync(path, JSON.stringify(state));
  const { code, stdout } = await cli("verify", project.dir, "--fix");
  expect(stdout).toMatch(/WOULD BE DESTROYED:\n {2}aws_sqs_queue\.tfer--orders .*\n.*terraformer.*\n\nDO NOT APPLY/);
  expect(code).toBe(3);
  expect(readFileSync(path, "utf8")).toBe(JSON.stringify(state));

  // As terraformer writes it.
  const primary = { id: url("orders"), attributes: { id: url("orders") } };
  const resources = { "aws_sqs_queue.tfer--orders": { type: "aws_sqs_queue", primary, provider: "provider.aws" } };
  const modules = [{ path: ["root"], outputs: {}, resources }];
  writeFileSync(path, JSON.stringify({ version: 3, terraform_version: "0.12.31", serial: 1, lineage: "old", modules }));
  const legacy = await verify(project);
  expect(legacy).toMatchObject({
    code: 3,
    problems: [{ code: "legacy-state", message: expect.stringContaining("would destroy the real") }],
  });
});

test("an object with two addresses fails, and each destruction gets its own cause", async () => {
  for (const QueueName of ["orders", "mail", "audit", "refunds"]) await account.client(SQS).createQueue({ QueueName });
  await account.client(CloudWatchLogs).createLogGroup({ logGroupName: "trail" });
  const project = await importProject(account, ["--resources", "sqs,logs", "--style", "flat"]);
  await project.apply();
  await account.client(SQS).createQueue({ QueueName: "new" });
  writeFileSync(join(project.dir, "package.json"), project.read("package.json").replace("tsc --noEmit", "exit 0"));
  const { stack, file: logFile } = project.manifest().resources.find(({ importId }) => importId === "trail")!;
  const rewrite = (file: string, change: (text: string) => string) =>
    writeFileSync(join(project.dir, "stacks", stack, file), change(project.read(join("stacks", stack, file))));
  const added = { again: "orders", first: "new", second: "new", payouts: "refunds" };
  const blocks = Object.entries(added).map(([id, name]) => `new SqsQueue(scope, "${id}", { name: "${name}" });`);
  rewrite("messaging.ts", (text) =>
    text.replace(/new SqsQueue\(scope, "(mail|refunds)"[^;]*;/g, "").replace(/\}\n$/, `${blocks.join("\n")}\n}\n`),
  );
  rewrite("stack.ts", (text) => text.replace(/^ *(?!.*[mM]essaging)\w+\(this\);$/m, ""));
  rmSync(join(project.dir, "stacks", stack, "imports.ts"));
  const imports = Object.entries(added).map(([id, name]) => ({ to: `aws_sqs_queue.${id}`, id: url(name) }));
  writeFileSync(
    join(project.dir, "stacks", stack, "imports-2.ts"),
    `export const imports = ${JSON.stringify(imports)};`,
  );

  const { code, problems } = await verify(project);
  const about = (kind: string, code: string, address: string, text: string) => ({
    kind,
    code,
    address,
    message: expect.stringContaining(text),
  });
  expect(problems.filter(({ kind }) => kind !== "change")).toMatchObject([
    about("destroy", "file-not-loaded", "aws_cloudwatch_log_group.trail", `${logFile} declares it, but nothing runs`),
    about("destroy", "not-declared", "aws_sqs_queue.mail", `deleted from stacks/${stack}/messaging.ts`),
    about("destroy", "address-changed", "aws_sqs_queue.refunds", "has this object as aws_sqs_queue.payouts"),
    about(
      "duplicate",
      "two-addresses",
      "aws_sqs_queue.again",
      "state already holds this object as aws_sqs_queue.orders",
    ),
    about(
      "duplicate",
      "two-addresses",
      "aws_sqs_queue.first",
      "import block names this object as aws_sqs_queue.second",
    ),
    about(
      "duplicate",
      "two-addresses",
      "aws_sqs_queue.second",
      "import block names this object as aws_sqs_queue.first",
    ),
  ]);
  expect(JSON.stringify(problems)).not.toContain("terraformer");
  expect(code).toBe(3);
});

test("--fix leaves a plain parameter's value in the code", async () => {
  const put = (Description: string) =>
    account.client(SSM).putParameter({ Name: "replicas", Type: "String", Value: "3", Description, Overwrite: true });
  await put("Before");
  const project = await importProject(account, ["--resources", "ssm"]);
  writeFileSync(join(project.dir, "package.json"), project.read("package.json").replace("tsc --noEmit", "exit 0"));
  await put("After");
  expect((await verify(project, "--fix")).code).toBe(0);
  expect(project.config("aws_ssm_parameter", "replicas")).toMatchObject({ description: "After", value: "3" });
  expect((await cli("drift", project.dir)).code).toBe(0);
});

test("import --verify works with OpenTofu and a profile, and tells of rules that the code lacks", async () => {
  const { ec2, group } = await addGroup();
  await ec2.authorizeSecurityGroupIngress({
    GroupId: group,
    IpProtocol: "tcp",
    FromPort: 22,
    ToPort: 22,
    CidrIp: "10.0.0.0/8",
  });
  const folder = tempFolder();
  const overrides = `dev_overrides { "registry.opentofu.org/hashicorp/aws" = ${JSON.stringify(dirname((await rig()).provider))} }`;
  const mirror = join(folder, "mirror");
  const installed = dirname((await rig()).provider);
  const release = join(mirror, "registry.opentofu.org/hashicorp/aws", basename(dirname(installed)));
  mkdirSync(release, { recursive: true });
  symlinkSync(installed, join(release, basename(installed)));
  writeFileSync(
    join(folder, "tofurc"),
    `provider_installation {\n${overrides}\nfilesystem_mirror { path = ${JSON.stringify(mirror)} }\n}\n`,
  );
  writeFileSync(join(folder, "credentials"), "[shop]\naws_access_key_id = testing\naws_secret_access_key = testing\n");
  const env = {
    TERRAFORM_BINARY_NAME: "tofu",
    TF_CLI_CONFIG_FILE: join(folder, "tofurc"),
    AWS_SHARED_CREDENTIALS_FILE: join(folder, "credentials"),
    AWS_ACCESS_KEY_ID: undefined,
    AWS_SECRET_ACCESS_KEY: undefined,
  };
  const project = await importProject(account, ["--id", `aws_security_group=${group}`]);
  const args = ["--profile", "shop", "--id", `aws_security_group=${group}`, "--read-with", "provider", "--verify"];
  const { code, stdout, stderr } = await runCli(["import", "--out", project.dir, ...args], { account, env });

  expect(stderr).toMatch(/this needs tofu[^]*Compiling/);
  expect(stdout).toContain("aws_security_group.web ingress: tcp 22 10.0.0.0/8");
  expect(stdout).toContain("1 to import, no problems");
  expect(code).toBe(0);
});

test("a missing binary and a failed init each get their remedy", async () => {
  await account.client(SQS).createQueue({ QueueName: "orders" });
  const { dir } = await importProject(account, ["--resources", "sqs"]);
  const missing = await runCli(["verify", dir, "--terraform", "./nowhere"], { account });
  expect(missing).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/nowhere does not run as Terraform\. Install/),
  });

  const config = join(tempFolder(), "empty.tfrc");
  writeFileSync(config, `provider_installation {\nfilesystem_mirror { path = ${JSON.stringify(tempFolder())} }\n}\n`);
  const offline = await runCli(["verify", dir], { account, env: { TF_CLI_CONFIG_FILE: config } });
  expect(offline).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/init" failed[^]*able to fetch the provider/),
  });
});
