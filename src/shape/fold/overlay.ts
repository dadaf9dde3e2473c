import { isDeepStrictEqual } from "node:util";
import { expression } from "../../model/expression";
import type { Type } from "../../model/statement";
import { block, is, map, type Block, type MapValue, type Reference, type Value } from "../../model/value";
import type { Creation, Parameter } from "./body";
import { joinText, mapReferences, refer, referencesIn } from "./references";
import { typeAt, type Site } from "./site";
import { isPlainText } from "./text-pattern";

/** A place where creations differ, with what each of them has there. */
export interface Difference {
  readonly site: Site;
  readonly type: Type;
  readonly values: readonly (Value | undefined)[];
}

/** What creations have in common, with a blank for each difference. */
export interface Overlay {
  readonly differences: readonly Difference[];
  /** The first creation, with each blank filled in. */
  fill(valueFor: (difference: Difference) => Value): Creation;
}

export interface Surroundings {
  /** The parameters of the construct that the creations are in. */
  readonly parameters: ReadonlyMap<string, Parameter>;
  /** Whether a reference leads out of what is folded, so that it needs a parameter even where all agree on it. */
  readonly isOutside?: (reference: Reference) => boolean;
  /** Whether a reference leads to what is folded, so that no parameter can hold it. */
  readonly isInside?: (reference: Reference) => boolean;
}

/** The key of a map's entry whose value is spread into the map. No user's key is empty and holds a spread. */
const spreadKey = "";

/** Lays creations of one type over each other. It gives nothing if they differ where no parameter can stand. */
export function overlay(creations: readonly Creation[], around: Surroundings): Overlay | undefined {
  const [owner] = creations;
  if (!owner || creations.some(({ following }) => following.length !== owner.following.length)) return undefined;
  const blanks = new Blanks(around);
  const at = (role: Site["role"], ...path: string[]): Site => ({ owner, path, role });
  const id = blanks.common(
    creations.map((one) => one.id),
    at("text", "id"),
  );
  const config = blanks.inBlocks(
    creations.map((one) => one.config),
    at("argument"),
  );
  const following = blanks.inLists(
    creations.map((one) => [...one.following]),
    at("operand"),
  );
  if (id === undefined || !config || !following) return undefined;
  const { byTarget } = blanks;
  return {
    differences: referencesIn([id, config, following]).flatMap(({ target }) => byTarget.get(target) ?? []),
    fill(valueFor) {
      const filled = (value: Value): Value =>
        mapReferences(value, (reference) => {
          const difference = byTarget.get(reference.target);
          return difference ? valueFor(difference) : reference;
        });
      const fields = Object.entries(config.fields).map(([name, value]) => [name, filled(value)]);
      return { ...owner, id: filled(id), config: block(Object.fromEntries(fields)), following: following.map(filled) };
    },
  };
}

type Values = readonly (Value | undefined)[];

/** Each method gives what the values have in common, or nothing, and then the caller tries a blank for more. */
class Blanks {
  readonly byTarget = new Map<string, Difference>();

  constructor(private readonly around: Surroundings) {}

  common(values: Values, site: Site): Value | undefined {
    const [first] = values;
    const isSame = values.every((value) => value === first || isDeepStrictEqual(value, first));
    const { isOutside } = this.around;
    if (isSame && first !== undefined && !(isOutside && referencesIn(first).some(isOutside))) return first;
    return this.inParts(values, site) ?? this.blank(values, site);
  }

  inBlocks(blocks: readonly Block[], site: Site): Block | undefined {
    const { owner, path, argument, role } = site;
    const schema = path.length === 0 && role === "argument" ? owner.schema : argument?.fields;
    // Terraform wants every member of an object attribute, and the printer adds the missing ones only where it sees them.
    const mayLack = schema !== undefined && !argument?.objectAttribute;
    const fields: Record<string, Value> = {};
    for (const name of namesInOrder(blocks)) {
      const values = blocks.map((one) => one.fields[name]);
      if (!mayLack && values.some((value) => this.mayBeAbsent(value))) return undefined;
      const inner = role === "operand" ? role : "argument";
      const common = this.common(values, { owner, path: [...path, name], argument: schema?.[name], role: inner });
      if (common === undefined) return undefined;
      fields[name] = common;
    }
    return block(fields);
  }

  inLists(lists: readonly (readonly Value[])[], site: Site): Value[] | undefined {
    const [first = []] = lists;
    if (lists.some(({ length }) => length !== first.length)) return undefined;
    const items = first.map((_, n) =>
      this.common(
        lists.map((list) => list[n]),
        site,
      ),
    );
    return items.every((item) => item !== undefined) ? items : undefined;
  }

