import type { Argument } from "../../catalog/schema";
import { helperModules } from "../../model/converted";
import { coreModule, formula, functionCall, imported, isDeferred, mapOutcomes, method } from "../../model/formula";
import { is, type Formula, type Imported, type Value, type ValueType } from "../../model/value";

export const fn = imported(coreModule, "Fn");
const token = imported(coreModule, "Token");

export function helper(name: keyof typeof helperModules): Imported {
  return imported(helperModules[name], name);
}

export function helperCall(type: ValueType, name: keyof typeof helperModules, ...args: Value[]): Formula {
  return functionCall(type, helper(name), ...args);
}

/** An argument of a helper that is not the template's data, such as a place, so it is never taken for a secret. */
export function ownText(value: Value): Value {
  return { kind: "kept", value };
}

/** The type of a value that is no choice. */
export function typeOf(value: Value): ValueType | undefined {
  if (typeof value === "string" || is(value, "concatenation")) return "string";
  if (typeof value === "number") return "number";
  if (typeof value === "boolean") return "boolean";
  return Array.isArray(value) ? "list" : is(value, "formula") ? value.type : undefined;
}

export function isList(value: Value): boolean {
  return typeOf(value) === "list" || typeOf(value) === "listToken";
}

/** A scalar as a string. What is absent is empty. */
export function asString(value: Value): Value {
  return mapOutcomes(value, (one) => {
    if (typeof one !== "object" || one === null) return String(one ?? "");
    if (typeOf(one) === "string") return one;
    return isDeferred(one) ? formula("string")`${token}.asString(${one})` : formula("string")`String(${one})`;
  });
}

export function asNumber(value: Value): Value | undefined {
  if (typeOf(value) === "number") return value;
  if (typeof value === "string") return /^[+-]?\d+(\.\d+)?(e[+-]?\d)?$/i.test(value.trim()) ? Number(value) : undefined;
  if (typeOf(value) !== "string") return undefined;
  return isDeferred(value) ? formula("number")`${token}.asNumber(${value})` : helperCall("number", "toNumber", value);
}

/** CloudFormation reads YAML 1.1, in which yes, no, on and off are booleans. */
export function asBoolean(value: Value): Value | undefined {
  if (typeOf(value) === "boolean") return value;
  if (typeof value === "string")
    return /^(true|yes|on)$/i.test(value) ? true : /^(false|no|off)$/i.test(value) ? false : undefined;
  if (typeOf(value) !== "string") return undefined;
  return isDeferred(value) ? formula("boolean")`${token}.asAny(${value})` : helperCall("boolean", "toBoolean", value);
}

function asMember(value: Value, members: readonly string[]): Value | undefined {
  if (typeof value === "string") {
    return members.includes(value) ? value : members.find((member) => member.toLowerCase() === value.toLowerCase());
  }
  if (is(value, "formula") && value.members?.every((member) => members.includes(member))) return value;
  if (isDeferred(value)) return formula("string")`${helper("deferred")}(${value})`;
  return formula("string", { members })`${helper("oneOf")}(${value}, ${ownText([...members])})`;
}

/** One value, which is no choice, as the argument wants it, or nothing if the argument cannot take it. */
export function coerce(value: Value, argument: Argument): Value | undefined {
  if (isList(value) || typeOf(value) === undefined) return undefined;
  if (argument.kind === "boolean") return asBoolean(value);
  if (argument.kind === "string") return argument.enum ? asMember(asString(value), argument.enum) : asString(value);
  const number = asNumber(value);
  const { min = -Infinity, max = Infinity } = argument;
  return typeof number === "number" && (number < min || number > max) ? undefined : number;
}

/** The same for a list that is computed as a whole. */
export function coerceList(list: Value, { kind, enum: members }: Argument): Value | undefined {
  if (kind === "string" && !members) return list;
  if (isDeferred(list) || kind === "boolean") return undefined;
  if (!members) return method("list", list, "map", helper("toNumber"));
  return formula("list")`${list}.map((item) => ${helper("oneOf")}(item, ${ownText([...members])}))`;
}

/** Scalars one after another. */
export function concatenate(values: readonly Value[]): Value {
  const parts: Value[] = [];
  for (const value of values.flatMap((one) => (is(one, "concatenation") ? one.parts : [one]))) {
    // A template literal makes text of whatever is known when it runs.
    const part = is(value, "formula") && !value.deferred && values.length > 1 ? value : asString(value);
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else if (part !== "") parts.push(part);
  }
  return parts.length > 1 ? { kind: "concatenation", parts } : asString(parts[0] ?? "");
}
