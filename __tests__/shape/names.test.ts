import type { Resource } from "../../src/model/resource";
import { map } from "../../src/model/value";
import { place } from "../../src/shape/place";
import { account, childOf, key, queue, resource, subnet, vpc } from "../support/resources";
import { tagged } from "../support/tagged";

type Placing = ReturnType<typeof place>;

const placing = (added: Resource[], before?: Placing) =>
  place(added, before?.placed ?? [], before?.stacks ?? [], () => "absent");
const addressesIn = ({ placed }: Placing, stack?: string) =>
  placed.flatMap((one) => (!stack || one.stack === stack ? one.address : [])).sort();
const named = (type: string, id: string, name?: string, rest: Partial<Resource> = {}, fields = {}) =>
  resource(type, "vpc", id, fields, { name, ...rest });
const withFields = (one: Resource, fields: Record<string, string>): Resource => ({
  ...one,
  config: { ...one.config, fields: { ...one.config.fields, ...fields } },
});

/** One environment of a shop. `word` is how its names spell it. */
function shop(environment: string, word: string, net: number, more: Resource[] = []): Resource[] {
  const vpcId = `vpc-${net}`;
  const stamp = `202601011200001234000000${net}`;
  const group = named("aws_security_group", `sg-${net}`, `shop-${word}-db-${stamp}`, { vpcId });
  const subnets = ["a", "b"].map((zone, n) =>
    withFields(subnet(`subnet-${net}${zone}`, vpcId, `shop-${word}-private-us-east-1${zone}`), {
      cidr_block: `10.${net}.${n}.0/24`,
    }),
  );
  return [
    vpc(vpcId, `shop-${word}`),
    ...subnets,
    named("aws_internet_gateway", `igw-${net}`, undefined, { suffix: vpcId }),
    group,
    childOf(
      group,
      named("aws_vpc_security_group_ingress_rule", `r${net}`, undefined, { suffix: `ssh from 10.${net}.1.0/24` }),
    ),
    ...["orders", "orders-dead", "billing", "billing-dead"].map((name) => queue(`shop-${word}-${name}`)),
    named("aws_s3_bucket", `b${net}`, `shop-uploads-${word}-${account}-use1`),
    ...more,
  ].map((one) => tagged(one, { Environment: environment }));
}

const network = ["db", "db_ssh_from_private_b", "internet_gateway", "private_a", "private_b", "uploads", "vpc"];
const queues = ["billing", "billing_dead", "orders", "orders_dead"];
const plain = [...network, ...queues].sort();

test("twins are named alike, whether environments or accounts divide them, and so is a later one", () => {
  const first = placing([...shop("production", "prod", 10), ...shop("staging", "stg", 20)]);
  expect([addressesIn(first, "production"), addressesIn(first, "staging")]).toEqual([plain, plain]);
  expect(addressesIn(placing(shop("dev", "dev", 30), first))).toEqual(plain);

  const elsewhere = shop("staging", "staging", 20).map((one) => ({
    ...one,
    account: "444455556666",
    name: one.name?.replace(account, "444455556666"),
    parent: one.parent?.replace(account, "444455556666"),
  }));
  const byAccount = placing([...shop("prod", "prod", 10), ...elsewhere]);
  expect(byAccount.stacks.map(({ name }) => addressesIn(byAccount, name))).toEqual([plain, plain]);
});

test("a namesake in only one twin leaves the twins alike, and the siblings too", () => {
  const extra = [
    named("aws_sns_topic", "topic", "shop-prod-orders"),
    vpc("vpc-9", "shop-prod-legacy"),
    named("aws_security_group", "sg-9", "shop-prod-db", { vpcId: "vpc-9" }),
  ];
  const found = placing([...shop("prod", "prod", 10, extra), ...shop("staging", "staging", 20)]);
  const common = [...network, ...queues.map((one) => `${one}_queue`)].sort();
  expect(addressesIn(found, "staging")).toEqual(common);
  expect(addressesIn(found, "prod")).toEqual([...common, "orders_topic", "legacy", "db_legacy"].sort());
});

test("a name keeps its words, and loses what a machine made up", () => {
  const names = {
    ScaleUpPolicy: "scaleUpPolicy",
    TableOfBooks: "tableOfBooks",
    AccountIdDestination: "accountIdDestination",
    web20261229132638125800000016: "web",
    "terraform-20261229132638125800000016": "queue",
    "jobs-3f2b8c1e-7a4d-4e9b-8c55-0d1e2f3a4b5c": "jobs",
    "Api-HandlerRole1A2B3C4D-1X9Y8Z7W6V5U4": "apiHandlerRole",
    "flow-vpc-0a1b2c3d4e5f60718": "flow",
    "export-2026-01-05T10-30-00Z": "exportQueue",
    "launch-1767225600000": "launch",
    route53tos3sync: "route53tos3sync",
    "postgres16-9f86d081": "postgres16",
    row: "rowQueue",
    key: "keyQueue",
    account: "accountQueue",
    region: "regionQueue",
    scope: "scopeQueue",
    props: "propsQueue",
  };
  const { placed } = placing(Object.keys(names).map((name) => queue(name)));
  expect(Object.fromEntries(placed.map(({ name, variable }) => [name, variable]))).toEqual(names);
});

test("namesakes are told apart by what differs, and numbered only if nothing does", () => {
  const inZone = (id: string, zone: string, range: string) =>
    withFields(subnet(id, "vpc-1"), { availability_zone: `us-east-1${zone}`, cidr_block: range });
  const targets = (id: string, port: number) => named("aws_lb_target_group", id, "web", {}, { port });
  const long = "a-name-that-goes-on-for-much-longer-than-any-address-should";
  const { placed } = placing([
    inZone("subnet-0000000000000000a", "a", "10.0.1.0/24"),
    inZone("subnet-0000000000000000b", "b", "10.0.2.0/24"),
    inZone("subnet-0000000000000000c", "b", "10.0.3.0/24"),
    targets("t1", 80),
    targets("t2", 443),
    ...["Backups", "Exports"].map((description) => ({ ...key(description, { description }), name: "data" })),
    ...["east", "west"].map((end) => queue(`${long}-${end}`)),
    ...["0123456789abcdef", "fedcba9876543210"].map((hash) => queue(`same-${hash}`)),
  ]);
  expect(placed.map(({ address }) => address).sort()).toEqual([
    "a_name_that_goes_on_for_any_address_should_east",
    "a_name_that_goes_on_for_any_address_should_west",
    "data_backups",
    "data_exports",
    "same",
    "same_2",
    "subnet_a",
    "subnet_b_10_0_2_0_24",
    "subnet_b_10_0_3_0_24",
    "web_443",
    "web_80",
  ]);
});

test("a value that may be a secret never tells namesakes apart, nor does a copy of it", () => {
  const secrets = ["hunterx", "huntery"];
  const { placed } = placing(
    secrets.flatMap((secret) => [
      named(
        "aws_sns_topic_subscription",
        `s-${secret.at(-1)}0000000`,
        "hook",
        {},
        { endpoint: `https://a.io/?key=${secret}` },
      ),
      { ...key(`k-${secret.at(-1)}0000000`, { description: `Opens with ${secret}` }), name: "data" },
      named("aws_vpc", `v-${secret.at(-1)}0000000`, "net", {}, { tags: map([["Note", secret]]) }),
    ]),
  );
  expect(new Set(placed.map(({ address }) => address)).size).toBe(6);
  expect(placed.map(({ address, variable }) => address + variable).join()).not.toMatch(/hunter/i);
});
