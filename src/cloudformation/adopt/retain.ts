import { isMap, isNode, isScalar, type Node, type YAMLMap } from "yaml";
import { parseText, readTerms } from "../template/document";
import { childrenOf, entry, textOf } from "../template/term";

const policy = "DeletionPolicy";

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/**
 * Sets `DeletionPolicy: Retain` on every resource of a template, and changes no other character. The result is parsed
 * again, and is `undefined` unless all these logical ids are retained, since any other would be deleted with the stack.
 */
export function withRetain(text: string, logicalIds: readonly string[]): string | undefined {
  const resources = parseText(text).document.get("Resources");
  const splices = (isMap(resources) ? resources.items : []).flatMap(({ value }) =>
    isMap(value) ? (splice(text, value) ?? []) : [],
  );
  const pieces = splices.map(({ start, text: inserted }, n) => text.slice(splices[n - 1]?.end ?? 0, start) + inserted);
  const result = pieces.join("") + text.slice(splices.at(-1)?.end ?? 0);

  const written = entry(readTerms(result), "Resources");
  const all = [...(written ? childrenOf(written) : []), ...logicalIds.map((id) => entry(written, id))];
  return all.every((resource) => textOf(entry(resource, policy)) === "Retain") ? result : undefined;
}

function splice(text: string, resource: YAMLMap): Splice | undefined {
  const quote = resource.flow ? '"' : "";
  const rangeOf = (node: unknown): Node["range"] => (isNode(node) ? node.range : undefined);
  const existing = resource.items.find(({ key }) => isScalar(key) && key.value === policy);
  if (existing) {
    const [key, value] = [rangeOf(existing.key), rangeOf(existing.value)];
    if (!key || !value) return undefined;
    return {
      start: key[1],
      end: key[1] + text.slice(key[1], value[1]).trimEnd().length,
      text: `: ${quote}Retain${quote}`,
    };
  }
  const [start] = rangeOf(resource.items[0]?.key) ?? [];
  if (start === undefined) return undefined;
  // Reuse the first key's line break and indentation after the key that we insert.
  const lead = /\r?\n[ \t]*$/.exec(text.slice(Math.max(0, start - 200), start))?.[0] ?? " ";
  return {
    start,
    end: start,
    text: `${quote}${policy}${quote}: ${quote}Retain${quote}${resource.flow ? "," : ""}${lead}`,
  };
}