  private inParts(values: Values, site: Site): Value | undefined {
    const itemSite: Site = site.role === "argument" ? { ...site, role: "item" } : site;
    if (values.every((value) => is(value, "block"))) return this.inBlocks(values, site);
    if (values.every((value) => is(value, "map"))) return this.inMaps(values, itemSite) ?? this.withRest(values, site);
    if (values.every((value) => is(value, "concatenation"))) return this.inTexts(values, site);
    if (values.every((value) => Array.isArray(value))) return this.inLists(values, itemSite);
    if (values.every((value) => is(value, "json"))) {
      const [first] = values;
      if (!first || values.some(({ indent }) => indent !== first.indent)) return undefined;
      const documents = values.map(({ document }) => document);
      const document = this.common(documents, { ...site, role: "json" });
      return document === undefined ? undefined : { ...first, document };
    }
    if (!values.every((value) => is(value, "expression"))) return undefined;
    const [first] = values;
    if (!first || values.some(({ operator, name }) => operator !== first.operator || name !== first.name))
      return undefined;
    const operands = this.inLists(
      values.map((one) => one.operands),
      { ...site, role: "operand" },
    );
    return operands && { ...first, operands };
  }

  private inMaps(maps: readonly MapValue[], site: Site): MapValue | undefined {
    const keys = maps[0]?.entries.map(([key]) => key) ?? [];
    if (maps.some(({ entries }) => entries.length !== keys.length || entries.some(([key], n) => key !== keys[n])))
      return undefined;
    const entries: [string, Value][] = [];
    for (const [n, key] of keys.entries()) {
      const values = maps.map((one) => one.entries[n]?.[1]);
      const common = this.common(values, { ...site, path: [...site.path, key] });
      if (common === undefined) return undefined;
      entries.push([key, common]);
    }
    return map(entries);
  }

  /** The entries that all of the maps have, and a spread of the rest, so that one more tag is one more line. */
  private withRest(maps: readonly MapValue[], site: Site): MapValue | undefined {
    if (site.role !== "argument" || site.argument?.collection !== "map") return undefined;
    const keys = maps.map(({ entries }) => new Set(entries.map(([key]) => key)));
    const inAll = ([key]: readonly [string, Value]): boolean => key !== spreadKey && keys.every((set) => set.has(key));
    const common = this.inMaps(
      maps.map(({ entries }) => map(entries.filter(inAll))),
      { ...site, role: "item" },
    );
    if (!common?.entries.length) return undefined;
    const rests = maps.map(({ entries }) => entries.filter((entry) => !inAll(entry)));
    const rest = this.blank(
      rests.map((entries) => (entries.length > 0 ? map(entries) : undefined)),
      { ...site, path: [...site.path.slice(0, -1), `extra ${site.path.at(-1)}`] },
    );
    return rest === undefined ? undefined : map([...common.entries, [spreadKey, expression("spread", [rest])]]);
  }

  /** Texts with equally many computed values are compared piece by piece. */
  private inTexts(texts: readonly Extract<Value, { kind: "concatenation" }>[], site: Site): Value | undefined {
    const pieces = texts.map(({ parts }) =>
      parts.reduce<Value[]>(
        (all, part) => (typeof part === "string" ? [...all.slice(0, -1), part] : [...all, joinText([part]), ""]),
        [""],
      ),
    );
    const [first = []] = pieces;
    // Escaping for Terraform looks at a text as a whole, so a piece that needs any must stay where it is.
    const canMove = (piece: Value, n: number): boolean =>
      typeof piece !== "string" || isPlainText(piece) || pieces.every((others) => others[n] === piece);
    if (pieces.some((some) => some.length !== first.length || !some.every(canMove))) return undefined;
    // A piece that only some texts have would be a prop that means nothing alone.
    const isUneven = first.some((_, n) => new Set(pieces.map((some) => some[n] === "")).size > 1);
    const whole = isUneven ? this.blank(texts, site) : undefined;
    if (whole) return whole;
    const parts = first.map((_, n) => {
      const values = pieces.map((some) => some[n]);
      const at: Site = { ...site, role: "text" };
      const isWrapped = values.every((value) => is(value, "concatenation"));
      return isWrapped ? this.lone(values, at) : this.common(values, at);
    });
    return parts.every((part) => part !== undefined) ? joinText(parts) : undefined;
  }

  /** Values that are not to be taken apart any further. */
  private lone(values: Values, site: Site): Value | undefined {
    const [first = null] = values;
    const { isOutside = () => false } = this.around;
    const stays = values.every((value) => isDeepStrictEqual(value, first)) && !referencesIn(first).some(isOutside);
    return stays ? first : this.blank(values, site);
  }

  private blank(values: Values, site: Site): Reference | undefined {
    const { parameters, isInside } = this.around;
    const present = values.filter((value) => value !== undefined);
    if (present.includes(null) || (isInside && referencesIn(present).some(isInside))) return undefined;
    const type = typeAt(site, present, parameters);
    if (!type) return undefined;
    const target = `blank ${this.byTarget.size}`;
    this.byTarget.set(target, { site, type, values });
    return refer(target);
  }

  private mayBeAbsent(value: Value | undefined): boolean {
    return (
      value === undefined || (is(value, "reference") && this.around.parameters.get(value.target)?.isOptional === true)
    );
  }
}

/** The fields of all the blocks. One that the first block lacks follows the field that it follows in its own. */
function namesInOrder(blocks: readonly Block[]): string[] {
  const names: string[] = [];
  for (const { fields } of blocks) {
    let previous = -1;
    for (const name in fields) {
      const position = names.indexOf(name);
      if (position < 0) names.splice(++previous, 0, name);
      else previous = position;
    }
  }
  return names;
}
