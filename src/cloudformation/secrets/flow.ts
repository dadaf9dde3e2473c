import { defaultCatalog } from "../../catalog/catalog";
import type { Typed } from "../../model/schema";
import { block, is, type Expression, type Value } from "../../model/value";
import type { Position } from "../../model/walk";
import { isLookup, type Lookup } from "../template/mappings";

/** Where a part of a value ends up: in which argument, and between which texts. */
export interface Destination extends Typed {
  /** The address of the resource, or the name of whatever else holds the value. */
  readonly owner: string;
  readonly at: Position;
  readonly before: string;
  readonly after: string;
  /** It is only a part of the argument's value. */
  readonly isPiece: boolean;
}

export interface Follower {
  /** Gives the value to write for these parts of a text. `shown` has each part as text, with stand-ins for computed ones. */
  text(parts: readonly Value[], shown: readonly string[], destination: Destination): Value;
  variable(name: string, destination: Destination): void;
  lookup(lookup: Lookup, destination: Destination): void;
  /** What to write for a call whose operands have been followed. */
  expression(expression: Expression, destination: Destination): Value;
  /** A harmless text of the kind that a computed value gives. */
  standIn(value: Value): string;
}

/** How much of the text on each side of a computed value can tell what it is. */
const contextLength = 600;

/** Follows each text, parameter and mapping entry of a value to its destination, through functions and branches. */
export function follow(value: Value, to: Destination, follower: Follower): Value {
  const { at } = to;
  const within = (item: Value, position: Partial<Position>): Value =>
    follow(item, { ...to, at: { ...at, list: undefined, ...position } }, follower);
  if (typeof value === "string" || (typeof value === "number" && at.inJson && !to.isPiece))
    return follower.text([value], [String(value)], to);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item, index) => within(item, { list: { items: value, index } }));
  switch (value.kind) {
    case "block": {
      const prefix = at.argument && `${at.argument}.`;
      const fields = Object.entries(value.fields);
      return block(
        Object.fromEntries(
          fields.map(([name, item]) => [name, within(item, { argument: prefix + name, holder: value })]),
        ),
      );
    }
    case "map":
      return {
        ...value,
        entries: value.entries.map(([key, item]) => [key, within(item, { keys: [...at.keys, key], holder: value })]),
      };
    case "json":
      return {
        ...value,
        document: follow(
          value.document,
          { ...to, before: "", after: "", isPiece: false, at: { ...at, inJson: true } },
          follower,
        ),
      };
    case "choice":
      return {
        ...value,
        whenTrue: follow(value.whenTrue, to, follower),
        whenFalse: follow(value.whenFalse, to, follower),
      };
    case "concatenation":
      return followParts(value.parts, to, follower);
    case "variable":
      follower.variable(value.name, to);
      return value;
    case "expression":
      return followExpression(value, to, follower);
    default:
      return value;
  }
}

function followParts(parts: readonly Value[], to: Destination, follower: Follower): Value {
  const shown = parts.map((part) => (typeof part === "string" ? part : follower.standIn(part)));
  const whole = [to.before, ...shown, to.after].join("");
  let end = to.before.length;
  const followed = parts.map((part, n) => {
    const start = end;
    end += shown[n]?.length ?? 0;
    const [before, after] = [
      whole.slice(Math.max(0, start - contextLength), start),
      whole.slice(end, end + contextLength),
    ];
    return typeof part === "string" ? part : follow(part, { ...to, before, after, isPiece: true }, follower);
  });
  return follower.text(followed, shown, { ...to, isPiece: true });
}

function followExpression(value: Expression, to: Destination, follower: Follower): Value {
  const last = value.operands.at(-1) ?? null;
  const withLast = (operand: Value): Expression => ({ ...value, operands: value.operands.with(-1, operand) });
  if (value.operator === "entry") {
    const key = typeof value.operands[0] === "string" ? value.operands[0] : "";
    return withLast(follow(last, { ...to, at: { ...to.at, keys: [...to.at.keys, key] } }, follower));
  }
  if (!isLookup(value)) {
    const operands = value.operands.map((operand) => follow(operand, { ...to, isPiece: true }, follower));
    return follower.expression({ ...value, operands }, to);
  }
  // The keys only choose an entry, so they do not reach the argument. The fallback does.
  const nowhere = { ...to, before: "", after: "", at: { ...to.at, argument: "", keys: [], holder: block({}) } };
  for (const operand of value.operands) if (!is(operand, "block")) follow(operand, nowhere, follower);
  follower.lookup(value, to);
  const fallback = is(last, "block") ? last.fields.fallback : undefined;
  return fallback === undefined ? value : withLast(block({ fallback: follow(fallback, to, follower) }));
}

const [anyType = ""] = defaultCatalog.types;

/** A destination where secrets are not usually put, so a value is hidden there only if it looks like one. */
export function anywhere(owner: string): Destination {
  const at = { argument: "", keys: [], inJson: false, holder: block({}) };
  return { owner, type: anyType, catalog: defaultCatalog, at, before: "", after: "", isPiece: false };
}
