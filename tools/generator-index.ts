import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Generator } from "../generators/kit";
import type { IndexEntry } from "../generators/kit/entry";
import { factsModule, hooksModule } from "./generator-facts";
import { generatorModules, generatorsFolder, loadRecords, type Exported, type Records } from "./generator-records";

/** What the engine may know of a record without loading it. */
function summaryOf(generator: Generator): Omit<IndexEntry, "load"> {
  const { type, service, unimportable, row } = generator;
  const kind = unimportable ? "unimportable" : "config" in generator ? "full" : "listing";
  return { type, service, kind, isRow: row && true };
}

function entryText({ record, module, accessor }: Exported<Generator>): string {
  const summary = JSON.stringify(summaryOf(record)).slice(1, -1);
  return `  { ${summary}, load: async () => (await import("./${module}"))${accessor} },`;
}

function indexModule({ generators, unlisted }: Records): string[] {
  const reasons = Object.fromEntries(unlisted.flatMap(({ record }) => Object.entries(record.unlisted)));
  return [
    'import type { IndexEntry } from "./kit/entry";',
    "",
    "export const generatorIndex: readonly IndexEntry[] = [",
    ...generators.map(entryText),
    "];",
    "",
    "/** Why each of these importable types is not discovered. */",
    `export const unlistedTypes: Readonly<Record<string, string>> = ${JSON.stringify(reasons, null, 2)};`,
  ];
}

function servicesModule(): string[] {
  const modules = generatorModules().filter((module) => module.endsWith("/service"));
  return [
    'import type { Service } from "../kit/service";',
    ...modules.map((module, n) => `import { service as service${n} } from "../${module}";`),
    "",
    `export const services: readonly Service[] = [${modules.map((_, n) => `service${n}`).join(", ")}];`,
  ];
}

function write(file: string, lines: readonly string[]): void {
  const text = ["// Written by tools/generator-index.ts.", ...lines, ""].join("\n");
  writeFileAtomic.sync(join(generatorsFolder, file), text);
}

/** Writes the index through which the engine loads each generator lazily, and the tables that the records give. */
export function writeGeneratorIndex(): void {
  // A row takes its IAM action from the services, so their table comes first.
  write("tables/services.generated.ts", servicesModule());
  const records = loadRecords();
  write("tables/types.generated.ts", factsModule(records));
  write("tables/hooks.generated.ts", hooksModule(records));
  write("index.generated.ts", indexModule(records));
}

if (require.main === module) writeGeneratorIndex();
