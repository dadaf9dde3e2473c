import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { CloudFormation } from "@aws-sdk/client-cloudformation";
import { SecretsManager } from "@aws-sdk/client-secrets-manager";
import { SSM } from "@aws-sdk/client-ssm";
import { repoRoot } from "../../tools/rig/provision";
import { type Account, openProject, runCli, startAccount, tempFolder } from "../rig";
import { convert, planned, sample } from "./support";

let account: Account;
beforeAll(async () => void (account = await startAccount()));
afterAll(() => account.close());

const decoded = (text: string) => Buffer.from(text, "base64").toString();

describe("an Auto Scaling group and a Resource Groups group", () => {
  test("with each condition false", async () => {
    const { directory, hasFindings } = await convert(sample("scaling.yaml"));
    expect(hasFindings).toBe(false);
    const plan = await planned(directory, account);

    expect(plan["aws_autoscaling_group.web_group"]).toMatchObject({
      name: "scaling-web",
      min_size: 0,
      max_size: 2,
      desired_capacity: 0,
      health_check_type: "EC2",
      termination_policies: ["NewestInstance"],
      tag: [{ key: "Name", value: "web", propagate_at_launch: true }],
    });
    expect(plan["aws_autoscaling_group.web_group"]!.load_balancers).toBeUndefined();
    expect(plan["aws_launch_template.web_template"]!.instance_type).toBe("t3.micro");
    expect(plan["aws_lb_target_group.web_targets"]).toMatchObject({ port: 80, health_check: [{ path: "/health" }] });
    expect(plan["aws_resourcegroups_group.everything"]!.tags ?? {}).toEqual({});
  });

  test("with each condition true, from the command line", async () => {
    const out = join(tempFolder(), "infra");
    const parameters = ["Environment=prod", "ClassicBalancer=old", "MaxServers=6"].flatMap((one) => [
      "--parameter",
      one,
    ]);
    const { code, stdout } = await runCli([
      "convert",
      sample("scaling.yaml"),
      "--out",
      out,
      "--stack-name",
      "shop",
      ...parameters,
    ]);
    expect([code, stdout.split("\n")[0]]).toEqual([0, "Converted shop to 7 Terraform resources."]);
    const plan = await planned(out, account);

    expect(plan["aws_autoscaling_group.web_group"]).toMatchObject({
      name: "shop-web",
      max_size: 6,
      health_check_type: "ELB",
      load_balancers: ["old"],
      termination_policies: ["OldestLaunchTemplate", "OldestInstance"],
      tag: [{ key: "Name" }, { key: "Pager", value: "on", propagate_at_launch: false }],
    });
    const template = plan["aws_launch_template.web_template"]!;
    expect(template.instance_type).toBe("m5.large");
    expect(decoded(template.user_data)).toBe(`#!/bin/bash\necho "stage=prod" > "\${HOME}/stage"\nprintf '%{x}\\n'\n`);
    const group = plan["aws_resourcegroups_group.everything"]!;
    expect(group.tags).toEqual({ Tier: "critical" });
    expect(JSON.parse(group.resource_query[0].query).TagFilters).toEqual([{ Key: "Environment", Values: ["prod"] }]);
  });
});

