import { tagFilter } from "../../src/model/ignored-tags";
import { jsonDocument } from "../../src/model/json-document";
import { notesOf } from "../../src/model/omission";
import { block, fromPlain, type Value } from "../../src/model/value";
import { normalise } from "../../src/shape/normalise";
import { resource } from "../support/resources";

function normalised(type: string, fields: Record<string, Value>, ignoreTags?: string[]) {
  const result = normalise(resource(type, "any", "id", fields), tagFilter({ ignoreTags }));
  return "kind" in result
    ? result
    : { fields: result.config.fields, ignore: result.ignore, notes: result.omissions && notesOf(result) };
}

test("a default goes only if leaving it out gives the live value", () => {
  const fields = { name: "q", visibility_timeout_seconds: 30, max_message_size: 1048576, fifo_queue: false };
  expect(normalised("aws_sqs_queue", fields)).toEqual({ fields: { name: "q", max_message_size: 1048576 } });
  expect(normalised("aws_security_group", { name: "g", description: "" })).toEqual({
    fields: { name: "g", description: "" },
  });
});

test("empty values and placeholders that the provider rejects go without a word", () => {
  const fields = {
    target_type: "lambda",
    protocol: "",
    port: 0,
    tags: fromPlain({}),
    health_check: block({ protocol: "", path: "" }),
  };
  expect(normalised("aws_lb_target_group", fields)).toEqual({ fields: { target_type: "lambda" } });
});

test("a kept value stays although it is empty", () => {
  const fields = { vpc_id: "v", route: { kind: "kept", value: [] } } as const;
  expect(normalised("aws_route_table", fields as never)).toEqual({ fields: { vpc_id: "v", route: [] } });
});

test("the earlier side of a conflict wins", () => {
  const fields = { vpc_id: "v", availability_zone: "us-east-1a", availability_zone_id: "use1-az1" };
  expect(normalised("aws_subnet", fields)).toEqual({ fields: { vpc_id: "v", availability_zone: "us-east-1a" } });
});

test("an enum value newer than the provider is left out, ignored and noted", () => {
  expect(normalised("aws_network_interface", { subnet_id: "s", interface_type: "quantum" })).toEqual({
    fields: { subnet_id: "s" },
    ignore: { interface_type: expect.any(String) },
    notes: ['interface_type is left out: the provider does not accept "quantum".'],
  });
});

test("a block that needs a rejected value goes whole, and only that block is ignored", () => {
  const result = normalised("aws_lb_target_group", {
    port: 80,
    stickiness: block({ type: "telepathy", cookie_duration: 5 }),
  });
  expect(result).toMatchObject({ fields: { port: 80 }, ignore: { stickiness: expect.any(String) } });
});

test("a resource that needs a rejected or absent value is not written", () => {
  expect(normalised("aws_route53_record", { zone_id: "Z", name: "a", type: "NEW" })).toEqual({
    kind: "unsupported",
    reason: 'type: the provider does not accept "NEW"',
  });
  expect(normalised("aws_subnet", {})).toEqual({ kind: "failed", reason: expect.stringContaining("vpc_id") });
});

test("a text that breaks a rule is left out and ignored, and the note does not quote it", () => {
  expect(
    normalised("aws_lambda_permission", {
      action: "lambda:x",
      function_name: "f",
      principal: "p",
      source_arn: "hunter2",
    }),
  ).toEqual({
    fields: { action: "lambda:x", function_name: "f", principal: "p" },
    ignore: { source_arn: expect.any(String) },
    notes: ["source_arn is left out: the provider takes only an ARN."],
  });
});

test.each([
  ["192.168.0.1/31", "192.168.0.0/31"],
  ["2001:DB8::1/64", "2001:db8::/64"],
  ["2001:DB8:0::/64", undefined],
])("the block %s is respelt as %s", (given, respelt) => {
  const name = given.includes(":") ? "cidr_ipv6" : "cidr_ipv4";
  const rule = { security_group_id: "sg-1", ip_protocol: "-1" };
  expect(normalised("aws_vpc_security_group_egress_rule", { ...rule, [name]: given })).toMatchObject({
    fields: { ...rule, [name]: respelt ?? given },
    ignore: respelt && { [name]: expect.any(String) },
  });
});

test("a list that is too long goes whole, and an argument goes if its companion is not there", () => {
  const layers = [1, 2, 3, 4, 5, 6].map((n) => `arn:aws:lambda:us-east-1:111122223333:layer:l:${n}`);
  const fields = { function_name: "f", role: "arn:aws:iam::111122223333:role/r", image_uri: "i" };
  expect(normalised("aws_lambda_function", { ...fields, layers })).toMatchObject({
    fields,
    notes: ["layers is left out: the provider takes at most 5."],
  });
  expect(normalised("aws_kms_key", { rotation_period_in_days: 100 })).toMatchObject({
    ignore: { rotation_period_in_days: expect.any(String) },
  });
});

test("reserved, injected and listed tags go, and the rest keep their keys and empty values", () => {
  const tags = fromPlain({
    "aws:x": "1",
    AmazonFSx: "1",
    "elasticbeanstalk:x": "1",
    "scan:at": "1",
    b: "",
    "A.b/C": "1",
  });
  expect(normalised("aws_vpc", { tags }, ["scan:*"])).toEqual({ fields: { tags: fromPlain({ "A.b/C": "1", b: "" }) } });
  const tag = (key: string) => block({ key, value: "", propagate_at_launch: true });
  expect(
    normalised("aws_autoscaling_group", {
      min_size: 0,
      max_size: 1,
      launch_configuration: "c",
      tag: [tag("AmazonECSManaged"), tag("Team")],
    }),
  ).toEqual({
    fields: { min_size: 0, max_size: 1, launch_configuration: "c", tag: [tag("Team")] },
  });
});

test("sets are sorted and lists keep their order", () => {
  const fields = { subnet_id: "s", security_groups: ["sg-b", "sg-a"], private_ip_list: ["10.0.0.9", "10.0.0.1"] };
  expect(normalised("aws_network_interface", fields)).toEqual({
    fields: { ...fields, security_groups: ["sg-a", "sg-b"] },
  });
});

test.each([
  ['{"a": 12345678901234567890}', false],
  ['{"a":  1}', true],
  ["not json", false],
  [`${"[".repeat(100)}${"]".repeat(100)}`, false],
])("JSON that would not come back the same stays text: %#", (text, exact) => {
  expect(jsonDocument(text, exact)).toBe(text);
});
