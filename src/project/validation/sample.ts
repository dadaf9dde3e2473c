import { groupBy } from "../../model/collections";
import type { Resource } from "../../model/resource";

/** What is left of a config once ids, words and digits are blurred. Validators judge configs of one form alike, mostly. */
function formOf({ type, config }: Resource): string {
  const blurred = (text: string): string =>
    text
      .replace(/[\da-f]{8,}/g, "#")
      .replace(/[a-z]+/g, "a")
      .replace(/\d+/g, (digits) => String(Math.min(digits.length, 9)));
  return type + JSON.stringify(config, (_, value: unknown) => (typeof value === "string" ? blurred(value) : value));
}

/** The items of the groups in turns: the first of each, then the second of each, and so on. */
function inTurns<Item>(groups: Iterable<readonly Item[]>): Item[] {
  const turns: Item[][] = [];
  for (const group of groups) group.forEach((item, n) => (turns[n] ??= []).push(item));
  return turns.flat();
}

/** At most `limit` resources. Each type and each form of config gets one place before any gets a second. */
export function mostVaried(resources: readonly Resource[], limit: number): readonly Resource[] {
  if (resources.length <= limit) return resources;
  const forms = groupBy(inTurns(groupBy(resources, ({ type }) => type).values()), formOf);
  return inTurns(forms.values()).slice(0, limit);
}
