import { helperModules } from "../../code/lib/template-helpers";
import { mapOutcomes } from "../../model/choice";
import {
  builtIn,
  call,
  fromCore,
  imported,
  isDeferred,
  lambda,
  method,
  typed,
  variable,
  verbatim,
} from "../../model/expression";
import type { Argument } from "../../model/schema";
import { is, type Expression, type Imported, type Value, type ValueType } from "../../model/value";

/** A call of one of CDKTF's `Fn` functions. */
export function fn(type: ValueType, name: string, ...args: Value[]): Expression {
  return typed(type, method(fromCore("Fn"), name, ...args));
}

function fromToken(type: ValueType, name: string, value: Value): Expression {
  return typed(type, method(fromCore("Token"), name, value));
}

/** `String(value)` */
export function toText(value: Value): Expression {
  return typed("string", call(builtIn("String"), value));
}

/** Splits a text that only Terraform knows at its commas. */
export function splitToken(text: Value): Expression {
  return fn("listToken", "split", verbatim(","), text);
}

/** `list.map((item) => ...)` */
export function mapItems(list: Value, result: (item: Value) => Value): Expression {
  return typed("list", method(list, "map", lambda(["item"], result(variable("item")))));
}

export function helper(name: keyof typeof helperModules): Imported {
  return imported(helperModules[name], name);
}

export function helperCall(type: ValueType, name: keyof typeof helperModules, ...args: Value[]): Expression {
  return typed(type, call(helper(name), ...args));
}

/** Marks a value that we made up, such as a place in the template, so that the search for secrets skips it. */
export function ownText(value: Value): Value {
  return { kind: "kept", value };
}

/** A value's type. Choices and maps have none. */
export function typeOf(value: Value): ValueType | undefined {
  if (typeof value === "string" || is(value, "concatenation")) return "string";
  if (typeof value === "number") return "number";
  if (typeof value === "boolean") return "boolean";
  return Array.isArray(value) ? "list" : is(value, "expression") ? value.type : undefined;
}

export function isList(value: Value): boolean {
  return typeOf(value) === "list" || typeOf(value) === "listToken";
}

/** A scalar as a string. What is absent is empty. */
export function asString(value: Value): Value {
  return mapOutcomes(value, (one) => {
    if (typeof one !== "object" || one === null) return String(one ?? "");
    if (typeOf(one) === "string") return one;
    return isDeferred(one) ? fromToken("string", "asString", one) : toText(one);
  });
}

export function asNumber(value: Value): Value | undefined {
  if (typeOf(value) === "number") return value;
  if (typeof value === "string") return /^[+-]?\d+(\.\d+)?(e[+-]?\d)?$/i.test(value.trim()) ? Number(value) : undefined;
  if (typeOf(value) !== "string") return undefined;
  return isDeferred(value) ? fromToken("number", "asNumber", value) : helperCall("number", "toNumber", value);
}

/** CloudFormation reads YAML 1.1, in which yes, no, on and off are booleans. */
export function asBoolean(value: Value): Value | undefined {
  if (typeOf(value) === "boolean") return value;
  if (typeof value === "string")
    return /^(true|yes|on)$/i.test(value) ? true : /^(false|no|off)$/i.test(value) ? false : undefined;
  if (typeOf(value) !== "string") return undefined;
  return isDeferred(value) ? fromToken("boolean", "asAny", value) : helperCall("boolean", "toBoolean", value);
}

function asMember(value: Value, members: readonly string[]): Value | undefined {
  if (typeof value === "string") {
    return members.includes(value) ? value : members.find((member) => member.toLowerCase() === value.toLowerCase());
  }
  if (is(value, "expression") && value.members?.every((member) => members.includes(member))) return value;
  if (isDeferred(value)) return helperCall("string", "deferred", value);
  return { ...helperCall("string", "oneOf", value, ownText([...members])), members };
}

/** Converts a scalar to the argument's type. Gives `undefined` if the argument cannot take it. */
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
  if (!members) return typed("list", method(list, "map", helper("toNumber")));
  return mapItems(list, (item) => call(helper("oneOf"), item, ownText([...members])));
}

/** Scalars one after another. */
export function concatenate(values: readonly Value[]): Value {
  const parts: Value[] = [];
  for (const value of values.flatMap((one) => (is(one, "concatenation") ? one.parts : [one]))) {
    // A template literal turns numbers and booleans into text itself. Only tokens need converting.
    const part = is(value, "expression") && !value.deferred && values.length > 1 ? value : asString(value);
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else if (part !== "") parts.push(part);
  }
  return parts.length > 1 ? { kind: "concatenation", parts } : asString(parts[0] ?? "");
}
