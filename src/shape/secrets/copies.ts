import { joined, type Span } from "./span";

const shortest = 4;
/** A shorter value counts only as a whole word. */
const unmistakable = 10;

/** Finds where known values stand in other texts. */
export class CopyFinder {
  private readonly lengths = new Map<string, Set<number>>();
  private readonly values: ReadonlySet<string>;

  constructor(values: Iterable<string>) {
    this.values = new Set([...values].filter(({ length }) => length >= shortest));
    for (const value of this.values) {
      const start = value.slice(0, shortest);
      this.lengths.set(start, (this.lengths.get(start) ?? new Set<number>()).add(value.length));
    }
  }

  spans(text: string): Span[] {
    const spans: Span[] = [];
    for (let start = 0; this.values.size > 0 && start + shortest <= text.length; start++) {
      for (const length of this.lengths.get(text.slice(start, start + shortest)) ?? []) {
        const end = start + length;
        if (end > text.length || !this.values.has(text.slice(start, end))) continue;
        if (length >= unmistakable || !/[A-Za-z\d]/.test(text.charAt(start - 1) + text.charAt(end)))
          spans.push({ start, end, why: "secret" });
      }
    }
    return spans;
  }
}

/** The text with a mark in place of each span. */
export function masked(text: string, spans: readonly Span[], mark: string): string {
  const ordered = joined(text, spans);
  const kept = ordered.map(({ start }, n) => text.slice(ordered[n - 1]?.end ?? 0, start));
  return [...kept, text.slice(ordered.at(-1)?.end ?? 0)].join(mark);
}
