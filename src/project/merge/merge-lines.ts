import { diff3Merge } from "node-diff3";
import type { Versions } from "./merge-syntax";

/** A merged file. */
export interface Merged {
  /** With the user's side of each conflict. */
  readonly text: string;
  /** With the tool's side of each conflict. */
  readonly wanted: string;
  /** The base of the next merge. It lacks the changes that conflict, so that they are found again. */
  readonly base: string;
}

/** The merge's cost grows with the square of the number of equal lines, so a longer file is one conflict. */
const maxLines = 5000;

/** A three-way merge of text that has no syntax known to us. In a list, both sides' new lines are kept. */
export function mergeLines(versions: Versions<string>, isList: boolean): Merged {
  const linesOf = (text: string): string[] => text.match(/.*\n|.+/g) ?? [];
  const [base, mine, next] = [linesOf(versions.base), linesOf(versions.mine), linesOf(versions.next)];
  if (isList) {
    const has = (lines: string[], line: string): boolean => lines.some((one) => one.trim() === line.trim());
    const added = next.filter((line) => !has(base, line) && !has(mine, line));
    const text = (added.length > 0 ? versions.mine.replace(/(?<=.)$/, "\n") : versions.mine) + added.join("");
    return { text, wanted: text, base: versions.next };
  }
  if (Math.max(base.length, mine.length, next.length) > maxLines)
    return { text: versions.mine, wanted: versions.next, base: versions.base };

  const merged = { text: "", wanted: "", base: "" };
  let nextLine = 0;
  const add = (was: string, own: string, now: string): void => {
    const isClash = was !== own && was !== now && own !== now;
    merged.text += own === was ? now : own;
    merged.wanted += now === was ? own : now;
    merged.base += isClash ? was : now;
  };
  for (const { ok, conflict } of diff3Merge(mine, base, next)) {
    if (ok) {
      merged.text += ok.join("");
      merged.wanted += ok.join("");
      continue;
    }
    const { o, a, b, bIndex } = conflict;
    merged.base += next.slice(nextLine, bIndex).join("");
    nextLine = bIndex + b.length;
    // Changes to neighbouring lines come as one conflict.
    if (a.length === o.length && b.length === o.length) o.forEach((line, n) => add(line, a[n] ?? "", b[n] ?? ""));
    else add(o.join(""), a.join(""), b.join(""));
  }
  return { ...merged, base: merged.base + next.slice(nextLine).join("") };
}
