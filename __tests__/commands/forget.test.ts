import { rmSync } from "node:fs";
import { join } from "node:path";
import { EC2 } from "@aws-sdk/client-ec2";
import { SNS } from "@aws-sdk/client-sns";
import { SQS } from "@aws-sdk/client-sqs";
import { forgetResources } from "../../src/commands/forget";
import { fromPlain } from "../../src/model/value";
import { repeat } from "../../src/project/selections";
import { importProject, runCli, startAccount, tempFolder, type Account } from "../rig";
import { childOf, filesIn, key, queue, resource, stack, subnet, vpc, write } from "../support/resources";

describe("choosing what to forget", () => {
  const directory = join(tempFolder(), "infra");
  const orders = queue("orders", { tags: fromPlain({ Team: "payments" }) });
  const policy = childOf(orders, resource("aws_sqs_queue_policy", "sqs", "url/orders", { queue_url: "u", policy: "" }));
  const abroad = { ...queue("mail"), region: "eu-west-1" };
  beforeAll(() => {
    write(directory, [orders, policy, queue("mail"), abroad, key("main"), vpc("vpc-1"), subnet("subnet-1", "vpc-1")]);
  });

  test.each([
    [{ addresses: ["aws_sqs_queue.orders"] }, ["url/orders", "url/orders"]],
    [{ addresses: [`${stack}:aws_sqs_queue.mail`] }, ["url/mail"]],
    [{ tags: ["Team=pay*"] }, ["url/orders", "url/orders"]],
    [{ resources: ["sqs"], excludeTags: ["Team"], regions: ["us-east-1"] }, ["url/mail"]],
    [{ resources: ["aws_sqs_queue_policy"], ids: ["aws_kms_key=main"] }, ["main", "url/orders"]],
    [{ vpcs: ["vpc-1"], excludes: ["aws_vpc"] }, ["subnet-1"]],
    [{ vpcs: ["vpc-1"] }, ["subnet-1", "vpc-1"]],
    [{ regions: ["eu-west-1"] }, ["url/mail"]],
    [{ ids: ["aws_sqs_queue=url/mail@eu-west-1"] }, ["url/mail"]],
    [
      { filters: ["Type=sqs_queue;Name=name;Value=orders"], resources: ["aws_sqs_queue"] },
      ["url/orders", "url/orders"],
    ],
  ])("%j takes %j", async (choice, ids) => {
    const before = filesIn(directory);
    const { forgotten } = await forgetResources({ directory, ...choice, dryRun: true });
    expect(forgotten.map(({ id }) => id).sort()).toEqual(ids);
    expect(filesIn(directory)).toEqual(before);
  });

  test.each([
    [{}, "Say what to forget"],
    [{ excludes: ["sqs"], resources: [] }, "Say what to forget"],
    [{ tags: ["Team=nobody"] }, "matches nothing"],
    [{ resources: ["sqss"] }, 'Did you mean "sqs"'],
    [{ addresses: ["aws_kms_key.main", "aws_sqs_queue.order"] }, 'Did you mean "aws_sqs_queue.orders"'],
    [{ addresses: ["aws_sqs_queue.mail"] }, `${stack}:aws_sqs_queue.mail`],
    [{ ids: ["aws_kms_key=other"] }, "is not in this project"],
    [{ addresses: ["aws_kms_key.main"], undo: true }, "has forgotten"],
  ])("%j is refused", async (choice, cause) => {
    const before = filesIn(directory);
    await expect(forgetResources({ directory, ...choice })).rejects.toThrow(cause);
    expect(filesIn(directory)).toEqual(before);
  });
});

test("flags that do not say what to take apply to the stored selections", () => {
  const [us, eu] = [["us-east-1"], ["eu-west-1"]];
  const queues = { regions: us, resources: ["sqs"], excludeTags: ["A"] };
  const network = { regions: us, vpcs: ["vpc-1"] };
  expect(repeat([queues, network], { excludeTags: ["B"], includeDefaults: true }).stored).toEqual([
    { ...queues, excludeTags: ["A", "B"], includeDefaults: true },
    { ...network, excludeTags: ["B"], includeDefaults: true },
  ]);
  expect(repeat([queues, network], { regions: eu })).toEqual({
    stored: [queues, network, { ...queues, regions: eu }],
    running: [{ ...queues, regions: eu }],
  });
  expect(repeat([queues, { regions: eu }], { regions: us }).running).toEqual([queues]);
  const assumeRoles = ["arn:aws:iam::222222222222:role/reader"];
  expect(repeat([queues, network], { assumeRoles }).running).toEqual([{ ...queues, assumeRoles }]);
  expect(() => repeat([network], { regions: eu })).toThrow("--all");
});

