import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EC2 } from "@aws-sdk/client-ec2";
import { Route53 } from "@aws-sdk/client-route-53";
import { SSM } from "@aws-sdk/client-ssm";
import { entriesOf } from "../../generators/tables/facts";
import { camelCase } from "../../src/model/words";
import { literalsIn } from "../../tools/estate/literals";
import { repoRoot } from "../../tools/rig/provision";
import {
  type Account,
  edit,
  expectCleanImport,
  importProject,
  list,
  type Plan,
  type Project,
  runCli,
  startAccount,
} from "../rig";
import { plant } from "../rig/seeds";
import { startVpc } from "../seeds/network";
import { ids as idTemplates, lookedUp, platform, script, shopOwn } from "../seeds/references";

const lookups = entriesOf("lookup");
const OWN_TYPES = [
  "aws_ssm_parameter",
  "aws_ebs_volume",
  "aws_ecs_task_definition",
  "aws_launch_template",
  "aws_route53_record",
];
const TYPES = [...lookups.map(([type]) => type), ...OWN_TYPES];
const SELECTION = ["--resources", TYPES.join(), "--tag", "Team=shop", "--regions", "us-east-1,eu-west-1"];
const Tags = [{ Key: "Team", Value: "shop" }];

let account: Account;
let project: Project;
let plan: Plan;
let live: Record<string, string>;
let ids: Record<keyof typeof idTemplates | "zone" | "template" | "subnet" | "shopVpc" | "range", string>;

const queueUrl = (name: string) => `https://sqs.us-east-1.amazonaws.com/${account.id}/${name}`;
const reference = (type: string, id: string, attribute: string) => `\${${project.address(type, id)}.${attribute}}`;
const parameterFor = (attribute: string) => `/uses/${Object.keys(lookedUp).indexOf(attribute)}`;
const valueOf = (name: string) => {
  const config = project.config("aws_ssm_parameter", name);
  return config.insecure_value ?? config.value;
};

beforeAll(async () => {
  account = await startAccount();
  // The certificate's domain has been validated since it was requested.
  const issue = edit((body) => {
    for (const one of [body.Certificate, ...list(body, "CertificateSummaryList")]) if (one) one.Status = "ISSUED";
  });
  account.intercept((call, next) => {
    if (call.action === "ListCertificates") delete call.params.CertificateStatuses;
    return /^(List|Describe)Certificates?$/.test(call.action) ? issue(call, next) : undefined;
  });
  const planted = await plant(account, [{ seeds: [...platform, ...shopOwn, { holds: lookedUp, plans: idTemplates }] }]);
  expect(planted.flatMap(({ error }) => error ?? [])).toEqual([]);
  const { holds, plans } = planted.at(-1)!;
  live = Object.fromEntries(Object.entries(holds!).map(([key, value]) => [key, String(value).replace(":::/", ":::")]));

  const [ec2, dns] = [account.client(EC2), account.client(Route53)];
  const values = [...Object.entries(live).map(([key, value]) => [parameterFor(key), value]), ["/twins", plans!.twins]];
  for (const [Name, Value] of values) await account.client(SSM).putParameter({ Name, Value, Type: "String", Tags });
  const zone = (await dns.createHostedZone({ Name: "shop.example", CallerReference: "shop" }))
    .HostedZone!.Id!.split("/")
    .at(-1)!;
  await dns.changeTagsForResource({ ResourceType: "hostedzone", ResourceId: zone, AddTags: Tags });
  const AliasTarget = {
    DNSName: `dualstack.${plans!.host}.`,
    HostedZoneId: plans!.hostZone,
    EvaluateTargetHealth: false,
  };
  await dns.changeResourceRecordSets({
    HostedZoneId: zone,
    ChangeBatch: {
      Changes: [{ Action: "CREATE", ResourceRecordSet: { Name: "shop.example", Type: "A", AliasTarget } }],
    },
  });
  const { LaunchTemplate } = await ec2.createLaunchTemplate({
    LaunchTemplateName: "worker",
    LaunchTemplateData: { UserData: Buffer.from(script(queueUrl("orders"))).toString("base64") },
    TagSpecifications: [{ ResourceType: "launch-template", Tags }],
  });
  const vpc = await startVpc(ec2, "shop", "10.80.0.0/16", true);
  const subnet = await vpc.subnet("a", "10.80.0.0/24", "a", vpc.ipv6Range(7));
  await ec2.createTags({ Resources: [vpc.id, subnet], Tags });
  ids = {
    ...(plans as typeof idTemplates),
    zone,
    template: LaunchTemplate!.LaunchTemplateId!,
    subnet,
    shopVpc: vpc.id,
    range: vpc.ipv6Range(7),
  };

  project = await importProject(account, SELECTION);
  plan = await expectCleanImport(project);
});

afterAll(() => account.close());

