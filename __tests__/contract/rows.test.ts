import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generatorIndex, unlistedTypes } from "../../generators/index.generated";
import { defineListed, type Generator } from "../../generators/kit";
import { readsOf } from "../../generators/kit/listed/define";
import { partitionRegions } from "../../generators/regions";
import { defaultCatalog } from "../../src/catalog/catalog";
import { loadRecords } from "../../tools/generator-records";
import { minedFolder, minedText } from "../../tools/services/mine";
import { pagingProblems } from "./row-paging";
import { shapeProblems } from "./row-shapes";

const services = (process.env.REIMPORT_TEST_LISTED ?? "all").split(",");
const isChosen = ({ service }: { service: string }) => services.includes("all") || services.includes(service);
const generators = loadRecords().generators.map(({ record }) => record);
const rows = generators.flatMap(({ row }) => row ?? []);
const chosen = generators.filter((generator) => generator.row && isChosen(generator));
const known = defaultCatalog.types;

function catalogProblems({ type, parents, row }: Generator): string[] {
  if (!known.has(type)) return ["the provider has no such type"];
  const { exposes = {}, sameAs = [], where, scope, regions = [] } = row!;
  const { importable, getters } = defaultCatalog.schemaOf(type);
  const attributes = Object.keys(exposes).flatMap((key) => key.match(/(?<=\{)\w+/g) ?? key);
  const sharers = Object.keys(where ?? {});
  return [
    !importable && "the provider cannot import it",
    generators.filter((other) => other.type === type).length > 1 && "it has two records",
    scope && parents && "a child follows its parent, so it takes no scope",
    ...attributes.map((name) => name !== "id" && !getters[name] && `it has no attribute ${name} to expose`),
    ...regions.map((name) => !Object.values(partitionRegions).flat().includes(name) && `${name} is no region`),
    ...sameAs.map((other) => !known.has(other) && `sameAs: the provider has no ${other}`),
    ...sameAs.map((other) => generators.some((one) => one.type === other) && `sameAs: ${other} is discovered too`),
    where && !sharers.includes(type) && "where does not name the type itself",
    where &&
      !rows.some((one) => one.type === sharers[0] && one.where === where) &&
      "where must start with a row that shares it",
    ...sharers.map((other) => generators.every((one) => one.type !== other) && `where: nothing lists ${other}`),
  ].filter((problem) => typeof problem === "string");
}

function staleFiles({ row }: Generator): string[] {
  return readsOf(row!).flatMap(({ api }) => {
    const file = join(minedFolder, `${api}.json`);
    const isFresh = existsSync(file) && readFileSync(file, "utf8") === minedText(api, rows);
    return isFresh ? [] : `catalog/services/${api}.json is stale: run npm run catalog:services`;
  });
}

function expectNone(problems: string[]) {
  if (problems.length > 0) throw Object.assign(new Error(problems.join("\n")), { stack: problems.join("\n") });
}

test("every row agrees with the provider's catalog and with AWS's models, and pages to the end", async () => {
  expect(services.filter((name) => name !== "all" && rows.every(({ service }) => service !== name))).toEqual([]);
  const problems = [];
  for (const generator of chosen) {
    const found = [...catalogProblems(generator), ...shapeProblems(generator)];
    try {
      if (found.length === 0) found.push(...staleFiles(generator));
      if (found.length === 0) {
        const entry = generatorIndex.find(({ type }) => type === generator.type)!;
        found.push(...(await pagingProblems(await entry.load())));
      }
    } catch (error) {
      found.push(String(error));
    }
    problems.push(...found.map((problem) => `${generator.type}: ${problem}`));
  }
  expectNone(problems);
});

test("a type that is given a reason is importable, and is not discovered", () => {
  expectNone(
    Object.keys(unlistedTypes).flatMap((type) => {
      if (!known.has(type) || !defaultCatalog.schemaOf(type).importable) return `${type}: it is not an importable type`;
      return generators.some((one) => one.type === type) ? `${type}: it has both a record and a reason` : [];
    }),
  );
});

test("the checks find each kind of mistake in a row", () => {
  const sound = rows.find(({ type }) => type === "aws_backup_selection")!;
  const mistakes = [
    { operation: "ListNothing" },
    { operation: "DeleteBackupPlan", items: undefined, id: "{BackupPlanId}", name: undefined },
    { input: {} },
    { input: { BackupPlanId: "a", Other: 1 } },
    { input: { BackupPlanId: "a", MaxResults: 100_000 } },
    { items: "Selections" },
    { id: "{parent.Nothing}" },
    { id: "{SelectionId|nothing}" },
    { name: "{detail.Name}" },
    { exists: { any: [{ absent: "Nothing" }] } },
    { noneOn: ["AccessDeniedException"] },
    { operation: "ListBackupVaults", input: { ByVaultType: "OTHER" }, items: undefined, id: "a", name: undefined },
  ];
  const problemsOf = (change: object) => shapeProblems(defineListed({ ...sound, ...change } as never));
  expect(problemsOf({})).toEqual([]);
  expect(mistakes.filter((mistake) => problemsOf(mistake).length !== 1)).toEqual([]);
});
