import { isReport, isUsers } from "../../model/project";
import type { Folder } from "../folder/folder";
import { hashText, hashWords } from "../folder/hash";
import type { Write } from "../folder/transaction";
import { conflicting, type Held } from "../held-back";
import type { FileRules } from "./merge-files";
import { mergeLines } from "./merge-lines";

interface MergedReport {
  readonly writes: Write[];
  readonly hashes: Map<string, string>;
  /** Only of the pages that the user has edited, since the report is large and seldom is. */
  readonly bases: Map<string, string>;
  readonly held: Held[];
}

/** Writes the report's pages, and keeps the user's notes in them. `earlier` gives the pages of the stored project. */
export function mergeReport(
  folder: Folder,
  pages: ReadonlyMap<string, string>,
  earlier: () => ReadonlyMap<string, string>,
  sideFor: FileRules["sideFor"],
): MergedReport {
  const report: MergedReport = { writes: [], hashes: new Map(), bases: new Map(), held: [] };
  for (const [path, next] of pages) {
    let text = next;
    let base = next;
    if (isUsers(folder.stateOf(path)) && hashText(next) !== folder.hashOf(path)) {
      const was = folder.bases.get(path) ?? earlier().get(path) ?? "";
      const merged = mergeLines({ base: was, mine: unformatted(folder.textOf(path), was), next }, false);
      text = was === next ? folder.textOf(path) : sideFor(path) === "next" ? merged.wanted : merged.text;
      if (!sideFor(path) && merged.text !== merged.wanted) {
        base = merged.base;
        report.held.push({ path, changes: [conflicting], wanted: merged.wanted });
      }
      report.bases.set(path, base);
    }
    report.hashes.set(path, hashWords(base));
    if (hashText(text) !== folder.hashOf(path)) report.writes.push({ path, text });
  }
  for (const path of folder.hashes.keys())
    if (isReport(path) && !pages.has(path) && folder.stateOf(path) === "pristine") report.writes.push({ path });
  return report;
}

/** Undoes a formatter's work, which touches every line of a table and is no edit. */
function unformatted(text: string, base: string): string {
  const wordsOf = (line: string): string => line.replace(/[^\p{L}\p{N}|]+/gu, "");
  const lines = new Map(base.split("\n").map((line) => [wordsOf(line), line]));
  const written = new Set(base.split("\n"));
  return text
    .split("\n")
    .map((line) => (written.has(line) || !wordsOf(line) ? line : (lines.get(wordsOf(line)) ?? line)))
    .join("\n");
}
