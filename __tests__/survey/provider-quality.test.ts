import { join } from "node:path";
import { commonTargets } from "../../generators/tables/argument-names";
import { entriesOf } from "../../generators/tables/facts";
import { defaultCatalog as catalog } from "../../src/catalog/catalog";
import { argumentAt } from "../../src/model/schema";
import { forEachString } from "../../src/model/walk";
import { judge } from "../../src/shape/secrets/judge";
import { withReading } from "../../src/survey/provider/describe-state";
import { type Account, expectCleanImport, importProject, type Plan, type Project, startAccount } from "../rig";
import { runCli, tempFolder } from "../rig/run";
import { secrets, seed } from "../seeds/provider-read";

const types = `vpc subnet security_group apigatewayv2_vpc_link s3_bucket sqs_queue glue_catalog_database
  glue_catalog_table glue_job kinesis_firehose_delivery_stream sns_topic sns_topic_subscription codebuild_project
  cloudwatch_event_rule cloudwatch_event_target scheduler_schedule cognito_user_pool cognito_user_group
  api_gateway_rest_api api_gateway_authorizer wafv2_ip_set wafv2_web_acl backup_vault backup_plan`;
const selection = [
  "--resources",
  types
    .split(/\s+/)
    .map((type) => `aws_${type}`)
    .join(),
];

let account: Account;
let snapshot: string;
let project: Project;
let plan: Plan;

const importWith = (...args: string[]) => importProject(account, ["--from-snapshot", snapshot, ...selection, ...args]);

beforeAll(async () => {
  account = await startAccount();
  await seed(account);
  snapshot = join(tempFolder(), "snapshot.json");
  const scan = await account.provider.use((env) => runCli(["scan", "--out", snapshot, ...selection], { account, env }));
  expect(scan).toMatchObject({ code: 0 });
  project = await importWith();
  plan = await expectCleanImport(project);
}, 600_000);

afterAll(() => account.close());

/** The resource at an address, or the only one of a type. */
function resource(address: string) {
  const { resources } = project.manifest();
  const found = resources.filter((one) => [one.type, `${one.type}.${one.address}`].includes(address));
  if (found.length !== 1) throw new Error(`No ${address} in ${resources.map((one) => `${one.type}.${one.address}`)}`);
  return found[0]!;
}

const config = (address: string) => project.config(resource(address).type, resource(address).importId);
const planned = (address: string) => plan.planned(resource(address).type, resource(address).importId);
const reference = (address: string, attribute: string) =>
  `\${${resource(address).type}.${resource(address).address}.${attribute}}`;

test("what AWS filled in is left out", () => {
  expect(config("aws_glue_catalog_database.sales")).not.toHaveProperty("catalog_id");
  expect(config("aws_scheduler_schedule.hourly")).not.toHaveProperty("group_name");
  expect(config("aws_codebuild_project.storefront")).not.toHaveProperty("encryption_key");
  expect(Object.keys(config("aws_cognito_user_pool.customers")).sort()).toEqual(["lifecycle", "name"]);
  expect(config("aws_cognito_user_pool.customers").lifecycle).toEqual({ prevent_destroy: true });
  expect(config("aws_kinesis_firehose_delivery_stream.clickstream")).toEqual({
    name: "clickstream",
    destination: "extended_s3",
    extended_s3_configuration: {
      bucket_arn: reference("aws_s3_bucket", "arn"),
      role_arn: `arn:aws:iam::${account.id}:role/seeded`,
      buffering_size: 64,
    },
  });
});

test("a block that differs from the stock one in a single setting stays whole", () => {
  const policy = { minimum_length: 8, require_lowercase: true, require_uppercase: true, require_numbers: true };
  expect(config("aws_cognito_user_pool.admins").password_policy).toMatchObject(policy);
  expect(planned("aws_cognito_user_pool.admins").password_policy).toMatchObject([{ require_symbols: false }]);
});

test.each([
  ["aws_apigatewayv2_vpc_link.prod_link", "aws_security_group.prod_clients", "id"],
  ["aws_scheduler_schedule.hourly", "aws_sqs_queue.jobs", "arn"],
  ["aws_glue_job.roll_up", "aws_s3_bucket", "id"],
  ["aws_glue_catalog_table.sales_orders", "aws_glue_catalog_database.sales", "name"],
  ["aws_cognito_user_group", "aws_cognito_user_pool.customers", "id"],
  ["aws_backup_plan.daily", "aws_backup_vault.nightly", "name"],
  ["aws_wafv2_web_acl.front", "aws_wafv2_ip_set.offices", "arn"],
  ["aws_api_gateway_authorizer", "aws_cognito_user_pool.customers", "arn"],
  ["aws_sns_topic_subscription", "aws_kinesis_firehose_delivery_stream", "arn"],
  ["aws_cloudwatch_event_target", "aws_codebuild_project", "arn"],
])("%s refers to %s by its %s", (source, target, attribute) => {
  expect(JSON.stringify(config(source))).toContain(reference(target, attribute));
});

test.each([
  ["aws_glue_catalog_table.sales_orders", "aws_glue_catalog_database.sales", "data-processing.ts"],
  ["aws_cognito_user_group.customers_staff", "aws_cognito_user_pool.customers", "cognito.ts"],
])("%s stands with %s in %s", (child, parent, file) => {
  expect([resource(child).file, resource(parent).file]).toEqual([file, file]);
});

