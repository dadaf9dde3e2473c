import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { EC2 } from "@aws-sdk/client-ec2";
import { IAM } from "@aws-sdk/client-iam";
import { Lambda } from "@aws-sdk/client-lambda";
import { Route53 } from "@aws-sdk/client-route-53";
import { S3 } from "@aws-sdk/client-s3";
import { SQS } from "@aws-sdk/client-sqs";
import { STS } from "@aws-sdk/client-sts";
import { type Account, edit, expectCleanImport, list, openProject, planConfig, startAccount, tempFolder } from ".";

let account: Account;
let ec2: EC2;

beforeAll(async () => {
  account = await startAccount();
  ec2 = account.client(EC2);
});
afterAll(() => account.close());

async function during<Result>(undo: () => void, work: () => Promise<Result>) {
  try {
    return await work();
  } finally {
    undo();
  }
}

const createVpc = async () => (await ec2.createVpc({ CidrBlock: "10.0.0.0/16" })).Vpc!.VpcId!;

describe("an account", () => {
  it("sees nothing of another", async () => {
    const other = await startAccount();
    await account.client(SQS).createQueue({ QueueName: "orders" });
    expect((await account.client(SQS).listQueues()).QueueUrls).toHaveLength(1);
    expect((await other.client(SQS).listQueues()).QueueUrls ?? []).toEqual([]);
    expect((await other.client(STS).getCallerIdentity()).Account).toBe(other.id);
    await other.close();
  });

  it("answers through the mends", async () => {
    const { Subnet } = await ec2.createSubnet({ VpcId: await createVpc(), CidrBlock: "10.0.1.0/24" });
    await ec2.createNatGateway({ SubnetId: Subnet!.SubnetId, ConnectivityType: "private" });
    expect((await ec2.describeNatGateways()).NatGateways).toMatchObject([{ AvailabilityMode: "zonal" }]);
  });

  it("keeps text exact in a reply that is edited", async () => {
    const Tags = [" 007 ", `<a href="x">&amp;'é😀\n`, "true", ""].map((Value, index) => ({ Key: `k${index}`, Value }));
    const id = await createVpc();
    await ec2.createTags({ Resources: [id], Tags });
    const undo = account.intercept(edit((body) => (list(body, "vpcSet", "item")[0]!.state = "pending")));
    const { Vpcs } = await during(undo, () => ec2.describeVpcs({ VpcIds: [id] }));
    expect(Vpcs).toMatchObject([{ State: "pending", Tags }]);
  });

  it.each([
    ["ec2:DescribeVpcs", "UnauthorizedOperation", () => ec2.describeVpcs()],
    ["iam:ListRoles", "AccessDenied", () => account.client(IAM).listRoles()],
    ["sqs:ListQueues", "AccessDeniedException", () => account.client(SQS).listQueues()],
    ["lambda:ListFunctions", "AccessDeniedException", () => account.client(Lambda).listFunctions()],
    ["route53:ListHostedZones", "AccessDenied", () => account.client(Route53).listHostedZones()],
    ["s3:ListBuckets", "AccessDenied", () => account.client(S3).listBuckets()],
  ])("denies %s as %s until undone", async (action, name, send) => {
    await expect(during<unknown>(account.deny(action), send)).rejects.toMatchObject({ name });
    await expect(send()).resolves.toMatchObject({ $metadata: { httpStatusCode: 200 } });
  });

  it("names REST operations and their parameters", async () => {
    const Bucket = `logs-${account.id}`;
    await account.client(S3).createBucket({ Bucket });
    await account.client(S3).putBucketVersioning({ Bucket, VersioningConfiguration: { Status: "Enabled" } });
    await expect(account.client(S3).getBucketLifecycleConfiguration({ Bucket })).rejects.toThrow();
    expect(account.requests.slice(-3)).toMatchObject([
      { service: "s3", action: "CreateBucket", region: "us-east-1" },
      { action: "PutBucketVersioning", params: { Bucket, Status: "Enabled" } },
      { action: "GetBucketLifecycleConfiguration" },
    ]);
  });

  it("lets a handler edit the request, ask moto, answer and reset", async () => {
    const id = await createVpc();
    const undo = account.intercept(async (call) => {
      if (call.action === "DescribeVpcs") call.params["VpcId.1"] = id;
      if (call.action === "DescribeSubnets") call.reset();
      if (call.action !== "DescribeIpams") return;
      const { body } = await call.moto("DescribeVpcs", { "VpcId.1": list<string>(call.input, "IpamId")[0] });
      return call.answer({ ipamSet: { item: [{ description: list(body, "vpcSet", "item")[0]!.cidrBlock }] } });
    });
    await during(undo, async () => {
      expect((await ec2.describeVpcs()).Vpcs).toMatchObject([{ VpcId: id }]);
      expect((await ec2.describeIpams({ IpamIds: [id] })).Ipams).toEqual([{ Description: "10.0.0.0/16" }]);
      await expect(ec2.describeSubnets()).rejects.toThrow("ECONNRESET");
    });
  });

  it("turns an action that moto lacks into an error that is not retried", async () => {
    await expect(ec2.describeCoipPools()).rejects.toMatchObject({
      name: "MotoCannotAnswer",
      $metadata: { httpStatusCode: 400 },
    });
  });
});

