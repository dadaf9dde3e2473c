import {
  block,
  is,
  map,
  type Expression,
  type Imported,
  type Operator,
  type Value,
  type ValueType,
  type Variable,
} from "./value";

/** The printer replaces these two with the packages of the project's framework. */
const coreModule = "core:";
const providerModule = "provider:";

export function resolveModule(module: string, { core, provider }: { core: string; provider: string }): string {
  return module === coreModule ? core : module.replace(providerModule, `${provider}/lib/`);
}

export const imported = (module: string, name: string): Imported => ({ kind: "imported", module, name });
export const fromCore = (name: string): Imported => imported(coreModule, name);
export const fromProvider = (module: string, name: string): Imported => imported(providerModule + module, name);
export const builtIn = (name: string): Imported => ({ kind: "imported", name });
export const variable = (name: string): Variable => ({ kind: "variable", name });

export function expression(operator: Operator, operands: readonly Value[], name?: string): Expression {
  return { kind: "expression", operator, name, operands };
}

export const call = (callee: Value, ...args: Value[]): Expression => expression("call", [callee, ...args]);
export const construct = (className: Value, ...args: Value[]): Expression => expression("new", [className, ...args]);
export const property = (holder: Value, name: string): Expression => expression("member", [holder], name);
export const method = (holder: Value, name: string, ...args: Value[]): Expression =>
  call(property(holder, name), ...args);
export const generic = (type: Value, ...args: Value[]): Expression => expression("generic", [type, ...args]);
export const verbatim = (text: string): Expression => expression("verbatim", [], text);
export const commented = (text: string, value: Value): Expression => expression("comment", [value], text);

export function lambda(parameters: readonly string[], result: Value): Expression {
  return expression("lambda", [...parameters.map(variable), result]);
}

/** The value with its type stated, and whatever else is known of it. */
export function typed(type: ValueType, value: Value, known: Pick<Expression, "deferred" | "members"> = {}): Expression {
  const deferred = isDeferred(value);
  return { ...(is(value, "expression") ? value : expression("as", [value])), type, deferred, ...known };
}

export function operation(operator: "!" | "===" | "!==" | "&&" | "||", ...operands: Value[]): Expression {
  return typed("boolean", expression(operator, operands));
}

/** Whether only Terraform knows the value, or a part of it. */
export function isDeferred(value: Value): boolean {
  return (is(value, "expression") ? value.deferred : undefined) ?? partsOf(value).some(isDeferred);
}

export function usesImport(value: Value, name: string): boolean {
  return is(value, "imported") ? value.name === name : partsOf(value).some((part) => usesImport(part, name));
}

export function variablesIn(value: Value): string[] {
  return is(value, "variable") ? [value.name] : partsOf(value).flatMap(variablesIn);
}

/** A copy with each of the values directly inside it replaced. */
export function mapParts(value: Value, replace: (part: Value) => Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => replace(item));
  switch (value.kind) {
    case "block":
      return block(Object.fromEntries(Object.entries(value.fields).map(([key, item]) => [key, replace(item)])));
    case "map":
      return map(value.entries.map(([key, item]) => [key, replace(item)]));
    case "json":
      return { ...value, document: replace(value.document) };
    case "kept":
      return { ...value, value: replace(value.value) };
    case "expression":
      return { ...value, operands: value.operands.map((operand) => replace(operand)) };
    case "choice":
      return {
        ...value,
        condition: replace(value.condition),
        whenTrue: replace(value.whenTrue),
        whenFalse: replace(value.whenFalse),
      };
    case "concatenation":
      return { ...value, parts: value.parts.map((part) => replace(part)) };
    default:
      return value;
  }
}

function partsOf(value: Value): Value[] {
  const parts: Value[] = [];
  mapParts(value, (part) => parts.push(part));
  return parts;
}
