import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { EC2 } from "@aws-sdk/client-ec2";
import { SQS } from "@aws-sdk/client-sqs";
import { importProject, runCli, startAccount, type Account } from "../rig";
import { tempFolder } from "../rig/run";

let account: Account;
let vpc: string;
let defaultGroup: string;
const url = (name: string) => `https://sqs.us-east-1.amazonaws.com/${account.id}/${name}`;

beforeAll(async () => {
  account = await startAccount();
  const sqs = account.client(SQS);
  for (const QueueName of ["orders", "mail", "other"]) await sqs.createQueue({ QueueName });
  await sqs.createQueue({ QueueName: "worker", tags: { "elasticbeanstalk:environment-id": "e-1" } });
  const ec2 = account.client(EC2);
  vpc = (await ec2.createVpc({ CidrBlock: "10.0.0.0/16" })).Vpc!.VpcId!;
  const groups = await ec2.describeSecurityGroups({ Filters: [{ Name: "vpc-id", Values: [vpc] }] });
  defaultGroup = groups.SecurityGroups![0]!.GroupId!;
});
afterAll(() => account.close());

test("named objects are taken by id or ARN, defaults too, and the others are accounted for", async () => {
  const file = join(tempFolder(), "ids.txt");
  const mail = `aws_sqs_queue=arn:aws:sqs:us-east-1:${account.id}:mail`;
  writeFileSync(file, `\uFEFF# queues\r\n${mail}\r\n\r\naws_sqs_queue=${url("worker")}\r\n`);
  const ids = [`aws_sqs_queue=${url("orders")}`, `aws_security_group=${defaultGroup}`, "aws_sqs_queue=nothing"];
  const project = await importProject(account, [...ids.flatMap((id) => ["--id", id]), "--ids", file]);

  expect(project.manifest().resources.map(({ type, importId }) => `${type} ${importId}`)).toEqual([
    `aws_default_security_group ${defaultGroup}`,
    `aws_sqs_queue ${url("mail")}`,
    `aws_sqs_queue ${url("orders")}`,
  ]);
  expect(project.manifest().ledger).toMatchObject([
    { id: url("worker"), status: "skipped", owner: "Elastic Beanstalk" },
    { id: "nothing", reason: "it does not exist" },
  ]);
  expect(project.stderr).toContain("aws_sqs_queue nothing is not imported: it does not exist");
  expect(project.code).toBe(3);

  expect(JSON.parse(project.read("reimport.json")).selections).toMatchObject([{ ids: [ids[0], ids[1], mail] }]);
});

test("a denied listing is not taken for absence", async () => {
  const undo = account.deny("ListQueues");
  const project = await importProject(account, ["--id", `aws_sqs_queue=${url("orders")}`, "--id", `aws_vpc=${vpc}`]);
  undo();
  expect(project.manifest().ledger).toMatchObject([
    { id: url("orders"), status: "failed", reason: "denied: the credentials need sqs:ListQueues" },
  ]);
  expect(project.manifest().resources).toHaveLength(1);

  // The id was not stored, so its failure must not haunt later runs.
  expect((await project.reimport([])).code).toBe(0);
});

test("a misspelt type gets a suggestion", async () => {
  const { code, stderr } = await runCli(["import", "--out", join(tempFolder(), "x"), "--id", "aws_glue_jobb=etl"]);
  expect(stderr).toContain('Did you mean "aws_glue_job"?');
  expect(code).toBe(2);
});
