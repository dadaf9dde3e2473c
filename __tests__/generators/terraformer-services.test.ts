import { generatorIndex } from "../../generators/index.generated";
import { replacements, retiredServices, terraformerServices } from "../../generators/terraformer/services";
import { providerTypes, schemaOf } from "../../src/catalog/catalog";
import { selectedEntries } from "../../src/survey/generators";

const current = [...terraformerServices].filter(([name]) => !retiredServices.has(name));
const selected = (resources: string[], excludes?: string[]) =>
  selectedEntries({ resources, excludes }).map(({ type }) => type);

test("the provider still has 242 of terraformer's 250 types, and the rest are of retired services", () => {
  const known = new Set(providerTypes());
  const all = new Set([...terraformerServices.values()].flat());
  expect([terraformerServices.size, all.size]).toEqual([90, 250]);
  expect([...all].filter((type) => !known.has(type))).toEqual(terraformerServices.get("opsworks"));
  expect(new Set(current.flatMap(([, types]) => types)).size).toBe(242);
});

test.each(current)("%s selects each of its types, or what replaces it", (name, types) => {
  const replacedBy = (type: string) => replacements.find((one) => one.service === name && one.type === type)?.by;
  expect(selected([name])).toEqual(expect.arrayContaining(types.flatMap((type) => replacedBy(type) ?? type)));
});

test("no type that the provider cannot import is left to it", () => {
  expect(generatorIndex.filter(({ type, kind }) => kind === "listing" && !schemaOf(type).importable)).toEqual([]);
});

test("each WAFv2 name selects its own scope", async () => {
  const scopes = async (name: string) => {
    const generators = await Promise.all(selectedEntries({ resources: [name] }).map((entry) => entry.load()));
    return new Set(generators.filter(({ parents }) => !parents).map(({ scope }) => scope));
  };
  expect(await scopes("wafv2_cloudfront")).toEqual(new Set(["global"]));
  expect(await scopes("wafv2_regional")).toEqual(new Set([undefined]));
});

test("api_gatewayv2 takes no REST stage", () => {
  expect(selected(["api_gatewayv2"])).not.toContain("aws_api_gateway_stage");
});

test("excluding docdb leaves RDS its subnet groups", () => {
  expect(selected(["docdb"])).toContain("aws_db_subnet_group");
  expect(selected(["*"], ["docdb"])).toContain("aws_db_subnet_group");
  expect(selected(["*"], ["docdb"])).not.toContain("aws_docdb_cluster");
});

test("opsworks is refused with the reason, but may be excluded", () => {
  expect(() => selected(["vpc", "opsworks"])).toThrow(/AWS closed OpsWorks.*Remove it from --resources/);
  expect(selected(["*"], ["opsworks"])).toEqual(selected(["*"]));
});

test("a run that names nothing selects no type that needs Terraform", () => {
  expect(selectedEntries({}).filter(({ kind }) => kind === "listing")).toEqual([]);
});
