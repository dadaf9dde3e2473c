import { mkdirSync, writeFileSync } from "node:fs";
import { publishedTypes } from "./spec";
import { buildTable, tableText } from "./table";

const table = buildTable();
mkdirSync("catalog/cloudformation", { recursive: true });
writeFileSync("catalog/cloudformation/properties.json", tableText(table));

const all = [...table].flatMap(([type, { properties }]) =>
  [...properties].map(([path, maps]) => ({ type, path, maps })),
);
const topLevel = (some: typeof all): number => new Set(some.map(({ type, path }) => type + path.split(".")[0])).size;
const mapped = all.filter(({ maps }) => maps);
if (process.argv.includes("--unmapped")) for (const { type, path, maps } of all) if (!maps) console.log(type, path);
if (process.argv.includes("--unmapped"))
  for (const [type, { dropped }] of table) for (const reason of dropped) console.log(type, reason);
const byHand = [...table.values()].filter(({ conversion }) => conversion.reason).length;
console.log(
  `${table.size - byHand} of ${publishedTypes().length} types convert, and ${byHand} more have a counterpart`,
);
console.log(`${topLevel(mapped)} of ${topLevel(all)} top-level properties map, in whole or in part`);