describe("every function", () => {
  const apiKey = 'key-${with}-"marks"-%{x}$';
  const options = (parameters: Record<string, string>) => ({
    region: "us-east-1",
    parameters: { ApiKey: apiKey, ...parameters },
  });

  beforeAll(async () => {
    await account.client(SSM).putParameter({ Name: "/shared/owner", Type: "String", Value: "payments" });
    await account.client(SecretsManager).createSecret({ Name: "shared/db", SecretString: '{"username":"app"}' });
    const exporter = {
      Resources: { Topic: { Type: "AWS::SNS::Topic", Properties: { TopicName: "shared" } } },
      Outputs: { Name: { Value: "exported", Export: { Name: "shared-name" } } },
    };
    await account.client(CloudFormation).createStack({ StackName: "shared", TemplateBody: JSON.stringify(exporter) });
  });

  test("with the defaults", async () => {
    const project = await convert(sample("functions.yaml"), options({}));
    expect(project.notConverted).toEqual([]);
    const plan = await planned(project.directory, account);

    expect(plan["aws_subnet.third"]).toMatchObject({ cidr_block: "10.30.2.0/24", availability_zone: "us-east-1b" });
    expect(plan["aws_security_group.edge"]!.description).toBe("80 and 443");
    expect(plan["aws_vpc_security_group_ingress_rule.edge_ingress_1"]!.from_port).toBe(443);
    expect(plan["aws_vpc_security_group_ingress_rule.edge_ingress_2"]).toMatchObject({
      ip_protocol: "-1",
      from_port: null,
    });
    expect(plan["aws_vpc_security_group_egress_rule.edge_all_egress"]!.cidr_ipv4).toBe("0.0.0.0/0");
    expect(plan["aws_s3_bucket.files"]).toMatchObject({
      bucket: `functions-${account.id}-us-east-1`,
      tags: { "dev:owner": "payments", Suffix: "amazonaws.com" },
    });
    expect(plan["aws_s3_bucket_cors_configuration.files_cors"]!.cors_rule).toMatchObject([
      { allowed_origins: ["https://a.example", "https://b.example"], max_age_seconds: 60 },
    ]);
    expect(plan["aws_s3_bucket_lifecycle_configuration.files_lifecycle"]!.rule[0].expiration).toEqual([]);
    expect(plan["aws_sqs_queue.work"]).toMatchObject({
      name: "dev-work",
      visibility_timeout_seconds: 45,
      sqs_managed_sse_enabled: false,
      tags: {
        Shared: "exported",
        Version: "1.10",
        Text: '${not.a.reference} "quoted" `%{x}`',
        Encoded: Buffer.from('say "hi"').toString("base64"),
        Zones: "us-east-1a",
        Stored: "by payments",
        Json: '{"ports":2}',
      },
    });
    expect(plan["aws_cloudwatch_log_group.logs"]!.retention_in_days).toBe(7);
    const worker = plan["aws_lambda_function.worker"]!;
    expect(worker).toMatchObject({ function_name: "functions-worker", role: `arn:aws:iam::${account.id}:role/worker` });
    expect(worker.environment[0].variables).toEqual({
      API_KEY: apiKey,
      DB_PASSWORD: "planted-in-the-template",
      DB_USER: "app",
    });
    expect(project.read("functions/worker/index.py")).toBe('def handler(event, context):\n    return f"${event}"\n');
    expect(JSON.parse(plan["aws_ecs_task_definition.task"]!.container_definitions)).toMatchObject([
      { name: "web", memory: 128, portMappings: [{ containerPort: 80 }], dockerLabels: { KeepCase: "yes" } },
    ]);
    expect(Object.keys(plan).filter((address) => /audit|versioning|acl/.test(address))).toEqual([]);

    const git = (...args: string[]) => execFileSync("git", args, { cwd: project.directory, encoding: "utf8" });
    git("init", "-q");
    const tracked = git("ls-files", "--others", "--exclude-standard").trim().split("\n");
    expect(tracked).toContain("stacks/functions.ts");
    expect(tracked.filter((path) => /with\}|planted-in/.test(project.read(path)))).toEqual([]);
    expect(statSync(join(project.directory, "secrets.json")).mode & 0o777).toBe(0o600);

    const prettier = join(repoRoot, "node_modules/.bin/prettier");
    expect(
      execFileSync(prettier, ["-l", "main.ts", "stacks", "lib", "aws"], { cwd: project.directory, encoding: "utf8" }),
    ).toBe("");
  });

  test("with each condition the other way", async () => {
    const { directory } = await convert(sample("functions.yaml"), options({ Stage: "prod", Audited: "true" }));
    const plan = await planned(directory, account, false);

    expect(plan["aws_sqs_queue.audit"]!.name).toBe("audit-locked-prod");
    expect(JSON.parse(plan["aws_sqs_queue_policy.audit_policy"]!.policy)).toMatchObject({
      Version: "2012-10-17",
      Statement: [{ Principal: { AWS: ["111111111111", "022222222222"] } }],
    });
    expect(plan["aws_s3_bucket_versioning.files_versioning"]!.versioning_configuration).toMatchObject([
      { status: "Enabled" },
    ]);
    expect(plan["aws_s3_bucket_lifecycle_configuration.files_lifecycle"]!.rule[0].expiration).toMatchObject([
      { days: 365 },
    ]);
    expect(plan["aws_lambda_function.worker"]).toMatchObject({
      architectures: ["arm64"],
      environment: [{ variables: { AUDIT: "audit-locked-prod!" } }],
    });
    expect(plan["aws_vpc_security_group_ingress_rule.edge_ingress_2"]).toBeUndefined();
  });

  test("a parameter with no value stops synthesis, by name", async () => {
    const { directory, awaited } = await convert(sample("functions.yaml"), { region: "us-east-1" });
    expect(awaited).toEqual(["PARAM_API_KEY"]);
    expect(() => openProject(directory, account).synth()).toThrow("Set PARAM_API_KEY in the environment");
  });
});

test("what cannot be converted is reported and marked, gives exit 3, and leaves code that compiles", async () => {
  const out = join(tempFolder(), "infra");
  const { code, stdout } = await runCli(["convert", sample("gaps.yaml"), "--out", out, "--json"]);
  expect(code).toBe(3);
  const gaps: { line: number; path: string; code: string }[] = JSON.parse(stdout).notConverted;
  expect(gaps.slice(0, 5).map(({ code }) => code)).toEqual([
    "needs-transform",
    "needs-transform",
    "custom-resource",
    "unsupported-type",
    "unsupported-attribute",
  ]);
  expect(gaps.map(({ line, path }) => `${line} ${path}`)).toEqual([
    "1 Transform",
    "3 Resources.Handler",
    "6 Resources.Seed",
    "9 Resources.Plan",
    "13 Resources.Alerts.UpdatePolicy",
    "16 Resources.Alerts.Properties.DisplayName",
    "17 Resources.Alerts.Properties.TopicNames",
    "19 Resources.Alerts.Properties.Tags[0].Colour",
    "24 Resources.Jobs.Properties.DelaySeconds",
    "28 Resources.Table.Properties.BillingMode",
    "31 Resources.Record.Properties.HostedZoneId",
  ]);
  const project = openProject(out, account);
  for (const { line, path } of gaps) {
    expect(project.source()).toContain(`// TODO: not converted: ${path} (line ${line})`);
    expect(project.read("REPORT.md")).toContain(`| ${line} | \`${path}\` |`);
  }
  expect(project.source()).toContain('new SqsQueue(this, "jobs"');
  expect(await project.typecheck()).toEqual({ code: 0, output: "" });
});
