import fc from "fast-check";
import { defaultCatalog } from "../../src/catalog/catalog";
import type { Findable } from "../../src/model/lookup";
import { emptyProject, type Placed, type Project } from "../../src/model/project";
import { keyOf, listingOf, type Resource } from "../../src/model/resource";
import { block, fromPlain, is, member, type Value } from "../../src/model/value";
import { codeHas } from "../../src/project/code-has";
import { chooseLookups } from "../../src/shape/link/choose-lookups";
import { linkContext } from "../../src/shape/link/context";
import { subnetArguments } from "../../src/shape/link/ipv6";
import { linkStack } from "../../src/shape/link/stack";
import { account, json, queueArn, resource } from "../support/resources";

const named = (type: string, name: string, exposes: Record<string, string>, fields = {}) =>
  resource(type, "any", name, fields, { name, exposes });
const queue = (name: string, fields = {}) =>
  named(
    "aws_sqs_queue",
    name,
    { name, arn: queueArn(name), url: `https://sqs.us-east-1.amazonaws.com/${account}/${name}` },
    fields,
  );
const user = (variables: Record<string, string>, name = "user") =>
  named("aws_lambda_function", name, {}, { environment: block({ variables: fromPlain(variables) }) });

const placed = (one: Resource, stack = "prod"): Placed => {
  const address = one.importId.replace(/\W/g, "_");
  return { ...one, stack, file: "", address, variable: address };
};

function projectOf(resources: Placed[], rest: Partial<Project> = {}): Project {
  const names = [...new Set(resources.map(({ stack }) => stack))];
  const stacks = names.map((name) => ({
    name,
    environment: name,
    account,
    region: "us-east-1",
    modules: [],
    retired: [],
  }));
  return { ...emptyProject, catalog: defaultCatalog, stacks, resources, ...rest };
}

function linked(resources: Resource[], rest: Partial<Project> = {}) {
  const project = projectOf(
    resources.map((one) => placed(one)),
    rest,
  );
  return linkStack("prod", project.resources, linkContext(project)).resources;
}

/** A text with each reference as `<id.attribute>`. */
function shown(value: Value | undefined): string {
  if (is(value, "template")) return value.parts.map(shown).join("");
  return is(value, "reference") ? `<${value.target.split("/").slice(3).join("/")}.${value.attribute}>` : String(value);
}

const host = "db.c1x2y3.us-east-1.rds.amazonaws.com";
const image = `${account}.dkr.ecr.us-east-1.amazonaws.com/web`;
const roleArn = `arn:aws:iam::${account}:role/app`;
const logsArn = `arn:aws:logs:us-east-1:${account}:log-group:/shop/web`;
const functionArn = `arn:aws:lambda:us-east-1:${account}:function:resize`;
const targets = [
  queue("orders"),
  queue("debug"),
  queue("shop-prod-mail"),
  queue("shop-prod-both"),
  named("aws_dynamodb_table", "shop-prod-both", { name: "shop-prod-both" }),
  named("aws_s3_bucket", "assets", {
    id: "assets",
    arn: "arn:aws:s3:::assets",
    bucket_domain_name: "assets.s3.amazonaws.com",
  }),
  named("aws_db_instance", "db", { address: host }),
  named("aws_ecr_repository", "web", { repository_url: image }),
  named("aws_iam_role", "app", { arn: roleArn }),
  named("aws_cloudwatch_log_group", "logs", { name: "/shop/web", arn: logsArn }),
  named("aws_lambda_function", "resize", { function_name: "resize", arn: functionArn }),
  named("aws_cloudwatch_event_rule", "rule", { name: "nightly-20240101" }),
  named("aws_eip", "eip", { public_ip: "203.0.113.7" }),
];
const setting = (key: string, text: string) =>
  member(member(member(linked([...targets, user({ [key]: text })]).at(-1)!.config, "environment"), "variables"), key);

test.each([
  ["X", `postgres://${host}:5432/shop`, "postgres://<db.address>:5432/shop"],
  ["X", `${queueArn("orders")},${queueArn("debug")}`, "<orders.arn>,<debug.arn>"],
  ["X", `{"inner":"{\\"to\\":\\"${queueArn("orders")}\\"}"}`, '{"inner":"{\\"to\\":\\"<orders.arn>\\"}"}'],
  ["X", `logs ${logsArn}:*`, "logs <logs.arn>:*"],
  ["X", `path/functions/${functionArn}/invocations`, "path/functions/<resize.arn>/invocations"],
  ["X", `${image}@sha256:abc`, "<web.repository_url>@sha256:abc"],
  ["X", "203.0.113.7/32", "<eip.public_ip>/32"],
  ["X", "s3://assets/images", "s3://<assets.id>/images"],
  ["X", "assets.s3-website-us-east-1.amazonaws.com", "<assets.id>.s3-website-us-east-1.amazonaws.com"],
  ["X", "serve --queue=orders --level debug", "serve --queue=<orders.name> --level debug"],
  ["ORDERS_QUEUE_NAME", "orders", "<orders.name>"],
  ["LOG_GROUP", "/shop/web", "<logs.name>"],
  ["TABLE", "shop-prod-both", "<shop-prod-both.name>"],
  ["OUTBOX", "shop-prod-mail", "<shop-prod-mail.name>"],
])("%s=%s refers to what it names", (key, text, expected) => {
  expect(shown(setting(key, text))).toBe(expected);
});

