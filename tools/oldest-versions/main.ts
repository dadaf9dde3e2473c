/**
 * Plans generated projects with the oldest Terraform and OpenTofu that each stack's `required_version` admits.
 * Usage: npm run oldest-versions
 */
import assert from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { S3 } from "@aws-sdk/client-s3";
import { z } from "zod";
import { importProject, run, runCli, startAccount, tempFolder, type Account, type Project } from "../../__tests__/rig";
import { rig } from "../../__tests__/rig/env";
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

async function tryTool(account: Account, tool: Tool, env: NodeJS.ProcessEnv): Promise<void> {
  await planAll(await importProject(account, ["--types", "full"]), tool, env);

  const queues = ["--resources", "aws_sqs_queue"];
  const adopted = await importProject(account, queues);
  await planAll(adopted, tool, env, { apply: true });
  const [first] = adopted.manifest().resources;
  Object.assign(adopted, await runCli(["forget", adopted.dir, `${first?.type}.${first?.address}`], { account }));
  adopted.invalidate();
  assert((await planAll(adopted, tool, env)).includes("removed"), "Forgetting wrote no removed block.");

  const Bucket = `state-of-${tool}`;
  await account.client(S3).createBucket({ Bucket });
  account.requests.length = 0;
  await planAll(await importProject(account, [...queues, "--backend", `s3://${Bucket}/live`]), tool, env, {
    apply: true,
  });
  const locks = account.requests.filter(
    ({ action, params }) => action === "PutObject" && JSON.stringify(params).includes(".tflock"),
  );
  assert(locks.length > 0, `${tool} did not lock the state in S3.`);
}

async function main(): Promise<void> {
  const account = await startAccount({ id: "111122223333" });
  try {
    await seedDemo(account);
    const env = { ...account.env, TF_CLI_CONFIG_FILE: writeCliConfig(await rig(), tempFolder()) };
    for (const tool of ["terraform", "opentofu"] as const) await tryTool(account, tool, env);
  } finally {
    await account.close();
  }
}

void main();
