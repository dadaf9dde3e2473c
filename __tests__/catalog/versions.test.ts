import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generatorIndex } from "../../generators/index.generated";
import { catalogFor, defaultCatalog, newestCatalog, providerVersions } from "../../src/catalog/catalog";
import { frameworkOf } from "../../src/code/packages";
import { argumentAt, type Arguments } from "../../src/model/schema";
import { bodyOf } from "../../src/survey/provider/describe-state";

const root = join(__dirname, "../..");
const newest = newestCatalog();
const fullTypes = generatorIndex.filter(({ kind }) => kind === "full").map(({ type }) => type);

/** The arguments that `later` has and `earlier` lacks, as paths of the bindings' names. */
function added(earlier: Arguments | undefined, later: Arguments | undefined, path: string): string[] {
  return Object.entries(later ?? {}).flatMap(([name, { prop, fields }]) => [
    ...(earlier?.[name] ? [] : [`${path}.${prop}`]),
    ...added(earlier?.[name]?.fields, fields, `${path}.${prop}`),
  ]);
}
const argumentsIn = (catalog, type) => catalog.schemaOf(type).arguments;

test("a later catalog has its own types, its changes, and the earlier one's for the rest", () => {
  const later = catalogFor("6.46.0")!;
  expect(providerVersions().slice(0, 2)).toEqual(["6.25.0", "6.46.0"]);
  expect(catalogFor("6.30.0")).toBeUndefined();
  expect([defaultCatalog, later].map(({ types }) => types.has("aws_sesv2_tenant"))).toEqual([false, true]);
  expect(argumentAt({ type: "aws_eks_node_group", catalog: later }, "update_config.update_strategy")?.enum).toEqual([
    "DEFAULT",
    "MINIMAL",
  ]);
  expect(later.schemaOf("aws_sqs_queue_policy")).toBe(defaultCatalog.schemaOf("aws_sqs_queue_policy"));
  expect([...later.types].filter((type) => !later.schemaOf(type).className)).toEqual([]);
});

test("the newest catalog has the names of the bindings that a project installs", () => {
  const index = JSON.parse(readFileSync(join(root, "catalog/aws", newest.providerVersion, "_index.json"), "utf8"));
  expect(index.bindings).toBe(frameworkOf({ target: "cdktn" }, newest).dependencies["@cdktn/provider-aws"]);
});

test("the newest provider still has every type and argument that a full generator writes", () => {
  expect([...defaultCatalog.types].filter((type) => !newest.types.has(type))).toEqual([]);
  expect(
    fullTypes.flatMap((type) => added(argumentsIn(newest, type), argumentsIn(defaultCatalog, type), type)),
  ).toEqual([]);
});

test("each argument that a later provider adds to a full type is named in a generator that uses later()", () => {
  const folder = join(root, "generators");
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => readFileSync(join(folder, path), "utf8"))
    .filter((source) => source.includes("...later("));
  const keys = new Set(sources.join("").match(/\w+(?=:| \}\))/g));
  const paths = fullTypes.flatMap((type) => added(argumentsIn(defaultCatalog, type), argumentsIn(newest, type), type));
  expect(paths.length).toBeGreaterThan(0);
  const waived = new Set(sources.join("").match(/(?<=later\(\{ )\w+(?=: waive)/g));
  const written = paths.filter((path) => !path.split(".").some((prop) => waived.has(prop)));
  expect(written.filter((path) => !keys.has(path.split(".").at(-1)!))).toEqual([]);
});

test("each class keeps its name, which an upgrade and a converted template count on", () => {
  const names = (catalog) =>
    [...defaultCatalog.types].map((type) => catalog.schemaOf(type)).map((one) => `${one.module} ${one.className}`);
  expect(names(newest)).toEqual(names(defaultCatalog));
});

test("what an older provider's reading lacks is ignored, and what a reading has as unset is not", () => {
  const ignored = (catalog, state) => Object.keys(bodyOf({ type: "aws_launch_template", catalog }, state).ignore ?? {});
  const older = { name: "web", cpu_options: [{ core_count: 2 }] };
  const unset = {
    network_performance_options: [],
    secondary_interfaces: [],
    cpu_options: [{ nested_virtualization: "" }],
  };
  expect(ignored(newest, older).sort()).toEqual([
    "cpu_options[0].nested_virtualization",
    "network_performance_options",
    "secondary_interfaces",
  ]);
  expect(ignored(newest, { ...older, ...unset })).toEqual([]);
  expect(ignored(defaultCatalog, older)).toEqual([]);
});
