import { builtIn, expression, fromCore, generic, usesImport, verbatim } from "../../model/expression";
import type { Argument } from "../../model/schema";
import type { Type } from "../../model/statement";
import { is, type Value } from "../../model/value";
import type { Creation, Parameter } from "./body";

/** Where a value stands in a creation. */
export interface Site {
  readonly owner: Creation;
  /** The argument names and map keys that lead to it. */
  readonly path: readonly string[];
  readonly argument?: Argument | undefined;
  /** `item` is in its argument's list or map, `text` is a part of a text, and `operand` is given to a call. */
  readonly role: "argument" | "item" | "json" | "text" | "operand";
}

const named = (name: string, isList = false): Type => ({ oneOf: [builtIn(name)], isList });
export const textType = named("string");

/**
 * The type of a parameter that stands for these values, if they can have one. Where it is taken from the class's
 * config, a value outside an enum fails to compile in a table or a prop as it would in the resource.
 */
export function typeAt(site: Site, values: readonly Value[], known: ReadonlyMap<string, Parameter>): Type | undefined {
  const { owner, path, argument, role } = site;
  if (path[0] === "lifecycle") return undefined;
  if (path[0] === "dependsOn") return role === "item" ? { oneOf: [fromCore("ITerraformDependable")] } : undefined;
  if (role === "text") return textType;
  if (role === "json") return typeByValues(values, known) ?? named("unknown");
  if (role === "operand" || !argument || (argument.kind === "raw" && role === "item"))
    return typeByValues(values, known);

  const { kind, enum: members } = argument;
  const collection = role === "argument" ? argument.collection : undefined;
  if (kind !== "block" && kind !== "raw" && !members) {
    if (collection === "map") return { oneOf: [generic(builtIn("Record"), builtIn("string"), builtIn(kind))] };
    return named(kind, collection !== undefined);
  }
  if (role === "argument" && path.length === 1) {
    const config = { ...owner.className, name: `${owner.className.name}Config` };
    return { oneOf: [expression("index", [config, verbatim(argument.prop)])] };
  }
  const texts = collection ? values.flat() : values;
  if (!members || collection === "map" || !texts.every((text) => typeof text === "string")) return undefined;
  return { oneOf: [...new Set([...members, ...texts])].map(verbatim), isList: collection !== undefined };
}

function typeByValues(values: readonly Value[], known: ReadonlyMap<string, Parameter>): Type | undefined {
  const nameOf = (value: Value): string | undefined => {
    if (typeof value !== "object") return typeof value;
    const isCall = is(value, "expression") && value.operator === "call";
    if (isCall) return usesImport(value, "secretNumber") ? "number" : "string";
    if (!is(value, "reference")) return is(value, "concatenation") || is(value, "redacted") ? "string" : undefined;
    const { oneOf: [type] = [builtIn("string")], isList } = known.get(value.target)?.type ?? {};
    return is(type, "imported") && !type.module && !isList ? type.name : undefined;
  };
  const isList = values.every((value) => Array.isArray(value));
  const [name, ...others] = new Set((isList ? values.flat() : values).map(nameOf));
  return name && others.length === 0 ? named(name, isList) : undefined;
}

/** The value as it must be written away from its site, since the printer goes by the argument that a value is in. */
export function carried(value: Value, { owner, path, role }: Site): Value {
  const isPlain =
    typeof value === "string" ? !/[${\r]/.test(value) : typeof value !== "object" || is(value, "reference");
  if (isPlain) return value;
  if (role === "json") return expression("inJson", [value]);
  const isWhole = role === "argument" && path.length === 1 && owner.schema;
  return isWhole ? expression("inArgument", [value, path[0] ?? ""], owner.type) : value;
}
