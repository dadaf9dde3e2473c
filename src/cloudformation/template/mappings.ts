import { expression, property, typed, variable } from "../../model/expression";
import { block, is, member, type Expression, type Value, type Variable } from "../../model/value";
import { asString, helperCall, ownText, typeOf } from "./coerce";
import type { Place } from "./conversion";
import { TemplateFault } from "./document";
import { addGap, type Site, type StackBuilder } from "./stack-builder";
import { isMacro, type Template } from "./template";
import { textOf, type Term } from "./term";

/** A look-up in a mapping, whose last operand may hold a fallback. Without `seconds`, any second key is possible. */
export interface Lookup extends Expression {
  readonly mapping: string;
  readonly seconds: readonly string[] | undefined;
}

export function isLookup(value: Expression): value is Lookup {
  return "mapping" in value;
}

/** Turns mappings into constants, and `Fn::FindInMap` into a look-up in one. */
export class Mappings {
  private readonly constants = new Map<string, { constant: Variable; rows: Value }>();

  constructor(
    template: Template,
    private readonly stack: StackBuilder,
    site: Site,
  ) {
    for (const [logicalId, definition] of template.mappings) {
      if (isMacro(logicalId) || (definition.kind === "structure" && [...definition.entries.keys()].some(isMacro))) {
        addGap(site, definition.at, "needs-transform", "a transform fills it in, and only CloudFormation can run one");
        continue;
      }
      const rows = entriesOf(definition, (row) => entriesOf(row, cellOf));
      const { variable: name } = stack.names.claim(logicalId, "mapping");
      stack.declarations.push({ kind: "mapping", variable: name, logicalId, value: rows, guards: [], gaps: [] });
      this.constants.set(logicalId, { constant: variable(name), rows });
    }
  }

  /** Whether the mapping has the entry, as a condition. */
  has(mapping: string, keys: readonly [Value, Value]): Value {
    const { constant, rows } = this.constants.get(mapping) ?? {};
    if (!constant || !rows) return true;
    const [top, second] = [asString(keys[0]), asString(keys[1])];
    const cells = reach(rows, top).flatMap((row) => reach(row, second));
    if (cells.every((cell) => cell === undefined)) return false;
    const isCertain = possible(top) && possible(second) && !cells.includes(undefined);
    return isCertain ? true : helperCall("boolean", "isInMap", constant, top, second);
  }

  /** Gives `undefined` if the mapping was not converted. */
  find(at: Place, mapping: string, keys: readonly [Value, Value], fallback: Value | undefined): Value | undefined {
    const { constant, rows } = this.constants.get(mapping) ?? {};
    if (!constant || !rows) return undefined;
    const [top, second] = [asString(keys[0]), asString(keys[1])];
    const cells = reach(rows, top).flatMap((row) => reach(row, second));
    const types = new Set(cells.map((cell) => (cell === undefined ? undefined : typeOf(cell))));
    if (cells.every((cell) => cell === undefined)) {
      if (fallback !== undefined) return fallback;
      throw new TemplateFault(at, `the mapping ${mapping} has no such entry`);
    }
    if (this.stack.isTrial && typeof top === "string" && typeof second === "string") return cells[0];
    const [type] = types;
    const lookup = (code: Expression): Lookup => ({
      ...code,
      mapping: constant.name,
      seconds: possible(second),
    });
    if (type && types.size === 1 && possible(top) && possible(second)) {
      return lookup(typed(type, index(index(constant, top), second)));
    }
    const isList = types.has("list");
    const last = block(
      fallback === undefined ? { place: ownText(at.path) } : { fallback: isList ? fallback : asString(fallback) },
    );
    return lookup(
      helperCall(isList ? "list" : "string", isList ? "findListInMap" : "findInMap", constant, top, second, last),
    );
  }
}

/** Every value that a key's type admits, if the compiler knows them. */
function possible(key: Value): readonly string[] | undefined {
  const keys = typeof key === "string" ? [key] : is(key, "expression") ? key.members : undefined;
  return keys?.every((text) => /^[\w.:/ -]+$/.test(text) && text !== "__proto__") ? keys : undefined;
}

function reach(map: Value | undefined, key: Value): (Value | undefined)[] {
  return possible(key)?.map((text) => member(map, text)) ?? (is(map, "map") ? map.entries.map(([, item]) => item) : []);
}

function index(holder: Value, key: Value): Value {
  return typeof key === "string" && /^[A-Za-z_]\w*$/.test(key)
    ? property(holder, key)
    : expression("index", [holder, key]);
}

function entriesOf(term: Term, valueOf: (term: Term) => Value): Value {
  if (term.kind !== "structure") throw new TemplateFault(term.at, "a mapping has two levels of keys");
  return { kind: "map", entries: [...term.entries].map(([key, item]) => [key, valueOf(item)]) };
}

function cellOf(term: Term): Value {
  if (term.kind === "leaf") return term.value ?? "";
  if (term.kind === "list" && term.items.every(({ kind }) => kind === "leaf"))
    return term.items.map((item) => textOf(item) ?? "");
  throw new TemplateFault(term.at, "a mapping holds only text and lists of text");
}
