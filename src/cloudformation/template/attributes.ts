import type { Attribute } from "../../catalog/cloudformation";
import { choice, type Guard } from "../../model/choice";
import type { Value } from "../../model/value";
import { concatenate, fn } from "./coerce";
import { getter } from "./stack-builder";

/** In the table, `Outputs.*` stands for every key of a map, and its getter has `*` where the key goes. */
export function attributeNamed(attributes: Readonly<Record<string, Attribute>>, name: string): Attribute | undefined {
  if (Object.hasOwn(attributes, name)) return attributes[name];
  const [, holder, key = ""] = /^(\w+)\.(\w+)$/.exec(name) ?? [];
  const any = attributes[`${holder}.*`];
  return any && { ...any, getter: any.getter.replace("*", key) };
}

/** The code that reads one of CloudFormation's attributes from a construct. */
export function attributeValue(construct: Value, { getter: name, type, part }: Attribute): Value {
  if (name.startsWith("[")) return [getter(construct, name.slice(1, -1))];
  if (name.includes("{"))
    return concatenate(name.split(/[{}]/).map((one, n) => (n % 2 ? getter(construct, one) : one)));
  const whole = getter(construct, name, type);
  if (part === "tail") return fn(type, "slice", whole, 1, fn("number", "lengthOf", whole));
  return part ? fn(type, part === "end" ? "basename" : "dirname", whole) : whole;
}

/** A value for whenever a resource exists. Gives `undefined` if it cannot exist under the known guards. */
export function whenMade(
  { guards }: { guards: readonly Guard[] },
  known: readonly Guard[],
  value: Value,
): Value | undefined {
  const truthOf = ({ condition }: Guard): boolean | undefined =>
    known.find((guard) => guard.condition === condition)?.holds;
  if (guards.some((guard) => truthOf(guard) === !guard.holds)) return undefined;
  return guards
    .filter((guard) => truthOf(guard) === undefined)
    .reduceRight(
      (inner: Value, { condition, holds }) => (holds ? choice(condition, inner, null) : choice(condition, null, inner)),
      value,
    );
}
