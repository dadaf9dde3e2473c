import { fromPlain, type Value } from "./value";

/** Deeper JSON stays text. */
const maxDepth = 64;

/** Parses JSON text, unless printing it again would change its meaning or, with `exact`, any character. */
export function jsonDocument(text: string, exact: boolean): Value {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return text;
  }
  if (typeof parsed !== "object" || parsed === null || !survives(parsed, 0)) return text;
  const document = fromPlain(parsed);
  if (!exact || JSON.stringify(parsed) === text) return { kind: "json", document };
  const indent = [2, 4].find((width) => JSON.stringify(parsed, null, width) === text);
  return indent ? { kind: "json", document, indent } : text;
}

function survives(data: unknown, depth: number): boolean {
  if (typeof data === "number") return Math.abs(data) <= Number.MAX_SAFE_INTEGER;
  if (typeof data !== "object" || data === null) return true;
  return depth < maxDepth && Object.values(data).every((item) => survives(item, depth + 1));
}
