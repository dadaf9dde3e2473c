/**
 * Plans generated projects with the oldest Terraform and OpenTofu that each stack's `required_version` admits.
 * Usage: npm run oldest-versions -- [PATTERN], where the pattern picks among cases such as `opentofu state in S3`.
 */
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CloudWatch } from "@aws-sdk/client-cloudwatch";
import { S3 } from "@aws-sdk/client-s3";
import { SQS } from "@aws-sdk/client-sqs";
import { z } from "zod";
import { importProject, run, runCli, startAccount, tempFolder, type Account, type Project } from "../../__tests__/rig";
import { rig } from "../../__tests__/rig/env";
import { messageOf } from "../../src/model/errors";
import { seedDemo } from "../rig/demo-seed";
import { oldestAdmitted, writeCliConfig, type Tool } from "./binaries";

const stackConfig = z.looseObject({
  terraform: z.object({ required_version: z.string() }),
  provider: z.object({
    aws: z.array(z.object({ alias: z.string().optional(), default_tags: z.unknown().optional() })),
  }),
});

const savedPlan = z.object({
  resource_changes: z
    .array(
      z.object({
        address: z.string(),
        mode: z.string(),
        change: z.object({ actions: z.array(z.string()), importing: z.unknown().optional() }),
      }),
    )
    .default([]),
});

/** Plans each stack, and throws unless the plan leaves AWS as it is. Gives the blocks and settings that the stacks use. */
async function planAll(
  project: Project,
  tool: Tool,
  env: NodeJS.ProcessEnv,
  { apply = false } = {},
): Promise<string[]> {
  assert(project.code === 0, project.stdout + project.stderr);
  const used: string[] = [];
  for (const [name, cwd] of Object.entries(project.synth())) {
    const config = stackConfig.parse(JSON.parse(readFileSync(join(cwd, "cdk.tf.json"), "utf8")));
    const { version, binary } = await oldestAdmitted(tool, config.terraform.required_version);
    const command = async (...args: string[]): Promise<string> => {
      const { code, stdout, stderr } = await run(binary, [args[0] ?? "", "-no-color", ...args.slice(1)], { cwd, env });
      assert(code === 0, `${tool} ${version} ${args[0]} failed in ${name}:\n${stderr || stdout}`);
      return stdout;
    };
    await command("init", "-input=false");
    await command("plan", "-input=false", "-out=plan");
    const changes = savedPlan.parse(JSON.parse(await command("show", "-json", "plan"))).resource_changes;
    const unclean = changes.filter(
      ({ mode, change }) => mode === "managed" && !["no-op", "forget"].includes(change.actions.join()),
    );
    assert(unclean.length === 0, `${tool} ${version} would change ${unclean.map(({ address }) => address).join(", ")}`);
    if (apply) await command("apply", "plan");

    const features = [
      ...["import", "data", "removed", "moved"].filter((block) => block in config),
      ...(["alias", "default_tags"] as const).filter((key) => config.provider.aws.some((provider) => provider[key])),
    ];
    const imports = changes.filter(({ change }) => change.importing).length;
    console.log(
      `${tool} ${version}, ${name} (${config.terraform.required_version}): ${imports} to import; uses ${features.join(", ")}`,
    );
    used.push(...features);
  }
  return used;
}

interface Trial {
  readonly account: Account;
  readonly tool: Tool;
  readonly env: NodeJS.ProcessEnv;
}

/** Each case gets an account of its own. */
const cases: Record<string, (trial: Trial) => Promise<void>> = {
  async "every area"({ account, tool, env }) {
    await seedDemo(account, "every-area");
    await planAll(await importProject(account, ["--types", "full"]), tool, env);
  },

  async "two environments"({ account, tool, env }) {
    await seedDemo(account, "shop");
    await planAll(await importProject(account, ["--types", "full"]), tool, env);
  },

  async "ids that look like templates"({ account, tool, env }) {
    await addOddAlarms(account);
    await planAll(await importProject(account, alarms), tool, env);
  },

  async "the tool's own use of the binary"({ account, tool, env }) {
    await addOddAlarms(account);
    const { version, binary } = await oldestAdmitted(tool, ">= 1.5");
    await addQueues(account);
    const { dir } = await importProject(account, queues);
    for (const args of [
      ["import", "--out", tempFolder(), ...alarms, "--read-with", "provider", "--validate"],
      ["verify", dir],
    ]) {
      const { code, stdout, stderr } = await runCli([...args, "--terraform", binary], { account, env });
      const isDone = code === 0 && /\b2 (imported|to import)/.test(stdout) && !stderr.includes("has not validated");
      assert(isDone, `${tool} ${version} ${args[0]}:\n${stdout}${stderr}`);
      console.log(`${tool} ${version} serves ${args[0]}`);
    }
  },

  async forgetting({ account, tool, env }) {
    await addQueues(account);
    const adopted = await importProject(account, queues);
    await planAll(adopted, tool, env, { apply: true });
    Object.assign(adopted, await runCli(["forget", adopted.dir, "aws_sqs_queue.mail"], { account }));
    adopted.invalidate();
    assert((await planAll(adopted, tool, env)).includes("removed"), "Forgetting wrote no removed block.");
  },

  async "state in S3"({ account, tool, env }) {
    await addQueues(account);
    const Bucket = `state-of-${tool}`;
    await account.client(S3).createBucket({ Bucket });
    const project = await importProject(account, [...queues, "--backend", `s3://${Bucket}/live`]);
    await planAll(project, tool, env, { apply: true });
    const locks = account.requests.filter(
      ({ action, params }) => action === "PutObject" && JSON.stringify(params).includes(".tflock"),
    );
    assert(locks.length > 0, `${tool} did not lock the state in S3.`);
  },
};

const queues = ["--resources", "aws_sqs_queue"];
const alarms = ["--resources", "aws_cloudwatch_metric_alarm"];

async function addQueues(account: Account): Promise<void> {
  for (const QueueName of ["mail", "orders"]) await account.client(SQS).createQueue({ QueueName });
}

async function addOddAlarms(account: Account): Promise<void> {
  for (const AlarmName of ["lag of ${stage}", "5%{x} or ${"]) {
    await account.client(CloudWatch).putMetricAlarm({
      AlarmName,
      AlarmDescription: `\uFEFF${AlarmName}`,
      Namespace: "App",
      MetricName: "Lag",
      Statistic: "Sum",
      Period: 60,
      EvaluationPeriods: 1,
      Threshold: 5,
      ComparisonOperator: "GreaterThanThreshold",
    });
  }
}

async function main(wanted: RegExp): Promise<void> {
  const TF_CLI_CONFIG_FILE = writeCliConfig(await rig(), tempFolder());
  for (const [name, tryCase] of Object.entries(cases)) {
    for (const tool of ["terraform", "opentofu"] as const) {
      if (!wanted.test(`${tool} ${name}`)) continue;
      console.log(`# ${name}`);
      const account = await startAccount({ id: "111122223333" });
      try {
        await tryCase({ account, tool, env: { ...account.env, TF_CLI_CONFIG_FILE } });
      } catch (error) {
        console.error(messageOf(error));
        process.exitCode = 1;
      } finally {
        await account.close();
      }
    }
  }
}

void main(new RegExp(process.argv[2] ?? ""));
