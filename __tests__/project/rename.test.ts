import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { IAM } from "@aws-sdk/client-iam";
import { Route53 } from "@aws-sdk/client-route-53";
import { S3 } from "@aws-sdk/client-s3";
import { SQS } from "@aws-sdk/client-sqs";
import { mergeResources } from "../../src/project/branches/merge-resources";
import { rename } from "../../src/shape/names/rename";
import { place } from "../../src/shape/place";
import { expectCleanImport, importProject, runCli, startAccount, tempFolder } from "../rig";
import { addRecords } from "../seeds/edge";
import { trusting } from "../seeds/identity";
import { synthesize } from "../support/generated";
import { filesIn, key, queue, stack, write } from "../support/resources";

test("two environments with state in S3: apply, rename twice, and the plan only moves", async () => {
  const account = await startAccount();
  const Bucket = `state-${account.id}`;
  await account.client(S3).createBucket({ Bucket });
  const { HostedZone } = await account.client(Route53).createHostedZone({ Name: "shop.example", CallerReference: "a" });
  for (const Environment of ["prod", "staging"]) {
    await account
      .client(SQS, "eu-west-1")
      .createQueue({ QueueName: `shop-${Environment}-jobs`, tags: { Environment } });
    await account.client(IAM).createRole({
      RoleName: `shop-${Environment}-worker`,
      AssumeRolePolicyDocument: trusting("lambda.amazonaws.com"),
      Tags: [{ Key: "Environment", Value: Environment }],
    });
  }
  const ResourceRecords = [{ Value: "192.0.2.1" }];
  await addRecords(account, HostedZone!.Id!, [
    { Name: "prod.shop.example", Type: "A", TTL: 60, ResourceRecords },
    { Name: "staging.shop.example", Type: "A", TTL: 60, ResourceRecords },
  ]);

  const types = "aws_sqs_queue,aws_iam_role,aws_route53_zone,aws_route53_record";
  const backend = ["--backend", `s3://${Bucket}/live`, "--backend-region", "us-east-1"];
  const project = await importProject(account, ["--regions", "eu-west-1", "-r", types, ...backend]);
  expect((await expectCleanImport(project)).imports).toBe(7);
  await project.apply();
  const { Contents } = await account.client(S3).listObjectsV2({ Bucket });
  const stacks = ["prod", "shared", "staging"];
  expect(Contents!.map(({ Key }) => Key)).toEqual(stacks.map((name) => `live/${account.id}-eu-west-1/${name}.tfstate`));
  for (const name of stacks) rmSync(join(project.dir, "stacks", name, "imports.ts"));

  const stackFile = join(project.dir, "stacks/prod/stack.ts");
  writeFileSync(stackFile, `// Ask before you apply.\n${project.read("stacks/prod/stack.ts")}`);

  const url = `https://sqs.eu-west-1.amazonaws.com/${account.id}/shop-prod-jobs`;
  const config = join(tempFolder(), "config.json");
  for (const names of [{ [url]: "work", "shop-prod-worker": "runner" }, { [url]: "tasks" }]) {
    writeFileSync(config, JSON.stringify({ names }));
    expect(await project.reimport(["--config", config])).toMatchObject({ code: 0 });
  }
  expect(existsSync(join(project.dir, "stacks/prod/imports.ts"))).toBe(false);
  expect(await runCli(["drift", project.dir], { account })).toMatchObject({ code: 0, stdout: "No drift.\n" });
  expect((await project.typecheck()).output).toBe("");
  const plan = await project.plan();
  expect(plan).toMatchObject({ imports: 0, add: 0, change: 0, destroy: 0, problems: [] });
  expect(plan.moves).toEqual([
    ["aws_iam_role.worker", "aws_iam_role.runner"],
    ["aws_sqs_queue.jobs", "aws_sqs_queue.tasks"],
  ]);
  await account.close();
});

describe.each(["flat", "folded"] as const)("in a %s project that was never applied", (style) => {
  const all = [key("main"), queue("a", { kms_master_key_id: key("main").exposes.arn! }), queue("b")];
  const directory = tempFolder();
  const renamed = async (names: Record<string, string>, resources = all) =>
    write(directory, resources, { settings: { style, names } });

  test("a rename reaches the import block and the references, and no address is used twice", async () => {
    await renamed({});
    await renamed({ main: "a", "url/b": "c" });
    const { resource, moved, import: imports } = await synthesize(directory, stack);
    expect(resource.aws_sqs_queue.a.kms_master_key_id).toBe("${aws_kms_key.a.arn}");
    expect(imports.map(({ to }) => to)).toEqual(["aws_kms_key.a", "aws_sqs_queue.a", "aws_sqs_queue.c"]);
    expect(moved).toEqual([
      { from: "aws_kms_key.main", to: "aws_kms_key.a" },
      { from: "aws_sqs_queue.b", to: "aws_sqs_queue.c" },
    ]);

    const before = filesIn(directory);
    const refused = [{ "url/a": "c", "url/b": "a" }, { "url/b": "b" }, { "url/a": "x", "url/b": "x" }];
    for (const names of refused) await expect(renamed(names)).rejects.toThrow(/has or once had that address/);
    expect(filesIn(directory)).toEqual(before);

    const { added } = await renamed({}, [...all, { ...queue("later"), name: "b" }]);
    expect(added).toMatchObject([{ address: "aws_sqs_queue.b_later" }]);
  });
});

test("a git merge keeps one branch's rename beside the other's change, and retires no address", () => {
  const { placed, stacks } = place([queue("a")], [], [], () => "absent");
  const theirs = rename({ resources: placed, stacks }, { "url/a": "b" }).resources;
  const ours = placed.map((one) => ({ ...one, config: queue("a", { delay_seconds: 5 }).config }));
  expect(mergeResources({ base: placed, ours, theirs }, stacks, [])).toMatchObject({
    resources: [{ address: "b", movedFrom: ["a"], config: { fields: { delay_seconds: 5 } } }],
    stacks: [{ retired: [] }],
  });
});
