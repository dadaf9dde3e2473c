import { method, operation } from "../../model/expression";
import type { Value, ValueType } from "../../model/value";
import { asBoolean, asNumber, helperCall, mapItems } from "./coerce";

/** What a parameter can hold. */
export interface Kind {
  readonly type: ValueType;
  readonly members: readonly string[] | undefined;
}

export function isListType(declared: string): boolean {
  return declared === "CommaDelimitedList" || declared.startsWith("List<");
}

export function kindOf(declared: string, allowed: readonly string[]): Kind {
  const members = allowed.length > 0 ? [...new Set(allowed)] : undefined;
  if (isListType(declared)) return { type: "list", members };
  if (declared === "Number") return { type: "number", members: members?.map((member) => String(Number(member))) };
  return members?.toSorted().join() === "false,true"
    ? { type: "boolean", members: undefined }
    : { type: "string", members };
}

export function parse(text: string, { type, members }: Kind): Value | undefined {
  if (type === "boolean") return asBoolean(text);
  const value =
    type === "list" ? text.split(",").map((item) => item.trim()) : type === "number" ? asNumber(text) : text;
  return [value].flat().every((item) => members?.includes(String(item)) ?? true) ? value : undefined;
}

export function expectation({ type, members }: Kind): string {
  return members ? `one of ${members.join(", ")}` : type === "boolean" ? "true or false" : "a number";
}

/** Reads a value that the code does not hold. */
export function supplied(key: string, kind: Kind): Value {
  return fromText(helperCall("string", "supplied", key), kind);
}

/** Code that reads a text as a parameter's value. */
export function fromText(text: Value, { type, members }: Kind): Value {
  const oneOf = (value: Value, all: Value[]): Value => helperCall(type, "oneOf", value, all);
  if (type === "boolean") return operation("===", oneOf(text, ["true", "false"]), "true");
  if (type === "list") {
    const trimmed = (item: Value): Value => method(item, "trim");
    return mapItems(method(text, "split", ","), (item) =>
      members ? oneOf(trimmed(item), [...members]) : trimmed(item),
    );
  }
  if (members) return oneOf(text, type === "number" ? members.map(Number) : [...members]);
  return type === "number" ? helperCall(type, "toNumber", text) : text;
}
