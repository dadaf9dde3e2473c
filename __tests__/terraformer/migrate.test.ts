import { existsSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { Glue } from "@aws-sdk/client-glue";
import { SQS } from "@aws-sdk/client-sqs";
import { expectCleanImport, openProject, runCli, startAccount, tempFolder, type Account, type Project } from "../rig";
import { plantedSecret, seed } from "../seeds/terraformer";
import { filesIn } from "../support/resources";
import { stateShapes, writeFile, writeTree, type Layout, type OldResource } from "../support/terraformer";

let account: Account;
let seeded: Awaited<ReturnType<typeof seed>>;
let tree: string;
let treeBefore: Record<string, string>;
let project: Project;

const perService: Layout = { state: "v3", folder: ({ service, region }) => `aws/${service}/${region}` };
const newTree = () => join(tempFolder(), "generated");
const only = (...services: string[]) => seeded.old.filter(({ service }) => services.includes(service));

async function migrate(from: string, args: string[] = [], out = join(tempFolder(), "infra")): Promise<Project> {
  const outcome = await runCli(["migrate", from, "--out", out, ...args], { account });
  return Object.assign(openProject(out, account), outcome);
}

/** The cells of an old address's row in the report: its status, its new addresses and why. */
function row(address: string, of = project): string[] {
  const line = of
    .read("REPORT.md")
    .split("\n")
    .findLast((line) => line.includes(`| \`${address}\` |`));
  return line!
    .split("|")
    .slice(3, 6)
    .map((cell) => cell.trim().replace(/[`\\]/g, ""));
}

beforeAll(async () => {
  account = await startAccount();
  seeded = await seed(account);
  writeTree((tree = newTree()), seeded.old, perService);
  writeFile(join(tree, "aws/vpc/us-east-1/.terraform/terraform.tfstate"), { version: 3, backend: {} });
  treeBefore = filesIn(tree);
  project = await migrate(tree);
});
afterAll(() => account.close());

test("a tree full of invalid interface types plans clean, with references and standalone rules", async () => {
  const { VpcId, SubnetId, GatewayId, RouteTableId, web, rules, interfaces, Bucket } = seeded;
  expect(treeBefore["aws/eni/us-east-1/network_interface.tf"]).toContain('interface_type = "interface"');
  const plan = await expectCleanImport(project);

  for (const id of interfaces) expect(project.config("aws_network_interface", id)).not.toHaveProperty("interface_type");
  expect(project.config("aws_subnet", SubnetId).vpc_id).toBe(`\${${project.address("aws_vpc", VpcId)}.id}`);
  expect(plan.planned("aws_route", `${RouteTableId}_0.0.0.0/0`).gateway_id).toBe(GatewayId);
  expect(plan.planned("aws_vpc_security_group_ingress_rule", rules.postgres)).toMatchObject({
    from_port: 5432,
    referenced_security_group_id: web,
  });
  expect(project.config("aws_s3_bucket_versioning", Bucket).versioning_configuration).toEqual({ status: "Enabled" });
  expect(filesIn(tree)).toEqual(treeBefore);
});

test("it imports what the tree holds and no more", () => {
  const { resources, ledger } = project.manifest();
  const counts: Record<string, number> = {};
  for (const { type } of resources) counts[type] = (counts[type] ?? 0) + 1;
  expect(counts).toEqual({
    aws_cloudwatch_log_group: 1,
    aws_default_route_table: 1,
    aws_iam_role: 1,
    aws_iam_role_policy: 1,
    aws_iam_role_policy_attachment: 1,
    aws_internet_gateway: 1,
    aws_network_acl: 1,
    aws_network_acl_rule: 1,
    aws_network_interface: 3,
    aws_route: 1,
    aws_route_table: 1,
    aws_route_table_association: 1,
    aws_s3_bucket: 1,
    aws_s3_bucket_policy: 1,
    aws_s3_bucket_versioning: 1,
    aws_security_group: 2,
    aws_sqs_queue: 1,
    aws_subnet: 1,
    aws_vpc: 1,
    aws_vpc_security_group_egress_rule: 1,
    aws_vpc_security_group_ingress_rule: 3,
  });
  expect(resources.find(({ importId }) => importId === "/app")!.stack).toBe(`${account.id}-eu-west-1`);
  expect(ledger.find(({ id }) => id === seeded.rules.later)!.reason).toBe("the terraformer tree does not hold it");
});

test("the report maps every old address, and says how to retire the old state", () => {
  for (const { type, name } of seeded.old) expect(row(`${type}.${name}`).slice(1).join("")).not.toBe("");
  const rule = (id: string) => project.address("aws_vpc_security_group_ingress_rule", id);
  expect(row("aws_vpc.tfer--main")).toEqual(["migrated", "aws_vpc.main", ""]);
  expect(row("aws_security_group_rule.tfer--db_postgres")).toEqual(["migrated", rule(seeded.rules.postgres), ""]);
  const [, successors, why] = row("aws_security_group.tfer--web");
  expect(successors!.split(", ")).toEqual(
    expect.arrayContaining(["aws_security_group.web", ...seeded.rules.https.map(rule)]),
  );
  expect(why).toBe("ingress tcp 22 192.0.2.1/32: it no longer exists");
  expect(row("aws_route_table.tfer--main")[1]).toMatch(/^aws_default_route_table\./);
  expect(row("aws_iam_role.tfer--deploy")[0]).toBe("duplicate");
  expect(row("aws_sqs_queue.tfer--deleted")).toEqual(["gone", "", "it no longer exists"]);
  expect(row("aws_network_interface.tfer--nat")).toEqual(["dropped", "", expect.stringMatching(/^NAT gateway: /)]);
  expect(row("aws_lb_target_group_attachment.tfer--target")[2]).toContain("cannot import");
  expect(row("aws_opsworks_stack.tfer--legacy")[2]).toContain("AWS closed OpsWorks");
  expect(row("aws_ssm_parameter.tfer---002F-db-002F-password")[2]).toContain("--include-secure-strings");
  expect(row("random_string.tfer--token")[0]).toBe("other provider");
  expect(project.read("REPORT.md")).toMatch(
    /Never plan or apply this code against the old state[^]*terraform state rm/,
  );
  expect(project.read("REPORT.md") + project.read("reimport.json") + project.stdout + project.stderr).not.toContain(
    plantedSecret,
  );
});

test.each<[string, Layout]>([
  ["version 4, --compact, one folder a region", { state: "v4", compact: true, folder: (one) => `aws${one.region}` }],
  [
    "attributes_flat, JSON, a custom pattern",
    { state: "flat", json: true, folder: (one) => `${one.service}/aws/${one.region.length + one.region[0]!}` },
  ],
  ["state in a bucket", { ...perService, bucket: tempFolder() }],
])("%s gives the project that was planned", async (_, layout) => {
  const root = newTree();
  const states = writeTree(root, seeded.old, layout);
  const other = await migrate(root, layout.bucket ? ["--state", ...states] : []);
  expect(other.code).toBe(0);
  expect(filesIn(join(other.dir, "stacks"))).toEqual(filesIn(join(project.dir, "stacks")));
});

test("a later import and drift keep to the tree, and the map stays in the report", async () => {
  const before = [project.read("REPORT.md"), project.read("reimport.json"), project.source()];
  await project.reimport();
  expect([project.read("REPORT.md"), project.read("reimport.json"), project.source()]).toEqual(before);

  const QueueUrl = `https://sqs.us-east-1.amazonaws.com/${account.id}/orders`;
  await account.client(SQS).setQueueAttributes({ QueueUrl, Attributes: { DelaySeconds: "9" } });
  const drift = JSON.parse((await runCli(["drift", project.dir, "--json"], { account })).stdout);
  expect(drift).toMatchObject({ new: [], changed: [{ id: QueueUrl }], gone: [], failures: [] });
});

test("--keep-names keeps the old addresses, and the provider reads a type that has no generator", async () => {
  await account.client(Glue).createDatabase({ DatabaseInput: { Name: "sales", Description: "Daily sales" } });
  const id = `${account.id}:sales`;
  const database = {
    service: "glue",
    region: "us-east-1",
    type: "aws_glue_catalog_database",
    name: "tfer--sales",
    attributes: { id },
  };
  const root = newTree();
  writeTree(root, [...only("s3", "sg"), database], perService);
  const out = join(tempFolder(), "infra");
  const args = ["migrate", root, "--out", out, "--keep-names", "--json"];
  const { stdout } = await account.provider.use((env) => runCli(args, { account, env }));
  const kept = openProject(out, account);

  expect(
    JSON.parse(stdout).migration.map(({ address, to }: { address: string; to: { address: string }[] }) => [
      address,
      to[0]!.address,
    ]),
  ).toEqual([
    ["aws_glue_catalog_database.tfer--sales", "aws_glue_catalog_database.tfer--sales"],
    ["aws_s3_bucket.tfer--assets", "aws_s3_bucket.tfer--assets"],
    ["aws_s3_bucket_policy.tfer--assets", "aws_s3_bucket_policy.tfer--assets"],
    ["aws_security_group.tfer--web", "aws_security_group.tfer--web"],
    ["aws_security_group.tfer--db", "aws_security_group.tfer--db"],
    ["aws_security_group_rule.tfer--db_postgres", "aws_vpc_security_group_ingress_rule.tfer--db_postgres"],
  ]);
  await expectCleanImport(kept);
  expect(kept.config("aws_glue_catalog_database", id).description).toBe("Daily sales");
});

test("a bad state, a denial or another account's state costs only its own resources, until a second run", async () => {
  const root = newTree();
  const stranger: OldResource = {
    ...only("iam")[0]!,
    attributes: { id: "deploy", arn: "arn:aws:iam::111122223333:role/deploy" },
  };
  writeTree(root, [...only("vpc", "subnet", "sg", "ssm"), stranger], perService);
  const stateOf = (service: string) => join(root, "aws", service, "us-east-1/terraform.tfstate");
  const whole = readFileSync(stateOf("ssm"), "utf8");
  writeFile(stateOf("ssm"), whole.slice(0, whole.indexOf(plantedSecret) + plantedSecret.length));
  truncateSync(stateOf("subnet"), 300 * 2 ** 20);
  writeFile(join(root, "package.tfstate"), { name: "x", version: "1.0.0" });
  const undo = account.deny("DescribeSecurityGroupRules");
  const partial = await migrate(root);
  undo();

  expect(partial.code).toBe(3);
  expect(partial.stdout).toContain("generated/aws/ssm/us-east-1/terraform.tfstate: it is cut short");
  expect(partial.stdout).toContain("generated/aws/subnet/us-east-1/terraform.tfstate: it is over 256 MB");
  expect(partial.stdout).toContain("generated/package.tfstate: it is not a Terraform state");
  expect(row(`aws_subnet.tfer--${seeded.SubnetId}`, partial)[2]).toContain("--state");
  expect(row("aws_iam_role.tfer--deploy", partial)).toEqual(["failed", "", expect.stringContaining("111122223333")]);
  expect(row("aws_security_group_rule.tfer--db_postgres", partial)).toEqual([
    "failed",
    "",
    expect.stringContaining("denied"),
  ]);
  expect(partial.manifest().resources.map(({ type }) => type)).toEqual([
    "aws_security_group",
    "aws_security_group",
    "aws_vpc",
  ]);
  const written = partial.stdout + partial.stderr + partial.read("REPORT.md") + partial.read("reimport.json");
  expect(written).not.toContain(plantedSecret);
  expect(partial.read("reimport.json")).not.toContain(root);

  writeFile(stateOf("subnet"), stateShapes.v4(only("subnet")));
  const mended = await migrate(root, [], partial.dir);
  expect(row(`aws_subnet.tfer--${seeded.SubnetId}`, mended)).toEqual(["migrated", "aws_subnet.public_subnet", ""]);
  expect(mended.read("REPORT.md")).not.toMatch(/256 MB|denied/);
});

test("with no state, the wrong account or a folder inside the tree, it says what to do and writes nothing", async () => {
  const [stateless, foreign] = [newTree(), newTree()];
  writeTree(stateless, only("vpc"), { ...perService, bucket: tempFolder() });
  const attributes = { id: "vpc-1", arn: "arn:aws:ec2:us-east-1:111122223333:vpc/vpc-1" };
  writeTree(foreign, [{ ...only("vpc")[0]!, attributes }], perService);
  const refusals = [await migrate(stateless), await migrate(foreign), await migrate(tree, [], join(tree, "infra"))];
  expect(refusals.map(({ code, stderr, dir }) => [code, stderr, existsSync(dir)])).toEqual([
    [1, expect.stringMatching(/terraform state pull.*--state.*import aws/), false],
    [1, expect.stringContaining(`describes account 111122223333, and these credentials are for ${account.id}`), false],
    [2, expect.stringContaining("never changed"), false],
  ]);
});
