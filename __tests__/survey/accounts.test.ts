import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { IAM } from "@aws-sdk/client-iam";
import { Lambda } from "@aws-sdk/client-lambda";
import { SQS } from "@aws-sdk/client-sqs";
import { strToU8, zipSync } from "fflate";
import {
  expectCleanImport,
  importProject,
  openProject,
  run,
  runCli,
  startAccount,
  tempFolder,
  type Account,
} from "../rig";
import { startOrganisation } from "../rig/organisation";
import { filesIn } from "../support/resources";

let one: Account;
let two: Account;
let organisation: Awaited<ReturnType<typeof startOrganisation>>;
const roleIn = ({ id }: Account) => `arn:aws:iam::${id}:role/reader`;
const stacksOf = (directory: string) =>
  [
    ...new Set(
      openProject(directory, one)
        .manifest()
        .resources.map(({ stack }) => stack),
    ),
  ].sort();

beforeAll(async () => {
  [one, two] = [await startAccount(), await startAccount()];
  organisation = await startOrganisation([one, two]);
  await one.client(SQS).createQueue({ QueueName: "east" });
  await one.client(SQS, "eu-west-1").createQueue({ QueueName: "west" });
  await one.client(IAM).createGroup({ GroupName: "admins" });
  await two.client(SQS).createQueue({ QueueName: "other" });
});
afterAll(() => Promise.all([organisation.close(), one.close(), two.close()]));

test("--regions all takes each enabled region, and global types once", async () => {
  const undo = one.intercept((call) =>
    call.action === "DescribeRegions"
      ? call.answer({ regionInfo: { item: [{ regionName: "eu-west-1" }, { regionName: "us-east-1" }] } })
      : undefined,
  );
  one.requests.length = 0;
  const project = await importProject(one, ["--regions", "all", "-r", "sqs,aws_iam_group"]);
  undo();
  expect(project.stderr).toMatch(new RegExp(`^Account ${one.id}, eu-west-1, us-east-1\n`));
  expect(stacksOf(project.dir)).toEqual(["eu-west-1", "global", "us-east-1"].map((region) => `${one.id}-${region}`));
  expect(new Set(one.requests.filter(({ service }) => service === "iam").map(({ region }) => region)).size).toBe(1);
});

test("each assumed role gets a stack that plans clean, and whose guard refuses another account", async () => {
  const out = tempFolder();
  const roles = [one, two].flatMap((account) => ["--assume-role", roleIn(account)]);
  expect((await runCli(["import", "--out", out, "-r", "sqs", ...roles], organisation)).code).toBe(0);
  const cwd = openProject(out, one).synth()[`${two.id}-us-east-1`];
  await run("terraform", ["init"], { cwd, env: organisation.env });
  expect((await run("terraform", ["plan", "-no-color"], { cwd, env: organisation.env })).stdout).toContain(
    "1 to import, 0 to add, 0 to change, 0 to destroy",
  );
  expect((await run("terraform", ["plan", "-no-color"], { cwd, env: one.env })).stderr).toContain(
    "account ID not allowed",
  );
});

test("profiles give credentials and regions, and their snapshots merge into the same project", async () => {
  const AWS_CONFIG_FILE = join(tempFolder(), "config");
  const profile = (name: string, { id }: Account, region: string) =>
    `[profile ${name}]\nregion=${region}\naws_access_key_id=key-${id}\naws_secret_access_key=testing\n`;
  writeFileSync(AWS_CONFIG_FILE, profile("one", one, "eu-west-1") + profile("two", two, "us-east-1"));
  const env = { ...organisation.env, AWS_CONFIG_FILE, AWS_REGION: undefined };
  const [live, merged, snapshots] = [tempFolder(), tempFolder(), tempFolder()];
  await runCli(["import", "--out", live, "-r", "sqs", "--profile", "one", "--profile", "two"], { env });
  expect(stacksOf(live)).toEqual([`${one.id}-eu-west-1`, `${two.id}-us-east-1`].sort());
  expect(filesIn(live)["constants.ts"]).toContain(`two: { id: "${two.id}", profile: "two" }`);
  expect(filesIn(live)[`stacks/${two.id}-us-east-1/stack.ts`]).toContain("account: accounts.two");

  for (const name of ["one", "two"])
    await runCli(["scan", "--out", join(snapshots, name), "-r", "sqs", "--profile", name], { env });
  await runCli(["import", "--out", merged, "--from-snapshot", join(snapshots, "one"), join(snapshots, "two")]);
  const code = (directory: string) => ({ ...filesIn(directory), "reimport.json": "" });
  expect(code(merged)).toEqual(code(live));
});

test("a stored selection is not repeated with another account's credentials", async () => {
  const { dir } = await importProject(one, ["-r", "sqs"]);
  expect(await runCli(["import", "--out", dir], { account: two })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`for account ${two.id}`),
  });
});

test.each([
  ["aws-us-gov", "us-gov-west-1"],
  ["aws-cn", "cn-north-1"],
])("ARNs in the %s partition are linked and plan clean", async (partition, region) => {
  const sqs = two.client(SQS, region);
  await sqs.createQueue({ QueueName: "dead" });
  const deadLetterTargetArn = `arn:${partition}:sqs:${region}:${two.id}:dead`;
  await sqs.createQueue({
    QueueName: "work",
    Attributes: { RedrivePolicy: JSON.stringify({ deadLetterTargetArn, maxReceiveCount: 3 }) },
  });
  const { Role } = await two.client(IAM, region).createRole({ RoleName: partition, AssumeRolePolicyDocument: "{}" });
  // China has no code signing, and in GovCloud the provider does not read it.
  const signing =
    partition === "aws-cn" ? undefined : `arn:${partition}:lambda:${region}:${two.id}:code-signing-config:csc-1`;
  await two.client(Lambda, region).createFunction({
    FunctionName: "signed",
    Role: Role!.Arn,
    Runtime: "nodejs22.x",
    Handler: "index.handler",
    Code: { ZipFile: zipSync({ "index.js": strToU8("") }) },
    CodeSigningConfigArn: signing,
  });
  const project = await importProject(two, ["-r", "sqs,aws_lambda_function", "--regions", region]);
  expect(project.config("aws_lambda_function", "signed").code_signing_config_arn).toBe(signing);
  expect(project.source()).toContain("deadLetterTargetArn: dead.arn");
  expect(project.read("reimport.json")).toContain(`"partition":"${partition}"`);
  expect((await expectCleanImport(project)).imports).toBe(3);
});
