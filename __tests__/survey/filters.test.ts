import { defaultCatalog } from "../../src/catalog/catalog";
import { keyOf, type Sighting } from "../../src/model/resource";
import { block, type Value } from "../../src/model/value";
import { checkFilters, parseFilter } from "../../src/survey/select/filter-syntax";
import { filterConditions, unmatchedFilters } from "../../src/survey/select/filters";

function sighting(
  type: string,
  importId: string,
  fields: Record<string, Value>,
  more: Partial<Sighting> = {},
): Sighting {
  const body = { config: block(fields), links: {} };
  return {
    account: "1",
    region: "r",
    service: "",
    catalog: defaultCatalog,
    type,
    importId,
    exposes: {},
    tags: new Map(),
    body,
    ...more,
  };
}

const web = sighting(
  "aws_security_group",
  "sg-1",
  { name: "web" },
  { tags: new Map([["Env", "prod"]]), vpcId: "vpc-1" },
);
const sightings = [
  web,
  sighting("aws_vpc_security_group_ingress_rule", "sgr-1", { from_port: 443 }, { parent: keyOf(web) }),
  sighting("aws_default_security_group", "sg-2", {}),
  sighting(
    "aws_lambda_function",
    "f",
    { tracing_config: block({ mode: "Active" }), architectures: ["arm64"] },
    { exposes: { arn: "arn:aws:lambda:f" } },
  ),
  sighting("aws_lambda_function", "g", { memory_size: 512, publish: true }),
];

test.each([
  ["security_group=sg-1", "sg-1 sgr-1 f g"],
  ["aws_security_group=sg-2:sg-3", "sg-2 f g"],
  ["Name=id;Value=sg-1", "sg-1 sgr-1"],
  ["Name=tags.Env", "sg-1 sgr-1"],
  ["Name=tags.Env;Value=Prod", ""],
  ["Name=vpc_id;Value=vpc-1", "sg-1 sgr-1"],
  ["Type=security_group_rule;Name=from_port;Value=80", "sg-1 sg-2 f g"],
  ["lambda_function='arn:aws:lambda:f'", "sg-1 sgr-1 sg-2 f"],
  ["Name=tracing_config.mode;Value=Active", "f"],
  ["Name=tracing_config.0.mode;Value=Active", "f"],
  ["Name=architectures;Value=x86_64:arm64", "f"],
  ["Name=memory_size;Value=128", "f"],
  ["Name=publish;Value=false", "f"],
])("%s leaves %j", (filter, expected) => {
  const [leaves] = filterConditions([filter], sightings);
  expect(sightings.flatMap((one) => (leaves!(one) ? [] : one.importId)).join(" ")).toBe(expected);
});

test("until the provider has read an object, only its id can rule it out", () => {
  const unread = sighting("aws_glue_job", "etl", {}, { body: undefined });
  const [byValue, byId] = filterConditions(["Name=timeout;Value=5", "glue_job=other"], [unread]);
  expect([byValue!(unread), byId!(unread)]).toEqual([undefined, "it does not match --filter"]);
});

test("a filter that matched nothing is named, although other types passed it", () => {
  expect(unmatchedFilters(["security_group=sg-9", "Name=tags.Env", "Name=tags.Team"], sightings)).toEqual([
    '--filter "security_group=sg-9" matched nothing.',
    '--filter "Name=tags.Team" matched nothing.',
  ]);
});

test("quotes protect colons and semicolons", () => {
  expect(parseFilter("Name=tags.aws:x;Value=a=b:'c:d;e'")).toMatchObject({
    path: ["tags", "aws:x"],
    values: ["a=b", "c:d;e"],
  });
});

test.each([
  ["vpc", "is not understood"],
  ["Value=a", "is not understood"],
  ["Type=vpc;Name=id;Value=a;Value=b", "is not understood"],
  ["vpc=:", "has no value"],
  ["vpc='a", "not closed"],
  ["vpc=arn:aws:ec2:::vpc/a", "around an ARN"],
  ["subnte=a", 'Did you mean "subnet"?'],
  ["Type=ec2_instance;Name=id;Value=a", "Use instance."],
  ["subnet=a", "aws_subnet is not selected"],
  ["Name=cidr_blok;Value=a", "no selected type has the attribute cidr_blok"],
  ["Name=constructor", "no selected type"],
  ["Type=security_group;Name=ingress.from_port;Value=22", "Use Type=vpc_security_group_ingress_rule."],
])("%s is an error", (filter, message) => {
  expect(() => checkFilters([filter], ["aws_vpc", "aws_security_group"])).toThrow(message);
});
