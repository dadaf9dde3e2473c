import type { Guard } from "../../model/choice";
import { typed, variable } from "../../model/expression";
import { is, type Expression, type Value } from "../../model/value";
import { concatenate, helperCall } from "./coerce";
import { stackNameVariable } from "./conversion";
import type { Term } from "./term";

/** An `Fn::ForEach` that the code keeps as a loop. */
export interface Loop {
  readonly identifier: string;
  readonly collection: Term;
}

/** The loops around each resource and output, the outermost first. One in a loop has a name such as `Topic${Name}`. */
export type Loops = Readonly<Record<"resources" | "outputs", ReadonlyMap<string, readonly Loop[]>>>;

/** The code cannot keep the template's loops, so they are written out instead. */
export class NotALoop extends Error {}

/** The condition of a guard that stands for a loop. Its operand is the list. */
export interface Each extends Expression {
  readonly identifier: string;
  /** The loop's variable. */
  readonly item: string;
  /** The item as it stands in ids and names. */
  readonly key: Value;
}

/** One of the resources that a loop made, as code outside that loop sees it. The operands are its variable and its logical id. */
export interface Instance extends Expression {
  /** The variable of the map in which the loop collects them. */
  readonly collector: string;
}

export function isEach(value: Value): value is Each {
  return is(value, "expression") && "item" in value;
}

export function isInstance(value: Value): value is Instance {
  return is(value, "expression") && "collector" in value;
}

export function loopsIn(guards: readonly Guard[]): Each[] {
  return guards.map(({ condition }) => condition).filter(isEach);
}

const placeholders = /([$&]\{\w+\})/g;

export function withoutIdentifiers(name: string): string {
  return name.replace(placeholders, "");
}

/** Whether a loop's entry could have this name. */
export function mayBeCalled(pattern: string, name: string): boolean {
  const parts = pattern.split(placeholders).map((part, n) => (n % 2 ? ".*" : part.replace(/\W/g, "\\$&")));
  return new RegExp(`^${parts.join("")}$`).test(name);
}

/** The item of the innermost loop with this identifier. `&Name` gives only its letters and digits. */
export function itemOf(identifier: string, guards: readonly Guard[]): Value | undefined {
  const loop = loopsIn(guards).findLast((one) => one.identifier === identifier.replace(/^&/, ""));
  const item = loop && typed("string", variable(loop.item));
  return item && identifier.startsWith("&") ? helperCall("string", "alphanumeric", item) : item;
}

/** A name such as `Topic${Name}`, as the code computes it. */
export function computedName(pattern: string, guards: readonly Guard[]): Value {
  const item = (part: string): Value => itemOf(part.replace(/[${}]/g, ""), guards) ?? part;
  return concatenate(pattern.split(placeholders).map((part, n) => (n % 2 ? item(part) : part)));
}

/** A text followed by the key of each enclosing loop, which keeps what the loops make apart. */
export function perItem(text: Value, separator: string, guards: readonly Guard[]): Value {
  const keys = loopsIn(guards).flatMap(({ key }) => [separator, key]);
  return keys.length > 0 ? concatenate([text, ...keys]) : text;
}

/** What a made-up name starts with. */
export function namePrefix(guards: readonly Guard[]): Value {
  return perItem(typed("string", variable(stackNameVariable)), "-", guards);
}
