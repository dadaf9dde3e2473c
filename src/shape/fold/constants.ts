import { isDeepStrictEqual } from "node:util";
import { madeUpId } from "../../../generators/tables/argument-names";
import { firstFree, groupBy } from "../../model/collections";
import { expression } from "../../model/expression";
import type { Argument } from "../../model/schema";
import { block, is, map, type Block, type MapValue, type Value } from "../../model/value";
import { camelCase, isUsableVariable, slug } from "../../model/words";
import { creationsIn, type Body, type Creation, type Parameter } from "./body";
import { rangeOf } from "./ranges";
import { isAmbient, refer, referencesIn } from "./references";
import { textType } from "./site";
import { widthOf } from "./size";
import { isPlainText } from "./text-pattern";
import { ownVariables } from "./words";

/** A value that stands so often that it gets a name. */
export interface Constant {
  /** The `target` of the references to it. */
  readonly key: string;
  readonly name: string;
  readonly value: Value;
  /** The props, the account or the region that it is built from, by their keys. With any, it is a function of them. */
  readonly inputs: ReadonlyMap<string, string>;
}

type Entry = MapValue["entries"][number];

interface Use {
  readonly value: Value;
  readonly argument: string;
  readonly owner: Creation;
}

const minUses = 3;
const minDocumentWidth = 60;
const minListWidth = 30;
const maxTagSets = 20;

/** The constants of a project. A value keeps its name from one stack to the next. */
export class Constants {
  readonly byKey = new Map<string, Constant>();
  /** The props that hold a text, of all constructs so far. */
  private readonly props = new Map<string, Parameter>();
  private readonly names = new Set(ownVariables);

  /** The config of each creation of these bodies, with references to constants. */
  apply(bodies: readonly Body[]): Map<Creation, Block> {
    const creations = creationsIn(bodies.flatMap(({ parts }) => parts));
    const props = bodies.flatMap(({ parameters }) => [...parameters.values()]);
    for (const prop of props)
      if (!prop.isOptional && isDeepStrictEqual(prop.type, textType)) this.props.set(prop.key, prop);
    const taken = new Set([...props.map(({ name }) => name), ...creations.map((one) => one.variable)]);
    const canStandAlone = (value: Value): boolean =>
      referencesIn(value).every((reference) => isAmbient(reference) || this.props.has(reference.target));
    const configs = new Map(creations.map((creation) => [creation, creation.config]));

    const name = (isCandidate: (value: Value, argument?: Argument) => boolean, minimum: number): void => {
      const uses: Use[] = [];
      for (const [owner, config] of configs)
        replaceIn(config, owner, isCandidate, (value, argument) => (uses.push({ value, argument, owner }), value));
      const named = new Map<Value, Value>();
      for (const same of groupBy(uses, ({ value }) => JSON.stringify(value)).values()) {
        if (same.length < minimum || !same[0]) continue;
        const constant = this.constant(same[0].value, namesFor(same), taken);
        for (const { value } of same) named.set(value, constant);
      }
      for (const owner of new Set(uses.flatMap(({ value, owner }) => (named.has(value) ? owner : []))))
        configs.set(
          owner,
          replaceIn(configs.get(owner), owner, isCandidate, (value) => named.get(value) ?? value),
        );
    };
    this.nameTags(configs, canStandAlone, taken);
    name((value) => is(value, "json") && widthOf(value) >= minDocumentWidth && canStandAlone(value), 2);
    name((value, argument) => !argument?.enum && (isIdentifier(value) || isLongList(value)), minUses);
    return configs;
  }

