import { sortedBy } from "../model/collections";
import { isState } from "../model/state";

const maxShown = 200;

/** How much of what both texts share is shown on each side of the difference. */
const margin = 40;

/** Two values as JSON, without secrets. Long ones are cut down to the part in which they differ. */
export function excerpts(live: unknown, planned: unknown, mask: (text: string) => string): [string, string] {
  const printed = (value: unknown): string => mask(JSON.stringify(value));
  let [old, now] = [printed(live), printed(planned)];
  if (Math.max(old.length, now.length) <= maxShown) return [old, now];
  // AWS and the code may lay out a document differently, and then the first difference would only be one of layout.
  const [oldDocument, nowDocument] = [printed(inOneLayout(live)), printed(inOneLayout(planned))];
  if (oldDocument !== nowDocument) [old, now] = [oldDocument, nowDocument];

  const shortest = Math.min(old.length, now.length);
  let before = 0;
  while (before < shortest && old[before] === now[before]) before++;
  let after = 0;
  while (before + after < shortest && old.at(-1 - after) === now.at(-1 - after)) after++;
  const start = before === old.length && before === now.length ? 0 : Math.max(0, before - margin);
  const cut = (text: string): string => {
    const end = Math.min(start + maxShown, text.length - after + margin);
    return `${start > 0 ? "..." : ""}${text.slice(start, end)}${end < text.length ? "..." : ""}`;
  };
  return [cut(old), cut(now)];
}

/** A text that holds a JSON document, with its keys in order and no white space. Any other value stays as it is. */
function inOneLayout(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.stringify(JSON.parse(value), (_, item: unknown) =>
      isState(item) ? Object.fromEntries(sortedBy(Object.entries(item), ([key]) => key)) : item,
    );
  } catch {
    return value;
  }
}