test("each type's data source finds its object before the first apply, and gives the live value", () => {
  const attributes = Object.keys(lookedUp);
  expect([...new Set(attributes.map((one) => one.split(".")[0]))].sort()).toEqual(lookups.map(([type]) => type).sort());
  expect(attributes.map((one) => valueOf(parameterFor(one)))).toEqual(attributes.map((one) => `\${data.${one}}`));
  const planned = attributes.map((one) => plan.planned("aws_ssm_parameter", parameterFor(one)));
  expect(planned.map((one) => one.insecure_value ?? one.value)).toEqual(Object.values(live));
});

test("the bindings have every attribute that a data source is said to give", () => {
  const missing = lookups.flatMap(([type, { gives }]) => {
    const folder = join(repoRoot, "node_modules/@cdktf/provider-aws/lib", `data-${type.replaceAll("_", "-")}`);
    const [, declared] = readFileSync(join(folder, "index.d.ts"), "utf8").split("extends cdktf.TerraformDataSource");
    return gives
      .filter((name) => !declared!.includes(`get ${camelCase(name)}(): string`))
      .map((name) => `${type}.${name}`);
  });
  expect(missing).toEqual([]);
});

test("an object that shares its name or tag with an unselected one stays literal", () => {
  expect(valueOf("/twins")).toBe(ids.twins);
});

test("a key is found by its alias, except where a new key would replace the resource", () => {
  expect(project.config("aws_sqs_queue", queueUrl("debug")).kms_master_key_id).toBe(
    "${data.aws_kms_alias.platform_key.target_key_id}",
  );
  expect(project.config("aws_ebs_volume", ids.volume).kms_key_id).toBe(ids.key);
});

test("a container's image, command and environment refer to what they name, even beside a secret", () => {
  const [{ image, command, environment }] = JSON.parse(
    project.config("aws_ecs_task_definition", ids.task).container_definitions,
  );
  const orders = reference("aws_sqs_queue", queueUrl("orders"), "name");
  expect(image).toBe("${data.aws_ecr_repository.base_node_repository.repository_url}:22");
  expect(command).toEqual(["serve", "--queue", orders]);
  expect(environment.map(({ value }: { value: string }) => value)).toEqual([
    `postgres://app:Zq8vLr2xNw5k@${reference("aws_db_instance", "shop", "endpoint")}/shop`,
    "debug",
    orders,
    "https://${data.aws_api_gateway_rest_api.accounts_api.id}.execute-api.us-east-1.amazonaws.com/live",
  ]);
  expect(project.source() + project.read("reimport.json")).not.toContain("Zq8vLr2xNw5k");
});

test("an alias follows its balancer's host and zone", () => {
  expect(project.config("aws_route53_record", `${ids.zone}_shop.example_A`).alias).toMatchObject({
    name: "dualstack.${lower(data.aws_lb.edge_lb.dns_name)}",
    zone_id: "${data.aws_lb.edge_lb.zone_id}",
  });
});

test("a script in a file gets its references and secrets, byte for byte", () => {
  const url = reference("aws_sqs_queue", queueUrl("orders"), "url");
  expect(project.config("aws_launch_template", ids.template).user_data).toContain(url);
  const planned = plan.planned("aws_launch_template", ids.template).user_data;
  expect(Buffer.from(planned, "base64").toString()).toBe(script(queueUrl("orders")));
});

test("a subnet's IPv6 range derives from its VPC's", () => {
  const whole = `${project.address("aws_vpc", ids.shopVpc)}.ipv6_cidr_block`;
  expect(project.config("aws_subnet", ids.subnet).ipv6_cidr_block).toBe(`\${cidrsubnet(${whole}, 8, 7)}`);
  expect(plan.planned("aws_subnet", ids.subnet).ipv6_cidr_block).toBe(ids.range);
});

test("the check for literals finds none, and does find one that is put back", () => {
  const folders = project.synth();
  expect(literalsIn(project.dir, folders)).toEqual([]);
  const url = reference("aws_sqs_queue", queueUrl("orders"), "url");
  for (const file of Object.values(folders).map((folder) => join(folder, "cdk.tf.json")))
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(url, queueUrl("orders")));
  expect(literalsIn(project.dir, folders)).toMatchObject([
    { path: "user_data", value: queueUrl("orders"), excuse: undefined },
  ]);
  project.invalidate();
});

test("a partial run keeps the data sources, and one that a namesake spoils is reported and then dropped", async () => {
  const before = project.source();
  await project.reimport(["--resources", "aws_ssm_parameter", "--tag", "Team=shop"]);
  expect(project.source()).toBe(before);

  await startVpc(account.client(EC2), "platform", "10.71.0.0/16");
  const drift = await runCli(["drift", project.dir, "--json"], { account });
  expect(JSON.parse(drift.stdout).findings).toEqual([
    expect.objectContaining({ code: "lookup-changed", message: expect.stringContaining(ids.vpc) }),
  ]);
  await project.reimport(["--resources", "aws_vpc", "--tag", "Team=shop"]);
  expect(valueOf(parameterFor("aws_vpc.platform_vpc.id"))).toBe(ids.vpc);
  expect(valueOf(parameterFor("aws_vpc.default_vpc.id"))).toBe("${data.aws_vpc.default_vpc.id}");
});