test("secrets are planned, but stand in no tracked file", () => {
  const tracked = project.source() + project.read("REPORT.md") + project.read("reimport.json");
  const carriers = ["aws_codebuild_project", "aws_glue_job", "aws_scheduler_schedule", "aws_wafv2_web_acl"];
  for (const secret of Object.values(secrets)) {
    expect(tracked).not.toContain(secret);
    expect(JSON.stringify(carriers.map(planned))).toContain(secret);
  }
});

test.each([
  '"production"',
  '"python"',
  '"job-bookmark-enable"',
  "/temporary/",
  '"x-origin-verify"',
  '"/api/health"',
  '"full"',
  "your password is {####}.",
])("the ordinary setting %s stays readable", (text) => {
  expect(project.source()).toContain(text);
});

test("data stores are protected, and what a table's writers move is left to them", () => {
  for (const address of ["aws_backup_vault", "aws_glue_catalog_database", "aws_cognito_user_pool.customers"])
    expect(config(address).lifecycle.prevent_destroy).toBe(true);
  expect(config("aws_glue_catalog_table.sales_refunds").lifecycle.ignore_changes).toContain("parameters");
  expect(config("aws_glue_catalog_table.sales_orders").lifecycle).toEqual({ prevent_destroy: true });
});

describe("selection", () => {
  const addresses = async (...args: string[]) => {
    const narrowed = await importWith(...args);
    return narrowed.manifest().resources.map(({ address }) => address);
  };

  test("--tag takes the tagged objects with their children, and --exclude-tag takes the rest", async () => {
    const tagged = await addresses("--tag", "team=data");
    expect(tagged.sort()).toEqual(["nightly", "sales", "sales_orders", "sales_refunds"]);
    const all = project.manifest().resources.map(({ address }) => address);
    expect([...tagged, ...(await addresses("--exclude-tag", "team=data"))].sort()).toEqual(all.sort());
  });

  test("--vpc takes an object that uses the VPC's subnets", async () => {
    const inProd = await addresses("--vpc", resource("aws_vpc.prod").importId);
    expect(inProd.filter((address) => /link|hourly/.test(address))).toEqual(["link"]);
  });
});

describe("states that the emulator cannot give", () => {
  const read = (type: string, state: Record<string, unknown>) => {
    const where = { account: "111122223333", region: "us-east-1", importId: "id", service: "", catalog };
    return withReading({ ...where, type, exposes: {}, tags: new Map() }, { kind: "read", state });
  };
  const variables = { PARTNER: secrets.build, LOG_LEVEL: "debug" };
  const image = { image_identifier: "shop:7", image_configuration: [{ runtime_environment_variables: variables }] };
  const appRunner = { source_configuration: [{ image_repository: [image] }] };

  test.each([
    ["aws_apprunner_service", appRunner],
    ["aws_amplify_app", { environment_variables: variables }],
    ["aws_amplify_branch", { environment_variables: variables }],
    ["aws_sagemaker_notebook_instance_lifecycle_configuration", { on_start: btoa(`export PARTNER=${secrets.build}`) }],
  ])("%s hides its secret and nothing else", (type, state) => {
    const { body, ...identity } = read(type, state);
    const hidden: string[] = [];
    forEachString(body!.config, (text, at) => {
      const { parts } = judge({ ...identity, ...body }, text, at);
      hidden.push(...parts.flatMap((part) => (typeof part === "string" ? [] : part.hidden)));
    });
    expect(hidden).toEqual([secrets.build]);
  });

  test("App Runner's image is left to deployments", () => {
    expect(Object.keys(read("aws_apprunner_service", appRunner).body!.ignore!)).toEqual([
      "source_configuration[0].image_repository[0].image_identifier",
    ]);
  });

  test("tags come from tags_all too, and the VPC from any depth", () => {
    const state = { tags: null, tags_all: { team: "web" }, vpc_configuration: [{ vpc_id: "vpc-0a1b2c3d" }] };
    expect(read("aws_s3_access_point", state)).toMatchObject({
      tags: new Map([["team", "web"]]),
      vpcId: "vpc-0a1b2c3d",
    });
  });

  test.each([
    ["Before the upgrade", "Before the upgrade"],
    ["The password is swordfish", undefined],
    ["Managed by Terraform", undefined],
  ])("the description %s gives the name %s", (description, name) => {
    expect(read("aws_ebs_snapshot", { description }).name).toBe(name);
  });

  test("another account's id is a setting", () => {
    const { body } = read("aws_glue_catalog_database", { name: "shared", catalog_id: "444455556666" });
    expect(body!.config.fields.catalog_id).toBe("444455556666");
  });
});

test("the facts name only what the provider has", () => {
  const paths = [...entriesOf("stock"), ...entriesOf("moves")].flatMap(([type, byPath]) =>
    Object.keys(byPath).map((path) => [type, path.replaceAll("[0]", "")] as const),
  );
  expect([
    ...paths.filter(([type, path]) => !argumentAt({ type, catalog }, path)),
    ...entriesOf("offers").filter(([type, names]) => names.some((name) => !catalog.schemaOf(type).getters[name])),
    ...commonTargets.flatMap(([, targets]) => targets).filter((type) => !catalog.types.has(type)),
  ]).toEqual([]);
});
