import fc from "fast-check";
import { groupBy } from "../../generators/kit/aws";
import type { Resource } from "../../src/model/resource";
import { stackNameSchema, type Selection, type Settings } from "../../src/model/selection";
import { stateLocation } from "../../src/model/state-location";
import { camelCase, isUsableVariable } from "../../src/model/words";
import { place } from "../../src/shape/place";
import {
  account,
  childOf,
  json,
  key,
  keyArn,
  queue,
  queueArn,
  resource,
  stack,
  subnet,
  vpc,
} from "../support/resources";
import { awkwardText } from "../support/text";
import { tagged } from "../support/tagged";

type Placing = ReturnType<typeof place>;

function placing(added: Resource[], settings: Settings = {}, before?: Placing, selections: Selection[] = []): Placing {
  const [existing, stored] = [before?.placed ?? [], before?.stacks ?? []];
  return place(added, existing, stored, () => "absent", undefined, { settings, selections });
}

const contents = ({ placed }: Placing) =>
  Object.fromEntries(
    [...groupBy(placed, (one) => one.stack)].map(([name, members]) => [
      name,
      members.map((one) => one.importId).sort(),
    ]),
  );
const inProd = (one: Resource) => tagged(one, { Environment: "prod" });
const inStaging = (one: Resource) => tagged(one, { Environment: "staging" });
const twins = [inProd(queue("p")), inStaging(queue("s"))];
const global = (type: string, id: string, rest: Partial<Resource> = {}, fields = {}) =>
  resource(type, type.split("_")[1]!, id, fields, { region: "global", ...rest });

test("what has no tag follows what it belongs to", () => {
  const zone = global("aws_route53_zone", "zone");
  const record = (id: string, fields = {}) =>
    childOf(zone, global("aws_route53_record", id, { links: { name: ["aws_lb"] } }, fields));
  const alias = (id: string) =>
    resource("aws_kms_alias", "kms", `alias/${id}`, { target_key_id: keyArn(id) }, { name: id });
  const role = inProd(global("aws_iam_role", "role"));
  const all = [
    tagged(queue("a", { kms_master_key_id: keyArn("both") }), { ENV: "Production" }),
    tagged(queue("b", { kms_master_key_id: keyArn("both") }), { stage: "staging" }),
    inProd(queue("c", { kms_master_key_id: keyArn("one") })),
    inStaging(queue("d", { kms_master_key_id: keyArn("pinned") })),
    ...["both", "one", "own"].map(alias),
    key("both"),
    key("one"),
    inStaging(key("own")),
    tagged(key("pinned"), { Environment: "Common" }),
    tagged(queue("etl"), { Stage: "ingest" }),
    queue("mentions", { policy: json({ Resource: queueArn("d") }) }),
    queue("prod-audit"),
    queue("non-prod-audit"),
    inProd(resource("aws_lb", "alb", "lb", {}, { exposes: { dns_name: "lb.example" } })),
    zone,
    record("www", { name: "lb.example" }),
    record("mx"),
    childOf(zone, global("aws_route53_record", "preview", { name: "staging.shop.example cname" })),
    role,
    childOf(role, global("aws_iam_role_policy", "inline")),
    inProd(vpc("vpc-1")),
    subnet("subnet-1", "vpc-1"),
  ];
  const prod = [
    "alias/one",
    "inline",
    "lb",
    "one",
    "role",
    "subnet-1",
    "url/a",
    "url/c",
    "url/prod-audit",
    "vpc-1",
    "www",
  ];
  expect(contents(placing(all))).toEqual({
    prod,
    staging: ["alias/own", "own", "preview", "url/b", "url/d", "url/mentions"],
    shared: ["alias/both", "both", "mx", "pinned", "url/etl", "url/non-prod-audit", "zone"],
  });
  expect(Object.keys(contents(placing(all, { stacks: "region" }))).sort()).toEqual([`${account}-global`, stack]);
});

test("an account stays by region unless its tags divide it", () => {
  const many = Array.from({ length: 30 }, (_, n) => queue(`q${n}`));
  expect(Object.keys(contents(placing([twins[0]!, queue("q")])))).toEqual([stack]);
  expect(Object.keys(contents(placing([...twins, ...many])))).toEqual([stack]);
  expect(contents(placing([twins[0]!], {}, undefined, [{ tags: ["Environment=prod"] }]))).toEqual({ prod: ["url/p"] });
  expect(contents(placing([tagged(queue("a"), { team: "Pay & Co" }), ...twins], { stacks: "tag:Team" }))).toEqual({
    "pay-co": ["url/a"],
    shared: ["url/p", "url/s"],
  });
});