test.each([
  ["LOG_LEVEL", "debug"],
  ["QUEUE_MODE", "debug"],
  ["TABLE_NAME", "orders"],
  ["APP_NAME", "shop-prod-mail"],
  ["EITHER", "shop-prod-both"],
  ["JOB", "nightly-20240101"],
  ["X", `${queueArn("orders")}-dead`],
  ["X", `${queueArn("orders")}.fifo`],
  ["X", `assume ${roleArn}/worker`],
  ["X", `${image}/sidecar:1`],
  ["X", "old.assets.s3.amazonaws.com"],
  ["X", "s3://assets.example/images"],
  ["X", "203.0.113.71"],
])("%s=%s only resembles a resource, and stays text", (key, text) => {
  expect(setting(key, text)).toBe(text);
});

test("whatever stands around the names, the references give the same text back", () => {
  const values = targets.flatMap(({ exposes }) => Object.values(exposes));
  const piece = fc.constantFrom(...values, ...'/:.*-=, \n$"', "s3://", "--queue ", "x");
  const byKey = new Map(targets.map((one) => [keyOf(one), one]));
  const evaluated = (value: Value | undefined): unknown => {
    if (is(value, "template")) return value.parts.map(evaluated).join("");
    return is(value, "reference") ? byKey.get(value.target)!.exposes[value.attribute!] : value;
  };
  const texts = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(texts, (text) => expect(evaluated(setting("QUEUE", text))).toBe(text)),
    { seed: 1, numRuns: 300 },
  );
});

test("in a cycle the permission stays literal, in whatever order the resources come", () => {
  const pair = [
    queue("a-dead", { redrive_allow_policy: json({ sourceQueueArns: [queueArn("work")] }) }),
    queue("work", { redrive_policy: json({ deadLetterTargetArn: queueArn("a-dead") }) }),
  ];
  for (const resources of [pair, pair.toReversed()]) {
    const referring = linked(resources).filter(({ config }) => JSON.stringify(config).includes('"reference"'));
    expect(referring.map(({ name }) => name)).toEqual(["work"]);
  }
});

test("a project with plain references links only whole ARNs", () => {
  const variables = { A: queueArn("orders"), QUEUE: "orders" };
  const { config } = linked([queue("orders"), user(variables)], { settings: { references: "plain" } })[1]!;
  const values = member(member(config, "environment"), "variables");
  expect([shown(member(values, "A")), member(values, "QUEUE")]).toEqual(["<orders.arn>", "orders"]);
});

describe("between stacks", () => {
  const findable = ({ account, region, type, importId, service, exposes }: Resource): Findable => ({
    ...{ account, region, type, importId, service, exposes },
    query: { name: importId },
  });
  /** Two stacks, each with a queue that the other names so many times. */
  const mutual = (counts: Record<string, number>) =>
    Object.entries(counts).flatMap(([stack, count]) => {
      const other = Object.keys(counts).find((name) => name !== stack);
      const variables = Object.fromEntries(Array.from({ length: count }, (_, n) => [`V${n}`, queueArn(`${other}-q`)]));
      return [placed(queue(`${stack}-q`), stack), placed(user(variables, stack), stack)];
    });
  const choose = (resources: Placed[], rest: Partial<Project> = {}, holdsSecret = (_: string) => false) => {
    const objects = resources.filter(({ type }) => type === "aws_sqs_queue").map(findable);
    return chooseLookups(
      projectOf(resources, rest),
      { objects, settled: new Set(objects.map(listingOf)) },
      holdsSecret,
    );
  };
  const users = (...args: Parameters<typeof choose>) => choose(...args).flatMap(({ stacks }) => stacks);

  test("an environment depends on the shared stack, and otherwise the heavier direction wins", () => {
    expect(users(mutual({ prod: 1, shared: 3 }))).toEqual(["prod"]);
    expect(users(mutual({ east: 1, west: 3 }))).toEqual(["west"]);
  });

  test("a direction stays when the weights change", () => {
    expect(users(mutual({ east: 5, west: 3 }), { lookups: choose(mutual({ east: 1, west: 3 })) })).toEqual(["west"]);
  });

  test("nothing is looked up that is gone, or whose name holds a secret", () => {
    const resources = mutual({ east: 0, west: 1 });
    expect(users(resources)).toEqual(["west"]);
    expect(users(resources, { gone: [keyOf(resources[0]!)] })).toEqual([]);
    expect(users(resources, {}, (text) => text.includes("east-q"))).toEqual([]);
  });
});

test("a range derives from another only if Terraform would write it the same way", () => {
  expect(subnetArguments("2600:1f18:a:b00::/56", "2600:1f18:a:b1f::/64")).toEqual([8, 31]);
  expect(subnetArguments("2600:1f18:a::/56", "2600:1f18:a::/64")).toEqual([8, 0]);
  expect(subnetArguments("2600:1f18:a::/56", "2600:1f18:a:0::/64")).toBeUndefined();
  expect(subnetArguments("2600:1f18:a:b00::/56", "2600:1f18:a:c00::/64")).toBeUndefined();
});

test("edited code is compared with AWS through data sources and functions", () => {
  const known: Record<string, string> = {
    "data.aws_lb.edge dns_name": "Edge.example",
    "aws_vpc.main ipv6_cidr_block": "2600:1f18:a:b00::/56",
  };
  const has = (live: string, code: string) =>
    codeHas(live, code, undefined, (address, name) => known[`${address} ${name}`]);
  expect(has("dualstack.edge.example", "dualstack.${lower(data.aws_lb.edge.dns_name)}")).toBe(true);
  expect(has("2600:1f18:a:b07::/64", "${cidrsubnet(aws_vpc.main.ipv6_cidr_block, 8, 7)}")).toBe(true);
  expect(has("2600:1f18:a:b08::/64", "${cidrsubnet(aws_vpc.main.ipv6_cidr_block, 8, 7)}")).toBe(false);
  expect(has(btoa("a=Edge.example"), '${base64encode("${base64decode("YT0=")}${data.aws_lb.edge.dns_name}")}')).toBe(
    true,
  );
});
