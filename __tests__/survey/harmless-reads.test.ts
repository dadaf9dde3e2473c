import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { IAM } from "@aws-sdk/client-iam";
import { Lambda } from "@aws-sdk/client-lambda";
import { SQS } from "@aws-sdk/client-sqs";
import { strToU8, zipSync } from "fflate";
import { edit, importProject, list, runCli, startAccount, type Account } from "../rig";
import { tempFolder } from "../rig/run";

let account: Account;
beforeEach(async () => (account = await startAccount()));
afterEach(() => account.close());

const cli = (...args: string[]) => account.provider.use((env) => runCli(args, { account, env }));

test("no command has the provider read an instance profile whose role is gone", async () => {
  const iam = account.client(IAM);
  for (const name of ["web", "own"]) {
    await iam.createRole({ RoleName: name, AssumeRolePolicyDocument: "{}" });
    await iam.createInstanceProfile({ InstanceProfileName: name });
    await iam.addRoleToInstanceProfile({ InstanceProfileName: name, RoleName: name });
  }
  const web = ["--id", "aws_iam_instance_profile=web"];
  const project = await importProject(account, web);
  writeFileSync(join(project.dir, "package.json"), project.read("package.json").replace("tsc --noEmit", "exit 0"));
  expect((await cli("verify", project.dir)).code).toBe(0);

  // The state holds a profile that the project never imported, and the import block names the other.
  const instances = [{ schema_version: 0, attributes: { id: "own", name: "own" } }];
  const provider = 'provider["registry.terraform.io/hashicorp/aws"]';
  const resources = [{ mode: "managed", type: "aws_iam_instance_profile", name: "own", provider, instances }];
  const state = { version: 4, terraform_version: "1.5.0", serial: 1, lineage: "one", resources };
  const { stack } = project.manifest().resources[0]!;
  writeFileSync(join(project.dir, `terraform.${stack}.tfstate`), JSON.stringify(state));
  const manifest = JSON.parse(project.read("reimport.json"));
  manifest.corrections = [{ key: `${account.id}/global/aws_iam_instance_profile/web`, kind: "live", argument: "path" }];
  writeFileSync(join(project.dir, "reimport.json"), JSON.stringify(manifest));

  account.intercept((call) => (call.action === "GetRole" ? call.fail("NoSuchEntity", "No role", 404) : undefined));
  account.requests.length = 0;
  const verified = await cli("verify", project.dir, "--fix");
  for (const name of ["web", "own"]) expect(verified.stdout).toContain(`its role ${name} no longer exists`);
  expect(verified.code).toBe(3);

  const fresh = () => ["import", "--out", join(tempFolder(), "infra"), "--read-with", "provider"];
  for (const args of [
    [...fresh(), ...web],
    [...fresh(), "--resources", "aws_iam_instance_profile"],
    ["drift", project.dir],
    ["import", "--out", project.dir],
  ]) {
    const { code, stdout, stderr } = await cli(...args);
    expect([code, stdout + stderr]).toEqual([3, expect.stringContaining("its role web no longer exists")]);
  }

  account.deny("GetInstanceProfile");
  expect((await cli("verify", project.dir)).stdout).toContain("the check for that failed: denied");
  expect(account.requests.filter(({ action }) => !/^(Describe|List|Get)/.test(action))).toEqual([]);
});

test("downloaded code is kept by region and follows a deploy, and a package of the user's is not replaced", async () => {
  const zip = (text: string) => Buffer.from(zipSync({ "index.mjs": strToU8(text) }, { mtime: "2025-06-01T12:00:00" }));
  const { Role } = await account.client(IAM).createRole({
    RoleName: "api",
    AssumeRolePolicyDocument: JSON.stringify({
      Version: "2012-10-17",
      Statement: [{ Effect: "Allow", Principal: { Service: "lambda.amazonaws.com" }, Action: "sts:AssumeRole" }],
    }),
  });
  const create = (region: string, FunctionName: string, text: string) =>
    account.client(Lambda, region).createFunction({
      FunctionName,
      Role: Role!.Arn,
      Runtime: "nodejs22.x",
      Handler: "index.handler",
      Code: { ZipFile: zip(text) },
    });
  await create("us-east-1", "api", "east");
  await create("eu-west-1", "api", "west");
  await create("eu-west-1", "mail", "mail");
  const project = await importProject(account, [
    "-r",
    "aws_lambda_function",
    "--regions",
    "us-east-1,eu-west-1",
    "--download-code",
  ]);
  const [east, west] = ["us-east-1", "eu-west-1"].map((region) => `code/${account.id}/${region}/api.zip`) as [
    string,
    string,
  ];
  const held = (path: string) => readFileSync(join(project.dir, path));
  expect([held(east), held(west)]).toEqual([zip("east"), zip("west")]);
  expect(project.source()).toContain("codePath(`code/${account}/${region}/api.zip`)");

  await account.client(Lambda).deleteFunction({ FunctionName: "api" });
  await create("us-east-1", "api", "deployed");
  writeFileSync(join(project.dir, west), "built by hand");
  writeFileSync(
    join(project.dir, "stacks", `${account.id}-eu-west-1`, "own.ts"),
    'export const path = "code/mail.zip";\n',
  );
  await project.reimport(["--download-code"]);
  expect([held(east), held(west).toString(), held("code/mail.zip")]).toEqual([
    zip("deployed"),
    "built by hand",
    zip("mail"),
  ]);
  expect([project.code, project.stderr]).toEqual([3, expect.stringContaining("not the one that was downloaded")]);
});

test("scan --out replaces only a snapshot or an empty file, and refuses before it reads AWS", async () => {
  const out = join(tempFolder(), "out.json");
  const scan = () => runCli(["scan", "--out", out, "-r", "sqs"], { account });
  const manifest = '{\n  "format": "cdktf-reimport manifest"\n}\n';
  writeFileSync(out, manifest);
  expect(await scan()).toMatchObject({ code: 2, stderr: expect.stringContaining("is not a snapshot") });
  expect(readFileSync(out, "utf8")).toBe(manifest);
  rmSync(out);
  mkdirSync(out);
  expect((await scan()).code).toBe(2);
  expect(account.requests).toEqual([]);

  rmSync(out, { recursive: true });
  writeFileSync(out, "");
  expect((await scan()).code).toBe(0);
  writeFileSync(out, `\uFEFF${readFileSync(out, "utf8").replaceAll("\n", "\r\n")}`);
  expect((await scan()).code).toBe(0);
});

test("a region that the provider does not know stands in the ledger, whether AWS or the user names it", async () => {
  await account.client(SQS).createQueue({ QueueName: "orders" });
  const narrow = edit((body) => {
    list(body, "regionInfo", "item").splice(0, Infinity, { regionName: "us-east-1" }, { regionName: "sa-west-1" });
  });
  account.intercept((call, next) => (call.action === "DescribeRegions" ? narrow(call, next) : undefined));
  for (const [regions, queues] of [
    ["all", 1],
    ["sa-west-1,us-east-1", 1],
    ["sa-west-1", 0],
  ] as const) {
    const project = await importProject(account, ["-r", "sqs", "--regions", regions]);
    expect(project.code).toBe(3);
    expect(project.manifest().resources).toHaveLength(queues);
    expect(project.manifest().ledger).toMatchObject([
      {
        region: "sa-west-1",
        status: "failed",
        reason: expect.stringMatching(/does not know the region.*did you mean/),
      },
    ]);
  }
});
