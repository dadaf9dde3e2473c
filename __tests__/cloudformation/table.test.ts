import { defaultCatalog } from "../../src/catalog/catalog";
import { conversionOf, type Rules } from "../../src/catalog/cloudformation";
import type { Arguments } from "../../src/model/schema";
import { slug } from "../../src/model/words";
import { sampleResources } from "../../tools/cloudformation/samples";
import { publishedTypes } from "../../tools/cloudformation/spec";
import withoutCounterpart from "../../tools/cloudformation/without-counterpart.json";
import { convert, saved } from "./support";

const targets = publishedTypes().flatMap((name) =>
  (conversionOf(name)?.targets ?? []).map((one) => ({ name, ...one })),
);

test("each published type is in the table, or is listed as having no counterpart", () => {
  const listed = Object.entries(withoutCounterpart).flatMap(([service, names]) =>
    names.split(" ").map((name) => `${service}::${name}`),
  );
  expect(publishedTypes().filter((type) => !conversionOf(type))).toEqual(listed.sort());
  const idle = publishedTypes().filter((type) => {
    const conversion = conversionOf(type);
    return conversion && conversion.targets.length === 0 && !conversion.reason && !conversion.settingOf;
  });
  expect(idle).toEqual([]);
});

test("each required argument of each target has a source, at any depth", () => {
  const lacking = (schema: Arguments, rules: Rules, at: string): string[] =>
    Object.entries(schema).flatMap(([name, { required, fields, oneOf }]) => {
      const rule = rules[name];
      if (rule) return fields ? lacking(fields, rule.fields!, `${at}.${name}`) : [];
      return required || (oneOf && !oneOf.some((other) => rules[other])) ? [`${at}.${name}`] : [];
    });
  expect(targets.length).toBeGreaterThan(1000);
  expect(
    targets.flatMap(({ name, type, rules }) => lacking(defaultCatalog.schemaOf(type).arguments, rules, name)),
  ).toEqual([]);
});

test("a resource of each type gives a declaration or a finding", async () => {
  const samples = sampleResources(false);
  for (let n = 0; n < samples.length; n += 400) {
    const some = samples.slice(n, n + 400);
    const template = saved(JSON.stringify({ Resources: Object.fromEntries(some) }), "all.json");
    const { code, notConverted } = await convert(template);
    const found = new Set(notConverted.map(({ path }) => path.split(".")[1]));
    const isSeen = (id: string) => found.has(id) || code.includes(`"${slug(id, 200).slice(0, 30)}`);
    // These attach something to each item of a list, and their lists are optional.
    const mayBeEmpty =
      /^(IAMPolicy|Route53RecordSetGroup|EC2VPCEndpointServicePermissions|ElasticLoadBalancingV2TrustStoreRevocation)$/;
    expect(some.map(([id]) => id).filter((id) => !isSeen(id) && !mayBeEmpty.test(id))).toEqual([]);
  }
});

test.each([
  ["AWS::CodeCommit::Repository", "repository_name", "RepositoryName"],
  ["AWS::Cognito::UserPoolClient", "name", "ClientName"],
  ["AWS::Config::ConfigRule", "name", "ConfigRuleName"],
  ["AWS::EC2::SecurityGroup", "ingress", undefined],
  ["AWS::EC2::Instance", "user_data", undefined],
])("%s takes %s from %s", (type, argument, property) => {
  expect(conversionOf(type)!.targets[0]!.rules[argument]?.from).toBe(property);
});

test("an id of another name is not the provider's id", () => {
  expect(conversionOf("AWS::DynamoDB::GlobalTable")!.targets[0]!.attributes).not.toHaveProperty("TableId");
  expect(conversionOf("AWS::Glue::Database")!.targets[0]!.attributes!.Ref!.getter).toBe("name");
});