describe("a plan", () => {
  it("reports what differs, what is new and what fails", async () => {
    const [clean, dirty] = [await createVpc(), await createVpc()];
    await ec2.createTags({ Resources: [dirty], Tags: [{ Key: "Name", Value: "live" }] });
    const Bucket = `assets-${account.id}`;
    await account.client(S3).createBucket({ Bucket });
    const plan = await planConfig(account, {
      resource: {
        aws_vpc: { clean: {}, dirty: { tags: { Name: "written" } }, gone: {}, added: { cidr_block: "10.9.0.0/16" } },
        aws_s3_bucket: { assets: { bucket: Bucket } },
      },
      import: [
        { to: "aws_vpc.clean", id: clean },
        { to: "aws_vpc.dirty", id: dirty },
        { to: "aws_vpc.gone", id: "vpc-00000000" },
        { to: "aws_s3_bucket.assets", id: Bucket },
      ],
    });
    expect(plan.problems).toEqual([
      expect.stringContaining("Cannot import non-existent remote object"),
      "aws_vpc.added: create",
      expect.stringContaining('aws_vpc.dirty: update\n  tags.Name: "live" -> "written"'),
    ]);
    expect(plan).toMatchObject({ imports: 3, add: 1, change: 1, destroy: 0 });
    expect(plan.planned("aws_vpc", clean).cidr_block).toBe("10.0.0.0/16");
  });

  it("covers each stack of a project in its own region, and notices an edit", async () => {
    const resources = [];
    for (const stack of ["us-east-1", "eu-west-1"]) {
      const { Vpc } = await account.client(EC2, stack).createVpc({ CidrBlock: "10.1.0.0/16" });
      resources.push({ type: "aws_vpc", importId: Vpc!.VpcId!, stack, address: "main" });
    }
    const dir = tempFolder();
    const main = (imported: object[], cidrBlock: string) => `
      import { App, TerraformStack } from "cdktf";
      import { AwsProvider } from "@cdktf/provider-aws/lib/provider";
      import { Vpc } from "@cdktf/provider-aws/lib/vpc";
      const app = new App({ skipValidation: true });
      for (const { stack: region, importId } of ${JSON.stringify(imported)}) {
        const stack = new TerraformStack(app, region);
        new AwsProvider(stack, "aws", { region });
        new Vpc(stack, "main", { cidrBlock: "${cidrBlock}" });
        stack.addOverride("import", [{ to: "aws_vpc.main", id: importId }]);
      }
      app.synth();`;
    writeFileSync(join(dir, "main.ts"), main(resources, "10.1.0.0/16"));
    writeFileSync(join(dir, "reimport.json"), JSON.stringify({ resources, ledger: [] }));
    writeFileSync(join(dir, "tsconfig.json"), JSON.stringify({ compilerOptions: { skipLibCheck: true } }));
    const project = openProject(dir, account);
    const { importId } = resources[1]!;

    const plan = await expectCleanImport(project);
    expect(plan.planned("aws_vpc", importId).region).toBe("eu-west-1");

    writeFileSync(join(dir, "main.ts"), main(resources, "10.2.0.0/16"));
    expect(project.config("aws_vpc", importId)).toEqual({ cidr_block: "10.2.0.0/16" });
  });
});