describe("with an account", () => {
  let account: Account;
  beforeEach(async () => (account = await startAccount()));
  afterEach(() => account.close());
  const json = async (...args: string[]) => JSON.parse((await runCli([...args, "--json"], { account })).stdout);

  test("what is forgotten stays in AWS and out of the project, before and after the first apply", async () => {
    const [ec2, sqs] = [account.client(EC2), account.client(SQS)];
    const VpcId = (await ec2.createVpc({ CidrBlock: "10.0.0.0/16" })).Vpc!.VpcId!;
    const SubnetId = (await ec2.createSubnet({ VpcId, CidrBlock: "10.0.1.0/24" })).Subnet!.SubnetId!;
    const { GroupId } = await ec2.createSecurityGroup({ VpcId, GroupName: "web", Description: "Web" });
    const allow = (port: number) =>
      ec2.authorizeSecurityGroupIngress({
        GroupId,
        IpPermissions: [{ IpProtocol: "tcp", FromPort: port, ToPort: port, IpRanges: [{ CidrIp: "10.0.0.0/8" }] }],
      });
    await allow(443);
    await sqs.createQueue({ QueueName: "early" });
    const project = await importProject(account, ["-r", "aws_vpc,aws_subnet,sg,sqs", "--types", "full"]);
    // With no account, every call to AWS would fail.
    const forget = (...args: string[]) => runCli(["forget", project.dir, ...args]);

    expect(await forget("aws_sqs_queue.early")).toMatchObject({ code: 0 });
    await project.apply();
    rmSync(join(project.dir, "stacks", project.manifest().resources[0]!.stack, "imports.ts"));
    expect(await forget("--id", `aws_vpc=${VpcId}`, "--id", `aws_security_group=${GroupId}`)).toMatchObject({
      code: 0,
    });
    await allow(80);
    expect(await project.reimport()).toMatchObject({ code: 0 });

    expect(project.manifest().resources.map(({ importId }) => importId)).toEqual([SubnetId]);
    const forgotten = project.manifest().ledger.filter(({ code }) => code === "forgotten");
    expect(forgotten.filter(({ type }) => type === "aws_vpc_security_group_ingress_rule")).toHaveLength(2);
    expect(await json("drift", project.dir)).toMatchObject({ hasFindings: false });
    expect(project.config("aws_subnet", SubnetId).vpc_id).toBe(VpcId);

    expect(await forget("--undo", "-r", "aws_vpc,sqs")).toMatchObject({ code: 0 });
    expect(await project.reimport()).toMatchObject({ code: 0 });
    const plan = await project.plan();
    expect(plan).toMatchObject({ add: 0, change: 0, destroy: 0 });
    expect(plan.planned("aws_vpc", VpcId).cidr_block).toBe("10.0.0.0/16");
    await project.apply();
    expect((await ec2.describeSecurityGroups({ GroupIds: [GroupId!] })).SecurityGroups).toHaveLength(1);
    expect(await json("drift", project.dir)).toMatchObject({ hasFindings: false });
  });

  test("--excludes narrows the stored selection, and what the project holds is still compared", async () => {
    const [sqs, sns] = [account.client(SQS), account.client(SNS)];
    const { QueueUrl } = await sqs.createQueue({ QueueName: "orders" });
    await sns.createTopic({ Name: "alerts" });
    await account.client(EC2).createVpc({ CidrBlock: "10.0.0.0/16" });
    const project = await importProject(account, ["-r", "sqs,sns", "--types", "full"]);
    await sqs.createQueue({ QueueName: "late" });
    const snapshot = join(tempFolder(), "scan.json");
    await runCli(["scan", "--out", snapshot, "-r", "sqs,sns,aws_vpc", "--types", "full"], { account });

    const narrowing = ["import", "--out", project.dir, "--excludes", "sqs", "--dry-run"];
    expect((await json(...narrowing, "--from-snapshot", snapshot)).added).toEqual([]);
    expect((await project.reimport(["--excludes", "sqs", "--prune"])).stderr).toContain("--resources sqs");
    expect(project.manifest().resources).toHaveLength(2);
    await sqs.setQueueAttributes({ QueueUrl, Attributes: { DelaySeconds: "9" } });
    expect(await json("drift", project.dir)).toMatchObject({
      new: [],
      changed: [{ address: "aws_sqs_queue.orders" }],
      failures: [],
    });

    await project.reimport(["-r", "sns,sqs", "--types", "full"]);
    expect(project.manifest().resources).toHaveLength(3);
    expect(JSON.parse(project.read("reimport.json")).selections).toHaveLength(1);
  });
});
