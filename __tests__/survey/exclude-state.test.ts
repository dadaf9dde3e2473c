import { rmSync } from "node:fs";
import { join } from "node:path";
import { importProject, runCli, startAccount, tempFolder, type Account, type Project } from "../rig";
import { plantedSecret, seed } from "../seeds/terraformer";
import { stateShapes, writeFile } from "../support/terraformer";

let account: Account;
let seeded: Awaited<ReturnType<typeof seed>>;
let project: Project;
const folder = tempFolder();
const url = (name: string) => `https://sqs.us-east-1.amazonaws.com/${account.id}/${name}`;

beforeAll(async () => {
  account = await startAccount();
  seeded = await seed(account);
  const legacy = seeded.old.filter(({ service }) => ["sg", "route_table", "s3", "ssm"].includes(service));
  const shown = (address: string, values: object) => {
    const [type, name] = address.split(".").slice(-2);
    return { address, mode: address.startsWith("data.") ? "data" : "managed", type, name, values };
  };
  const queue = (name: string) => ({ id: url(name), arn: `arn:aws:sqs:us-east-1:${account.id}:${name}` });
  const resources = [
    shown("data.aws_sqs_queue.later", queue("later")),
    shown("aws_cloudwatch_log_group.app", { id: "/app", region: "eu-west-1" }),
    shown("aws_iam_role.elsewhere", { id: "deploy", arn: "arn:aws:iam::111122223333:role/deploy" }),
    shown("aws_iam_policy_attachment.read", { id: "read", roles: ["deploy"], policy_arn: seeded.readOnly }),
    shown("random_string.token", { id: plantedSecret }),
  ];
  const inner = { resources: [shown('module.shop.module.queues.aws_sqs_queue.this["orders"]', queue("orders"))] };
  const values = { root_module: { resources, child_modules: [{ child_modules: [inner] }] } };
  project = await importProject(account, [
    ...["--types", "full", "--regions", "us-east-1,eu-west-1", "-r", "sg,route_table,s3,sqs,logs,iam"],
    ...["--exclude-state", writeFile(join(folder, "old.tfstate"), stateShapes.v3(legacy))],
    ...["--exclude-state", writeFile(join(folder, "shown.json"), { format_version: "1.0", values })],
  ]);
});
afterAll(() => account.close());

const managerOf = (type: string, id: string) =>
  project.manifest().ledger.find((entry) => entry.type === type && entry.id === id && entry.owner === "Terraform")
    ?.reason;

test("what another state manages is skipped, in whatever form it holds it", () => {
  const { web, rules, RouteTableId, VpcId, Bucket, readOnly } = seeded;
  const expected = [
    ["aws_security_group", web, "aws_security_group.tfer--web in old.tfstate"],
    ["aws_vpc_security_group_ingress_rule", rules.https[1]!, "aws_security_group.tfer--web in old.tfstate"],
    ["aws_vpc_security_group_ingress_rule", rules.postgres, "aws_security_group_rule.tfer--db_postgres in old.tfstate"],
    ["aws_route", `${RouteTableId}_0.0.0.0/0`, "aws_route_table.tfer--public in old.tfstate"],
    ["aws_s3_bucket_versioning", Bucket, "aws_s3_bucket.tfer--assets in old.tfstate"],
    ["aws_iam_role_policy_attachment", `deploy/${readOnly}`, "aws_iam_policy_attachment.read in shown.json"],
    ["aws_sqs_queue", url("orders"), 'module.shop.module.queues.aws_sqs_queue.this["orders"] in shown.json'],
  ] as const;
  for (const [type, id, manager] of expected) expect(managerOf(type, id)).toBe(`it is managed as ${manager}`);
  expect(project.manifest().resources.map(({ importId }) => importId)).not.toContain(VpcId);
  expect(project.read("reimport.json") + project.read("REPORT.md") + project.stderr).not.toContain(plantedSecret);
});

test("the rest is imported: what a data source reads, namesakes elsewhere, and parts that no state holds", () => {
  const taken = project
    .manifest()
    .resources.map(({ stack, type, importId }) => `${stack.slice(13)} ${type} ${importId}`);
  expect(project.code).toBe(0);
  expect(taken).toEqual(
    expect.arrayContaining([
      `us-east-1 aws_sqs_queue ${url("later")}`,
      "us-east-1 aws_cloudwatch_log_group /app",
      "global aws_iam_role deploy",
      `us-east-1 aws_vpc_security_group_ingress_rule ${seeded.rules.later}`,
      `us-east-1 aws_s3_bucket_ownership_controls ${seeded.Bucket}`,
    ]),
  );
  expect(taken).not.toContain("eu-west-1 aws_cloudwatch_log_group /app");
});

test("without the state files, a re-run changes nothing and drift finds nothing new", async () => {
  rmSync(folder, { recursive: true });
  expect((await project.reimport()).stdout).toContain("No file changed.");
  expect(await runCli(["drift", project.dir], { account })).toMatchObject({ code: 0, stdout: "No drift.\n" });
});

test("--id takes a managed object all the same, with a warning", async () => {
  await project.reimport(["--id", `aws_sqs_queue=${url("orders")}`]);
  expect(project.address("aws_sqs_queue", url("orders"))).toBe("aws_sqs_queue.orders");
  expect(project.stderr).toContain("is in this project and is also managed as module.shop");
});

test("a state that the config file names and that cannot be read stops the import before any call", async () => {
  account.requests.length = 0;
  const config = writeFile(join(folder, "options.json"), { excludeStates: ["old.tfstate"] });
  const { code, stderr } = await project.reimport(["--config", config]);
  expect([code, stderr, account.requests]).toEqual([1, expect.stringContaining(join(folder, "old.tfstate")), []]);
});
