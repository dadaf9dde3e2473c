/** Checks values against the catalog. Each check gives what the provider would object to, or `undefined`. */
import type { Argument, Arguments } from "../model/schema";
import { is, type Value } from "../model/value";
import { canonicalNetwork, hasHostBits } from "../model/networks";

/** A longer text is not matched, so that a pattern's backtracking has a bound. */
const maxMatched = 512;

export const hostBitsObjection = "the provider does not accept a CIDR block with host bits";

/** Checks one string or number. It quotes no free text, which may be secret. */
export function objectionToValue(value: Value, argument: Argument): string | undefined {
  const { enum: members, caseInsensitive, min, max } = argument;
  if (typeof value === "number")
    return value >= (min ?? -Infinity) && value <= (max ?? Infinity)
      ? undefined
      : `the provider does not accept ${value}`;
  if (typeof value !== "string") return undefined;
  if (!members) return value === "" ? undefined : objectionToText(value, argument);
  const known = members.some((name) => (caseInsensitive ? name.toLowerCase() === value.toLowerCase() : name === value));
  return known ? undefined : `the provider does not accept ${JSON.stringify(value)}`;
}

const formats = {
  arn: { name: "an ARN", fits: (text: string) => text.startsWith("arn:") && text.split(":", 6).length === 6 },
  cidr: { name: "a CIDR block", fits: (text: string) => canonicalNetwork(text) !== undefined },
  json: { name: "JSON", fits: isJson },
};

function objectionToText(text: string, argument: Argument): string | undefined {
  const { minBytes, maxBytes, maxCharacters, format, network, pattern } = argument;
  if (minBytes && Buffer.byteLength(text) < minBytes) return `the provider needs at least ${minBytes} characters`;
  if (maxBytes && Buffer.byteLength(text) > maxBytes) return `the provider takes at most ${maxBytes} bytes`;
  if (maxCharacters && text.length > maxCharacters && Array.from(text).length > maxCharacters)
    return `the provider takes at most ${maxCharacters} characters`;
  if (format && !formats[format].fits(text)) return `the provider takes only ${formats[format].name}`;
  if (network && hasHostBits(text)) return hostBitsObjection;
  if (pattern && text.length <= maxMatched && !compiled(pattern).test(text))
    return `the provider takes only text that matches ${pattern}`;
  return undefined;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

const patterns = new Map<string, RegExp>();

function compiled(pattern: string): RegExp {
  const expression = patterns.get(pattern) ?? new RegExp(pattern, "su");
  patterns.set(pattern, expression);
  return expression;
}

/** Checks the number of a list's items. An item that depends on a condition may or may not be there. */
export function objectionToCount(items: readonly Value[], { minItems, maxItems }: Argument): string | undefined {
  if (minItems && items.length < minItems) return `the provider needs at least ${minItems}`;
  if (maxItems && items.filter((item) => !is(item, "choice")).length > maxItems)
    return `the provider takes at most ${maxItems}`;
  return undefined;
}

const demands = new WeakMap<Arguments, { required: string[]; oneOf: (readonly string[])[] }>();

/** The first required argument that a block lacks or, with `groups`, a group of which it needs one and has none. */
export function missingArguments(
  fields: Readonly<Record<string, Value>>,
  schema: Arguments,
  groups: boolean,
): readonly string[] | undefined {
  const { required, oneOf } = demands.get(schema) ?? {
    required: Object.keys(schema).filter((name) => schema[name]?.required),
    oneOf: Object.values(schema).flatMap((argument) => (argument.oneOf ? [argument.oneOf] : [])),
  };
  if (!demands.has(schema)) demands.set(schema, { required, oneOf });
  const isAbsent = (name: string): boolean => fields[name] === undefined;
  const lacking = required.find(isAbsent);
  return lacking ? [lacking] : groups ? oneOf.find((group) => group.every(isAbsent)) : undefined;
}