  /** Spreads the largest set of tags that is repeated into each resource's own. */
  private nameTags(configs: Map<Creation, Block>, canStandAlone: (value: Value) => boolean, taken: Set<string>): void {
    const tagged = [...configs].flatMap(([owner, { fields }]) => {
      const entries = is(fields.tags, "map") ? fields.tags.entries : [];
      return entries.length > 1 ? { owner, fields, entries, texts: entries.map((entry) => JSON.stringify(entry)) } : [];
    });
    const counts = groupBy(
      tagged.flatMap(({ texts }) => texts),
      (text) => text,
    );
    const countOf = (entry: Entry): number => counts.get(JSON.stringify(entry))?.length ?? 0;
    const isRepeated = (entry: Entry): boolean =>
      !["Name", ""].includes(entry[0]) && countOf(entry) >= minUses && canStandAlone(entry[1]);
    const repeated = tagged.map(({ entries }) => entries.filter(isRepeated)).filter(({ length }) => length > 1);
    const sets = [...groupBy(repeated, (entries) => JSON.stringify(entries)).values()]
      .filter(({ length }) => length >= minUses)
      .sort((a, b) => b.length - a.length)
      .slice(0, maxTagSets)
      .map(([entries = []], n) => ({ entries, isCommonest: n === 0, texts: entries.map((one) => JSON.stringify(one)) }))
      .sort((a, b) => b.entries.length - a.entries.length);

    for (const { owner, fields, entries, texts } of tagged) {
      const fitting = sets.filter((one) => one.texts.every((text) => texts.includes(text)));
      // One more tag is not worth one more constant.
      const set = fitting.findLast((one) => one.entries.length >= (fitting[0]?.entries.length ?? 0) - 1);
      if (!set) continue;
      const [rarest, next] = [...set.entries]
        .sort((a, b) => countOf(a) - countOf(b))
        .map(([key, value]) => (typeof value === "string" && /^(?!true|false)[a-z]/i.test(value) ? value : key));
      const isCommon = set.isCommonest && set.entries.every((entry) => countOf(entry) > tagged.length * 0.6);
      const names = [...(isCommon ? ["common"] : []), rarest, `${next} ${rarest}`].map((words) => `${words} tags`);
      const constant = this.constant(map(set.entries), names, taken);
      const own = entries.filter((_, n) => !set.texts.includes(texts[n] ?? ""));
      const tags = own.length > 0 ? map([["", expression("spread", [constant])], ...own]) : constant;
      configs.set(owner, block({ ...fields, tags }));
    }
  }

  private constant(value: Value, wanted: readonly string[], taken: ReadonlySet<string>): Value {
    const signature = JSON.stringify(value);
    const key = firstFree(signature, " ", (one) => !taken.has(this.byKey.get(one)?.name ?? ""));
    if (!this.byKey.has(key)) {
      const isFree = (name: string): boolean => isUsableVariable(name) && !taken.has(name) && !this.names.has(name);
      const names = wanted.map((words) => camelCase(slug(words, 60)));
      const name = names.find(isFree) ?? firstFree(camelCase(`shared ${names[0]}`), "", isFree);
      const inputs = new Map(referencesIn(value).map(({ target }) => [target, this.props.get(target)?.name ?? target]));
      this.names.add(name);
      this.byKey.set(key, { key, name, value, inputs });
    }
    return refer(key);
  }
}

/** The config with each candidate replaced. It does not look inside a candidate. */
function replaceIn(
  config: Block | undefined,
  { schema }: Creation,
  isCandidate: (value: Value, argument?: Argument) => boolean,
  replace: (value: Value, argument: string) => Value,
): Block {
  const inBlock = ({ fields }: Block, known: Creation["schema"]): Block =>
    block(Object.fromEntries(Object.entries(fields).map(([name, one]) => [name, visit(one, name, known?.[name])])));
  const visit = (value: Value, name: string, argument?: Argument): Value => {
    if (isCandidate(value, argument)) return replace(value, name);
    if (Array.isArray(value)) return value.map((item) => visit(item, name, argument));
    if (is(value, "json")) return { ...value, document: visit(value.document, name) };
    if (is(value, "map")) return map(value.entries.map(([key, item]) => [key, visit(item, key, argument)]));
    return is(value, "block") ? inBlock(value, argument?.fields) : value;
  };
  return inBlock(config ?? block({}), schema);
}

/** A text that names one thing, so that a change to it is a change everywhere. */
function isIdentifier(value: Value): boolean {
  if (typeof value !== "string" || value.length < 10) return false;
  const isRange = /^\d/.test(value) && rangeOf(value) !== undefined;
  return (isRange || /^arn:|^https?:\/\/|^[\w.-]+@[\w.-]+$/.test(value) || madeUpId.test(value)) && isPlainText(value);
}

function isLongList(value: Value): boolean {
  const isText = (item: Value): boolean => typeof item === "string" && isPlainText(item);
  return Array.isArray(value) && value.length > 1 && value.every(isText) && widthOf(value) >= minListWidth;
}

/** Possible names, best first: from what the value names, from its argument, and from its first user. */
function namesFor([first, ...others]: readonly Use[]): string[] {
  if (!first) return [];
  const { value, argument, owner } = first;
  const text = JSON.stringify(value);
  const resource = typeof value === "string" && /^arn:.*[:/]([A-Za-z][\w-]{3,})$/.exec(value)?.[1];
  const service = is(value, "json") && /"([a-z-]+)\.[a-z.]+"/.exec(text)?.[1];
  const isOneArgument = others.every((use) => use.argument === argument);
  return [
    ...(resource && !/\d{4}/.test(resource) ? [`${resource} arn`] : []),
    ...(service ? [`${service} ${argument}`] : []),
    ...(isOneArgument && slug(argument).includes("_") ? [argument] : []),
    `${owner.words} ${argument}`,
  ];
}
