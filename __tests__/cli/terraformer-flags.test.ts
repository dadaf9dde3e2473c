import { EC2 } from "@aws-sdk/client-ec2";
import { SQS } from "@aws-sdk/client-sqs";
import { join } from "node:path";
import { filterList, withoutShortEquals } from "../../src/cli/terraformer-flags";
import { openProject, runCli, startAccount, tempFolder, type Account } from "../rig";
import { writeFile } from "../support/terraformer";

let account: Account;
beforeAll(async () => (account = await startAccount()));
afterAll(() => account.close());

test("a command line of terraformer's works as typed, and a re-run keeps its filter", async () => {
  const ec2 = account.client(EC2, "eu-west-1");
  const vpc = async (CidrBlock: string) => (await ec2.createVpc({ CidrBlock })).Vpc!.VpcId!;
  const vpcs = [await vpc("10.1.0.0/16"), await vpc("10.2.0.0/16"), await vpc("10.3.0.0/16")];
  const subnet = (await ec2.createSubnet({ VpcId: vpcs[2], CidrBlock: "10.3.1.0/24" })).Subnet!.SubnetId!;
  const cwd = tempFolder();
  const line = `import aws --resources=vpc,subnet --filter=vpc=${vpcs[0]}:${vpcs[1]}:vpc-0bad --regions=eu-west-1 --profile=default --connect=true -C -O=json`;
  const { code, stderr } = await runCli(line.split(" "), { account, cwd });

  const project = openProject(join(cwd, "generated"), account);
  const taken = () =>
    project
      .manifest()
      .resources.map(({ importId }) => importId)
      .sort();
  expect([code, taken()]).toEqual([0, [vpcs[0], vpcs[1], subnet].sort()]);
  expect(stderr.match(/^--\S+(?= has no effect)/gm)).toEqual(["--output", "--compact", "--connect"]);
  expect(stderr).toMatch(/Warning: --filter .* matched nothing for vpc-0bad\./);
  expect(project.read("reimport.json")).not.toContain('"profile');
  expect((await project.reimport()).stdout).toContain("No file changed.");
});

test("filters see live values and the defaults that the code leaves out", async () => {
  const sqs = account.client(SQS);
  const tags = { "app.example.com/team": "pay:eu,uk" };
  await sqs.createQueue({ QueueName: "wanted", tags });
  await sqs.createQueue({ QueueName: "delayed", tags, Attributes: { DelaySeconds: "5" } });
  await sqs.createQueue({ QueueName: "untagged" });
  const out = join(tempFolder(), "queues");
  const filters = "Name=tags.app.example.com/team;Value=ops:'pay:eu,uk',Type=sqs_queue;Name=delay_seconds;Value=0";
  await runCli(["import", "aws", "-r=sqs,sns", "-x", "sns", "-f", filters, "-o", out], { account });
  const { resources, ledger } = openProject(out, account).manifest();
  expect(resources.map(({ address }) => address)).toEqual(["wanted"]);
  expect(ledger.map(({ reason }) => reason)).toEqual(Array(2).fill("it does not match --filter"));
});

test.each([
  ["import aws -r sg -f Type=sg;Name=vpc_id;Value=x", "Use security_group or security_group_rule"],
  ["import aws -r vpc --state=bucket --bucket=gs://states", "--backend s3://"],
  ["import google -r networks", "Only aws"],
  ["plan aws --resources=vpc", "--dry-run"],
  ["import aws -r vpc", "cdktf-reimport migrate generated"],
])("%s is refused with the alternative", async (line, message) => {
  const cwd = tempFolder();
  if (message.includes("migrate")) writeFile(join(cwd, "generated/aws/vpc/vpc.tf"), "");
  expect(await runCli(line.split(" "), { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("import aws list names the services, and the help leaves out the flags that do nothing", async () => {
  const services = (await runCli(["import", "aws", "list"])).stdout.trim().split("\n");
  expect(services).toHaveLength(87);
  expect(services).toEqual(expect.arrayContaining(["ec2_instance", "sg", "wafv2_regional"]));
  const { stdout } = await runCli(["import", "--help"]);
  expect(stdout).toContain("--filter");
  expect(stdout).not.toMatch(/--compact|--path-pattern|--bucket/);
});

test("filters are split as terraformer splits them", () => {
  expect(filterList("vpc=a:b,subnet=c", ["earlier"])).toEqual(["earlier", "vpc=a:b", "subnet=c"]);
  expect(filterList('"Name=tags.x;Value=a,""b""",vpc=c')).toEqual(['Name=tags.x;Value=a,"b"', "vpc=c"]);
  expect(withoutShortEquals(["-f=vpc=a", "--filter=vpc=a"])).toEqual(["-f", "vpc=a", "--filter=vpc=a"]);
});
