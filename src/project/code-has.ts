import { isDeepStrictEqual } from "node:util";
import type { Argument } from "../model/schema";
import { isBlank, isState } from "../model/state";
import { is, member, type Value } from "../model/value";
import { keysOf } from "../shape/differences";
import { subnetOf } from "../shape/link/ipv6";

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
  const piece = /\$\$\{|%%\{|%\{ if true \}%\{ endif \}|\$\{base64decode\("([^"]*)"\)\}|\$\{([\w.(), -]+)\}/g;
  const [, script] = /^\$\{base64encode\("(.*)"\)\}$/.exec(template) ?? [];
  if (script !== undefined) return Buffer.from(evaluated(script, attributeOf)).toString("base64");
  return template.replace(piece, (text, encoded?: string, expression?: string) => {
    if (encoded !== undefined) return Buffer.from(encoded, "base64").toString();
    if (expression) return valueOf(expression, attributeOf) ?? text;
    return text.length === 3 ? text.slice(1) : "";
  });
}

/** A reference, alone or as the first argument of a function that the linker calls. */
function valueOf(expression: string, attributeOf: Attributes): string | undefined {
  const form = /^(?:(\w+)\()?((?:data\.)?\w+\.[\w-]+)\.(\w+)(?:, (\d+), (\d+))?\)?$/;
  const [, callee, address, name = "", newBits, index] = form.exec(expression) ?? [];
  const value = (address && attributeOf(address, name)) ?? undefined;
  if (value === undefined) return undefined;
  if (callee === "cidrsubnet") return subnetOf(String(value), Number(newBits), Number(index));
  if (callee === "lower") return String(value).toLowerCase();
  return callee ? undefined : String(value);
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
