import { is, type Formula, type Imported, type Value, type ValueType } from "./value";

/** Modules whose names depend on the framework. */
export const coreModule = "core:";
export const providerModule = "provider:";

export function imported(module: string, name: string): Imported {
  return { kind: "imported", module, name };
}

/** A tag for code with values in it: formula("number")`Number(${text})`. */
export function formula(
  type: ValueType,
  traits: Pick<Formula, "deferred" | "members"> = {},
): (code: readonly string[], ...operands: Value[]) => Formula {
  return (code, ...operands) => ({
    kind: "formula",
    code: [...code],
    operands,
    type,
    deferred: operands.some(isDeferred),
    ...traits,
  });
}

/** A look-up in a mapping, whose last operand may hold a fallback. Without `seconds`, any second key is possible. */
export interface Lookup extends Formula {
  readonly mapping: string;
  readonly seconds: readonly string[] | undefined;
}

export function isLookup(value: Formula): value is Lookup {
  return "mapping" in value;
}

/** A member of an object with computed keys, whose last operand is its value. A computed `key` is empty here. */
export interface Entry extends Formula {
  readonly key: string;
}

export function isEntry(value: Formula): value is Entry {
  return "key" in value;
}

export function functionCall(type: ValueType, callee: Value, ...args: Value[]): Formula {
  return formula(type)(["", "(", ...args.slice(1).map(() => ", "), ")"], callee, ...args);
}

export function method(type: ValueType, holder: Value, name: string, argument: Value): Formula {
  return formula(type)(["", `.${name}(`, ")"], holder, argument);
}

export function callsHelper(value: Value, name: string): boolean {
  return is(value, "imported") ? value.name === name : partsOf(value).some((part) => callsHelper(part, name));
}

/** Whether only Terraform knows the value, or a part of it. */
export function isDeferred(value: Value): boolean {
  return is(value, "formula") ? Boolean(value.deferred) : partsOf(value).some(isDeferred);
}

export function choice(condition: Value, ifTrue: Value, ifFalse: Value): Value {
  const whenTrue = assume(ifTrue, { condition, holds: true });
  const whenFalse = assume(ifFalse, { condition, holds: false });
  return JSON.stringify(whenTrue) === JSON.stringify(whenFalse)
    ? whenTrue
    : { kind: "choice", condition, whenTrue, whenFalse };
}

/** A condition, and which way it goes. */
export interface Guard {
  readonly condition: Value;
  readonly holds: boolean;
}

/** A value as it is where the guard holds. */
export function assume(value: Value, guard: Guard): Value {
  const inner = (one: Value): Value => assume(one, guard);
  const entries = (all: readonly (readonly [string, Value])[]): [string, Value][] =>
    all.map(([key, item]): [string, Value] => [key, inner(item)]).filter(([, item]) => item !== null);
  if (Array.isArray(value)) return value.map(inner).filter((item) => item !== null);
  if (is(value, "block")) return { ...value, fields: Object.fromEntries(entries(Object.entries(value.fields))) };
  if (is(value, "map")) return { ...value, entries: entries(value.entries) };
  if (is(value, "kept")) return { ...value, value: inner(value.value) };
  if (!is(value, "choice")) return value;
  if (value.condition === guard.condition) return inner(guard.holds ? value.whenTrue : value.whenFalse);
  const [whenTrue, whenFalse] = [inner(value.whenTrue), inner(value.whenFalse)];
  return whenTrue === whenFalse ? whenTrue : { ...value, whenTrue, whenFalse };
}

/** A copy with each outcome of its choices replaced. */
export function mapOutcomes(value: Value, replace: (outcome: Value) => Value): Value {
  if (!is(value, "choice")) return replace(value);
  return choice(value.condition, mapOutcomes(value.whenTrue, replace), mapOutcomes(value.whenFalse, replace));
}

export function outcomesOf(value: Value): Value[] {
  return is(value, "choice") ? [...outcomesOf(value.whenTrue), ...outcomesOf(value.whenFalse)] : [value];
}

export function mayBeAbsent(value: Value): boolean {
  return outcomesOf(value).includes(null);
}

/** The variables that a value's code uses. */
export function variablesIn(value: Value): string[] {
  return is(value, "reference") ? [value.target] : partsOf(value).flatMap(variablesIn);
}

function partsOf(value: Value): readonly Value[] {
  if (typeof value !== "object" || value === null) return [];
  if (Array.isArray(value)) return value;
  switch (value.kind) {
    case "block":
      return Object.values(value.fields);
    case "map":
      return value.entries.map(([, item]) => item);
    case "json":
      return [value.document];
    case "kept":
      return [value.value];
    case "formula":
      return value.operands;
    case "choice":
      return [value.condition, value.whenTrue, value.whenFalse];
    case "concatenation":
      return value.parts;
    default:
      return [];
  }
}
