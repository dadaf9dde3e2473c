import { mapParts } from "../../model/expression";
import { is, type Reference, type Value } from "../../model/value";

/** In folded code a reference's `attribute` is the name of the class's getter. */
export const refer = (target: string, attribute?: string): Reference => ({ kind: "reference", target, attribute });

/** The creation that a following call is about. */
export const itself = refer("itself");
export const stackAccount = refer("account");
export const stackRegion = refer("region");

/** Whether the target means the same in every body, so that a construct needs no prop for it. */
export function isAmbient({ target }: Reference): boolean {
  return target === itself.target || target === stackAccount.target || target === stackRegion.target;
}

export function referencesIn(value: Value, found: Reference[] = []): Reference[] {
  if (typeof value !== "object" || value === null) return found;
  if (Array.isArray(value)) for (const item of value) referencesIn(item, found);
  else if (value.kind === "reference") found.push(value);
  else if (value.kind === "block") for (const name in value.fields) referencesIn(value.fields[name] ?? null, found);
  else if (value.kind === "map") for (const entry of value.entries) referencesIn(entry[1], found);
  else if (value.kind === "json") referencesIn(value.document, found);
  else if (value.kind === "concatenation") for (const part of value.parts) referencesIn(part, found);
  else if (value.kind === "expression") for (const operand of value.operands) referencesIn(operand, found);
  return found;
}

export function mapReferences(value: Value, replace: (reference: Reference) => Value): Value {
  if (is(value, "reference")) return replace(value);
  const mapped = mapParts(value, (part) => mapReferences(part, replace));
  return is(mapped, "concatenation") ? joinText(mapped.parts) : mapped;
}

/** The parts as one text, in its plainest form. */
export function joinText(parts: readonly Value[]): Value {
  const joined: Value[] = [];
  for (const part of parts.flatMap((one) => (is(one, "concatenation") ? one.parts : [one]))) {
    const last = joined.at(-1);
    if (typeof part === "string" && typeof last === "string") joined[joined.length - 1] = last + part;
    else if (part !== "") joined.push(part);
  }
  const [only = ""] = joined;
  return joined.length <= 1 && isSurelyText(only) ? only : { kind: "concatenation", parts: joined };
}

/** Another attribute may be a number, which only a template turns into text. */
function isSurelyText(value: Value): boolean {
  return !is(value, "reference") || /^(|id|arn|name|url)$|(Id|Arn|Name|Url)$/.test(value.attribute ?? "");
}