test("a name has the account or the region only where it needs one", () => {
  const at = (region: string, one: Resource) => ({ ...one, region });
  const found = placing([
    ...["a", "b"].map((name) => at("eu-west-1", inProd(queue(name)))),
    inProd(global("aws_iam_role", "role")),
    inProd(queue("certificate")),
    inProd(global("aws_ecrpublic_repository", "public")),
    at("eu-west-1", inProd(queue("c"))),
    at("eu-west-1", inStaging(queue("d"))),
    inStaging(global("aws_cur_report_definition", "report")),
    ...["eu-west-1", "eu-west-2"].map((region) => at(region, tagged(queue(region), { Env: "dev" }))),
    queue("e"),
    ...[queue("f"), tagged(queue("g"), { Env: "qa" }), tagged(queue("h"), { Env: "uat" })].map((one) => ({
      ...one,
      account: "444455556666",
    })),
  ]);
  expect(contents(found)).toEqual({
    prod: ["role", "url/a", "url/b", "url/c"],
    "prod-us-east-1": ["public", "url/certificate"],
    staging: ["url/d"],
    "staging-global": ["report"],
    "dev-eu-west-1": ["url/eu-west-1"],
    "dev-eu-west-2": ["url/eu-west-2"],
    [`shared-${account}`]: ["url/e"],
    "shared-444455556666": ["url/f"],
    qa: ["url/g"],
    uat: ["url/h"],
  });
  const keys = [found.stacks.find(({ name }) => name === "prod")!, { name: stack, account, region: "us-east-1" }].map(
    (one) => stateLocation(one, { backend: "s3://state/infra" }),
  );
  expect(keys).toMatchObject([{ key: `infra/${account}-eu-west-1/prod.tfstate` }, { key: `infra/${stack}.tfstate` }]);
});

test("any tag value gives a safe name of its own", () => {
  const value = fc.oneof(
    awkwardText,
    fc.string(),
    fc.constantFrom("../x", "CON", "nul", "default", "1", "本番", "検証", "a-1", "a1", "prod-2", "x".repeat(200), "🚀"),
  );
  fc.assert(
    fc.property(fc.array(value, { maxLength: 12 }), (values) => {
      const all = values.map((Env, n) => tagged(queue(`q${n}`), { Env }));
      const names = placing(all, { stacks: "tag:Env" }).stacks.map(({ name }) => name);
      for (const name of names) {
        expect(stackNameSchema.parse(name)).toBe(name);
        expect(isUsableVariable(camelCase(name))).toBe(true);
      }
      expect(new Set(names.map((name) => camelCase(name).toLowerCase())).size).toBe(names.length);
    }),
    { seed: 5, numRuns: 100 },
  );
  const foreign = ["本番", "検証"].map((Env) => tagged(queue(Env), { Env }));
  expect(placing(foreign).stacks).toHaveLength(2);
});

test("a later import keeps to the project's stacks, and adds one for a new environment", () => {
  const later = [
    tagged(queue("a"), { env: "PRODUCTION" }),
    tagged(queue("b"), { Environment: "dev" }),
    childOf(twins[1]!, resource("aws_sqs_queue_policy", "sqs", "policy", {})),
    { ...inProd(queue("far")), region: "eu-west-1" },
    inProd(global("aws_iam_role", "role")),
    queue("c"),
  ];
  const { prod, "prod-eu-west-1": far, ...rest } = contents(placing(later, {}, placing(twins)));
  expect([prod, far]).toEqual([["role", "url/a"], ["url/far"]]);
  expect(rest).toEqual({ dev: ["url/b"], staging: ["policy"], shared: ["url/c"] });
  expect(contents(placing(twins, {}, placing([queue("old")])))).toEqual({ [stack]: ["url/p", "url/s"] });
});

test("a stack that the user wrote keeps its name", () => {
  const { stacks } = place(twins, [], [], (path) => (path === "stacks/prod/stack.ts" ? "foreign" : "absent"));
  expect(stacks.map(({ name }) => name)).toEqual(["prod-us-east-1", "staging"]);
});

test("an environment that is too large is split, and takes no other environment's name", () => {
  const many = Array.from({ length: 1100 }, (_, n) => inProd(queue(`q${n}`)));
  const found = contents(placing([...many, inProd(key("k")), tagged(queue("x"), { Env: "prod-messaging" })]));
  expect(Object.fromEntries(Object.entries(found).map(([name, { length }]) => [name, length]))).toEqual({
    prod: 1,
    "prod-messaging": 1,
    "prod-messaging-2": 1000,
    "prod-messaging-3": 100,
  });
});

test("the config file places a resource with its children", () => {
  const policy = childOf(twins[0]!, resource("aws_sqs_queue_policy", "sqs", "url/p", {}));
  const all = [...twins, policy, queue("a"), inProd(queue("b")), global("aws_iam_role", "role")];
  const placements = { "url/p": "data", "aws_sqs_queue=url/a": "staging", role: "data" };
  const first = placing(all, { placements });
  expect(contents(first)).toEqual({ data: ["role", "url/p", "url/p"], staging: ["url/a", "url/s"], prod: ["url/b"] });
  expect(contents(placing([queue("c")], { placements }, first))).toEqual({ shared: ["url/c"] });
  const far = { ...queue("far"), region: "eu-west-1" };
  expect(() => placing([far], { placements: { "url/far": "data" } }, first)).toThrow(
    /cannot manage aws_sqs_queue url\/far/,
  );
});
