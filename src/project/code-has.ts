import { isDeepStrictEqual } from "node:util";
import type { Argument } from "../model/schema";
import { isBlank, isState } from "../model/state";
import { is, member, type Value } from "../model/value";
import { keysOf } from "../shape/differences";

/** Gives the value of an attribute that a reference names. */
export type Attributes = (address: string, name: string) => unknown;

/** Whether an argument, as the project synthesizes it, gives the value that AWS holds. */
export function codeHas(live: Value | undefined, code: unknown, schema: Argument | undefined, of: Attributes): boolean {
  if (live === undefined || live === null) return isBlank(code) || code === schema?.default;
  if (typeof live !== "object") {
    return String(typeof code === "string" ? evaluated(code, of) : (code ?? schema?.default)) === String(live);
  }
  if (is(live, "archive")) return true;
  if (is(live, "json")) return typeof code === "string" && sameDocument(live.document, evaluated(code, of));
  if (Array.isArray(live)) {
    const items: unknown[] = [code ?? []].flat();
    const has = (item: Value, n: number): boolean =>
      (schema?.collection === "set" ? items : [items[n]]).some((other) => codeHas(item, other, schema, of));
    return items.length === live.length && live.every(has);
  }
  const [fields = {}] = [code ?? {}].flat();
  if (!isState(fields)) return false;
  return [...new Set([...(keysOf(live) ?? []), ...Object.keys(fields)])].every((key) =>
    codeHas(member(live, key), fields[key], is(live, "block") ? schema?.fields?.[key] : undefined, of),
  );
}

/** Evaluates the few kinds of expression that an import writes. Any other stays as text, and so matches nothing. */
function evaluated(template: string, attributeOf: Attributes): string {
  const piece = /\$\$\{|%%\{|%\{ if true \}%\{ endif \}|\$\{base64decode\("([^"]*)"\)\}|\$\{(\w+\.[\w-]+)\.(\w+)\}/g;
  return template.replace(piece, (text, encoded?: string, address?: string, name?: string) => {
    if (encoded !== undefined) return Buffer.from(encoded, "base64").toString();
    if (address && name) return String(attributeOf(address, name) ?? text);
    return text.length === 3 ? text.slice(1) : "";
  });
}

function sameDocument(live: Value, text: string): boolean {
  const plain = (value: Value): unknown => {
    if (Array.isArray(value)) return value.map(plain);
    return is(value, "map") ? Object.fromEntries(value.entries.map(([key, item]) => [key, plain(item)])) : value;
  };
  try {
    return isDeepStrictEqual(plain(live), JSON.parse(text));
  } catch {
    return false;
  }
}
