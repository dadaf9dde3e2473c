import { generatorIndex } from "../../generators/index.generated";
import { replacements, retiredServices, terraformerServices } from "../../generators/terraformer/services";
import { defaultCatalog } from "../../src/catalog/catalog";
import { selectionOf } from "../../src/commands/options";
import { selectedEntries } from "../../src/survey/generators";

const current = [...terraformerServices].filter(([name]) => !retiredServices.has(name));
const selected = (resources: string[], excludes?: string[]) =>
  selectedEntries({ resources, excludes }).map(({ type }) => type);

test("the provider still has 242 of terraformer's 250 types, and the rest are of retired services", () => {
  const known = defaultCatalog.types;
  const all = new Set([...terraformerServices.values()].flat());
  expect([terraformerServices.size, all.size]).toEqual([90, 250]);
  expect([...all].filter((type) => !known.has(type))).toEqual(terraformerServices.get("opsworks"));
  expect(new Set(current.flatMap(([, types]) => types)).size).toBe(240);
});

test.each(current)("%s selects each of its types, or what replaces it", (name, types) => {
  const replacedBy = (type: string) => replacements.find((one) => one.service === name && one.type === type)?.by;
  expect(selected([name])).toEqual(expect.arrayContaining(types.flatMap((type) => replacedBy(type) ?? type)));
});

test("no type that the provider cannot import is left to it", () => {
  expect(
    generatorIndex.filter(({ type, kind }) => kind === "listing" && !defaultCatalog.schemaOf(type).importable),
  ).toEqual([]);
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

test.each([
  ["opsworks", "OpsWorks"],
  ["qldb", "QLDB"],
  ["aws_qldb_ledger", "QLDB"],
  ["media_store", "MediaStore"],
])("%s is refused with the reason, but may be excluded, and selects nothing if it was stored", (name, service) => {
  expect(() => selectionOf({ resources: ["vpc", name] })).toThrow(
    new RegExp(`AWS closed ${service}.*Remove it from --resources`),
  );
  expect(selected(["*"], [name])).toEqual(selected(["*"]));
  const stored = (...resources: string[]) => selectedEntries(selectionOf({ resources }, { isStored: true }));
  expect(stored("sqs", name)).toEqual(stored("sqs"));
  expect(stored(name)).toEqual([]);
});

test("--id still takes a closed service's type", () => {
  const ids = ["aws_qldb_ledger=payments"];
  expect(selectionOf({ ids })).toEqual({ ids });
});

test("a run that names nothing selects every type, and with --types full none that needs Terraform", () => {
  expect(selectedEntries({})).toEqual(generatorIndex);
  const kinds = selectedEntries({ types: "full" }).map(({ kind }) => kind);
  expect(new Set(kinds)).toEqual(new Set(["full", "unimportable"]));
});
