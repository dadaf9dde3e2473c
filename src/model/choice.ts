import { is, type Value } from "./value";

/** Builds `condition ? ifTrue : ifFalse`, and simplifies inner choices that the same condition decides. */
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

/** Simplifies a value for code that runs only when the guard holds. */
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
