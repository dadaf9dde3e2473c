import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Generator } from "../generators/kit";
import type { IndexEntry } from "../generators/kit/entry";
import { generatorsFolder, loadRecords, type Exported } from "./generator-records";

/** What the engine may know of a record without loading it. */
function factsOf(generator: Generator): Omit<IndexEntry, "load"> {
  const { type, service, unimportable, row, sameAs, holdsData, readsSecret } = generator;
  const kind = "config" in generator ? "full" : unimportable ? "unimportable" : "listing";
  return { type, service, kind, isRow: row && true, sameAs, holdsData, readsSecret };
}

function entryText({ record, module, accessor }: Exported<Generator>): string {
  const facts = JSON.stringify(factsOf(record)).slice(1, -1);
  return `  { ${facts}, load: async () => (await import("./${module}"))${accessor} },`;
}

/** Writes the index through which the engine loads each generator lazily, and the tables that the records give. */
export function writeGeneratorIndex(): void {
  const { generators, unlisted } = loadRecords();
  const reasons = Object.fromEntries(unlisted.flatMap(({ record }) => Object.entries(record.unlisted)));
  writeFileAtomic.sync(
    join(generatorsFolder, "index.generated.ts"),
    [
      "// Written by tools/generator-index.ts.",
      'import type { IndexEntry } from "./kit/entry";',
      "",
      "export const generatorIndex: readonly IndexEntry[] = [",
      ...generators.map(entryText),
      "];",
      "",
      "/** Why each of these importable types is not discovered. */",
      `export const unlistedTypes: Readonly<Record<string, string>> = ${JSON.stringify(reasons, null, 2)};`,
      "",
    ].join("\n"),
  );
}

if (require.main === module) writeGeneratorIndex();
