import { join } from "node:path";
import { buildSync } from "esbuild";
import { counterparts } from "../../generators/cloudformation/types";
import { filters, parsePlaceholder, placeholder } from "../../generators/kit/listed/template";
import { topics } from "../../generators/layout";
import { entriesOf } from "../../generators/tables/facts";
import { typeHooks } from "../../generators/tables/hooks.generated";
import { services } from "../../generators/tables/services.generated";
import { typeFacts } from "../../generators/tables/types.generated";
import { defaultCatalog } from "../../src/catalog/catalog";
import { mergedFacts } from "../../tools/generator-facts";
import { generatorsFolder } from "../../tools/generator-records";

const known = defaultCatalog.types;

test("facts name only types that the provider has, unless they say why the type is dropped", () => {
  const named = Object.entries(typeFacts).flatMap(([type, facts]) => [
    ...(facts.dropped ? [] : [type]),
    ...(facts.sameAs ?? []),
    ...(facts.alsoManagedBy ?? []),
    ...(facts.replaced?.by ?? []),
    ...(facts.stateTypes ?? []).map((one) => one.type),
    ...Object.values(facts.inlineSettings ?? {}).map((one) => (typeof one === "string" ? one : one.type)),
  ]);
  expect([...named, ...Object.keys(typeHooks)].filter((type) => !known.has(type))).toEqual([]);
});

test("a state's id is made of the type's own attributes, through filters that exist", () => {
  const problems = entriesOf("stateId").flatMap(([type, templates]) => {
    const schema = defaultCatalog.schemaOf(type);
    return [...[templates].flat().join().matchAll(placeholder)].flatMap(([, inside]) => {
      const { fields, steps } = parsePlaceholder(inside!);
      return [
        ...fields.filter((name) => name !== "id" && !schema.arguments[name] && !schema.getters[name]),
        ...steps.map(({ name }) => name).filter((name) => !filters[name]),
      ].map((name) => `${type}: ${name}`);
    });
  });
  expect(problems).toEqual([]);
});

test("no record hides another's CloudFormation type or kind of ARN", () => {
  const hidden = entriesOf("cloudFormation").filter(([type, all]) =>
    [all].flat().some((one) => !counterparts.get(typeof one === "string" ? one : one.type)?.includes(type)),
  );
  expect(hidden).toEqual([]);
  const kinds = entriesOf("arn").flatMap(([, { kind, id }]) => (id ? kind : []));
  expect(kinds).toEqual([...new Set(kinds)]);
});

test("each service's topic exists", () => {
  const named = services.flatMap((service) => Object.keys(service.topics ?? {}));
  expect(topics.flatMap((topic) => topic.services).sort()).toEqual(named.sort());
});

test("two records of a type add up, and may not disagree", () => {
  const row = { type: "aws_vpc", service: "vpc", sameAs: ["a"], holdsData: true as const };
  expect(mergedFacts([row, { type: "aws_vpc", sameAs: ["a", "b"], holdsData: true, note: "N" }])).toEqual(
    new Map([["aws_vpc", { sameAs: ["a", "b"], holdsData: true, note: "N" }]]),
  );
  expect(() => mergedFacts(["A", "B"].map((note) => ({ type: "aws_vpc", note })))).toThrow(/aws_vpc disagree on note/);
});

test("the tables load no SDK client", () => {
  const { metafile } = buildSync({
    absWorkingDir: generatorsFolder,
    entryPoints: ["types", "hooks", "services"].map((name) => join("tables", `${name}.generated.ts`)),
    outdir: "unwritten",
    bundle: true,
    format: "esm",
    packages: "external",
    metafile: true,
    write: false,
  });
  const loaded = new Set(["types", "hooks", "services"].map((name) => `tables/${name}.generated.ts`));
  for (const path of loaded) {
    for (const one of metafile.inputs[path]?.imports ?? []) if (one.kind !== "dynamic-import") loaded.add(one.path);
  }
  expect(loaded).toContain("vpc/hooks.ts");
  expect([...loaded].filter((path) => path.startsWith("@aws-sdk/"))).toEqual([]);
});
