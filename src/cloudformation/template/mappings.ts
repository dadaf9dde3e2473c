import type { Place } from "../../model/converted";
import { formula, type Lookup } from "../../model/formula";
import { block, is, member, type Formula, type Reference, type Value } from "../../model/value";
import { asString, helperCall, ownText, typeOf } from "./coerce";
import { TemplateFault } from "./document";
import { addGap, variable, type Site, type StackBuilder } from "./stack-builder";
import { isMacro, type Template } from "./template";
import { textOf, type Term } from "./term";

/** Turns mappings into constants, and `Fn::FindInMap` into a look-up in one. */
export class Mappings {
  private readonly constants = new Map<string, { constant: Reference; rows: Value }>();

  constructor(
    template: Template,
    private readonly stack: StackBuilder,
    site: Site,
  ) {
    for (const [logicalId, definition] of template.mappings) {
      if (isMacro(logicalId) || (definition.kind === "structure" && [...definition.entries.keys()].some(isMacro))) {
        addGap(site, definition.at, "a transform fills it in, and only CloudFormation can run one");
        continue;
      }
      const rows = entriesOf(definition, (row) => entriesOf(row, cellOf));
      const { name } = stack.claim(logicalId, "mapping");
      stack.statements.push({ kind: "mapping", variable: name, logicalId, value: rows, guards: [], gaps: [] });
      this.constants.set(logicalId, { constant: variable(name), rows });
    }
  }

  /** Nothing, if the mapping is not known. */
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
    const lookup = (code: Formula): Lookup => ({
      ...code,
      mapping: constant.target,
      seconds: possible(second),
    });
    if (type && types.size === 1 && possible(top) && possible(second)) {
      return lookup(formula(type)`${index(constant, top)}${index(null, second)}`);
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
  const keys = typeof key === "string" ? [key] : is(key, "formula") ? key.members : undefined;
  return keys?.every((text) => /^[\w.:/ -]+$/.test(text) && text !== "__proto__") ? keys : undefined;
}

function reach(map: Value | undefined, key: Value): (Value | undefined)[] {
  return possible(key)?.map((text) => member(map, text)) ?? (is(map, "map") ? map.entries.map(([, item]) => item) : []);
}

function index(map: Value, key: Value): Value {
  const step =
    typeof key === "string" && /^[A-Za-z_]\w*$/.test(key)
      ? formula("string")([`.${key}`])
      : formula("string")`[${key}]`;
  return map === null ? step : formula("string")`${map}${step}`;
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
