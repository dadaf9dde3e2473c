import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { repoRoot } from "./provision";

/** What the latest whole test run proved. `npm run refresh` copies it into the product. */
export const measuredProofs = join(repoRoot, ".cache", "proven-types.json");

const listedProofs = join(repoRoot, "generators", "tables", "proven-listed.json");

/** Replaces the committed proofs of the types that `isOutdated` picks. Only `npm run prove-listed` does so. */
export function saveListedProofs(isOutdated: (type: string) => boolean, proofs: Record<string, string> = {}): void {
  const stored: Record<string, string> = JSON.parse(readFileSync(listedProofs, "utf8"));
  const kept = Object.entries(stored).filter(([type]) => !isOutdated(type));
  const sorted = [...kept, ...Object.entries(proofs)].sort(([a], [b]) => (a < b ? -1 : 1));
  writeFileSync(listedProofs, `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
}

/** Keeps the types that a run's tests both planned clean and read the values of. */
export function saveProofs(runFolder: string): void {
  const noted = (what: string): string[] =>
    existsSync(join(runFolder, what)) ? readFileSync(join(runFolder, what), "utf8").split("\n") : [];
  const planned = new Set(noted("planned"));
  const proven = [...new Set(noted("inspected"))].filter((type) => type && planned.has(type)).sort();
  mkdirSync(dirname(measuredProofs), { recursive: true });
  writeFileSync(measuredProofs, `${JSON.stringify(proven, null, 2)}\n`);
}
