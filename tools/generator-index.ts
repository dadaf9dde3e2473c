import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import writeFileAtomic from "write-file-atomic";

const root = join(__dirname, "..", "generators");
const definition =
  /export const (\w+) = define(Generator|Listing)\(\{\s*type: "(\w+)",\s*service: "(\w+)",(\s*unimportable:)?/g;

/** Lists the generators from their text, so that the index needs no SDK client and can load each one lazily. */
export function writeGeneratorIndex(): void {
  const entries = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.endsWith(".generated.ts"))
    .map((file) => file.replaceAll(sep, "/"))
    .sort()
    .flatMap((file) =>
      [...readFileSync(join(root, file), "utf8").matchAll(definition)].map(
        ([, name, definer, type, service, unimportable]) => {
          const kind = definer === "Generator" ? "full" : unimportable ? "unimportable" : "listing";
          const load = `async () => (await import("./${file.slice(0, -3)}")).${name}`;
          return `  { type: "${type}", service: "${service}", kind: "${kind}", load: ${load} },`;
        },
      ),
    );
  writeFileAtomic.sync(
    join(root, "index.generated.ts"),
    [
      "// Written by tools/generator-index.ts.",
      'import type { IndexEntry } from "./kit/entry";',
      "",
      "export const generatorIndex: readonly IndexEntry[] = [",
      ...entries,
      "];",
      "",
    ].join("\n"),
  );
}

if (require.main === module) writeGeneratorIndex();
