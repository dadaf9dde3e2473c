import { stepsOf, type Rule, type Rules } from "../../src/catalog/cloudformation";
import type { Argument, Arguments, Scalar } from "../../src/model/schema";
import { objectionToValue } from "../../src/shape/objections";
import { bare, matchNames, pairOf } from "./names";
import type { RuleOverride, TargetOverride } from "./override";
import { leaf, pairs, type Shape } from "./spec";

type ArgumentOverrides = NonNullable<TargetOverride["arguments"]>;

/** A block that cannot be written, since nothing gives an argument that it needs. */
class Unfillable extends Error {}

/** Works out one CloudFormation type's rules, and keeps count of the properties that they reach. */
export class RuleBuilder {
  readonly reached: Shape[] = [];
  /** Why each block that has a property of its name was left without a rule. */
  readonly dropped: string[] = [];

  constructor(private readonly root: Shape) {}

  /** The property at a path, which must exist. Of alternatives, the first. */
  follow(start: Shape, path: string): Shape {
    const [first = start] = path.split(/[|+]/).map((one) => {
      if (one.startsWith("@")) return leaf("string");
      return stepsOf(one).reduce(
        (shape, step) => this.step(shape, step, path),
        one.startsWith("/") ? this.root : start,
      );
    });
    return first;
  }

  reachAll(shape: Shape): void {
    this.reached.push(shape);
    for (const field of shape.fields.values()) this.reachAll(field);
  }

  /** `places` are the paths of the structures whose properties are matched by name. `spoken` have another use. */
  rules(
    source: Shape,
    schema: Arguments,
    overrides: ArgumentOverrides = {},
    places: readonly string[] = ["."],
    spoken: readonly string[] = [],
  ): Rules {
    const stranger = Object.keys(overrides).find((path) => !schema[path.split(".")[0] ?? ""]);
    if (stranger) throw new Error(`The provider has no argument ${stranger}`);
    const taken = Object.keys(schema).flatMap((name) => {
      const given = overrides[name];
      return (typeof given === "string" ? given : given?.from)?.split("|") ?? [];
    });
    const open = Object.fromEntries(Object.entries(schema).filter(([name]) => overrides[name] === undefined));
    const matches = new Map(
      places.toReversed().flatMap((place) =>
        [...matchNames(this.follow(source, place), open, new Set([...taken, ...spoken]))].map(([name, property]) => [
          name,
          {
            path: place === "." ? property : `${place}.${property}`,
            shape: this.follow(source, place).fields.get(property),
          },
        ]),
      ),
    );

    const isResource = source === this.root;
    const rules = Object.entries(schema).flatMap(([name, argument]): [string, Rule][] => {
      const given = overrides[name] ?? matches.get(name)?.path;
      const inner = Object.entries(overrides).filter(([path]) => path.startsWith(`${name}.`));
      if (!given && inner.length > 0) throw new Error(`Nothing maps to the block ${name}`);
      if (!given) return [];
      const nested = Object.fromEntries(inner.map(([path, rule]) => [path.slice(name.length + 1), rule]));
      const before = this.reached.length;
      try {
        const rule = this.rule(given, source, argument, nested);
        return [
          [
            name,
            withNaming(
              withDefault(rule, name, matches.get(name)?.shape, argument, isResource ? this.root.nouns : undefined),
              argument,
            ),
          ],
        ];
      } catch (error) {
        if (!(error instanceof Unfillable)) throw error;
        const reason = `${name}: ${error.message}`;
        if (argument.required || !matches.has(name) || inner.length > 0) throw new Unfillable(reason);
        this.reached.length = before;
        this.dropped.push(reason);
        return [];
      }
    });
    const lacking = unfilled(schema, Object.fromEntries(rules));
    if (lacking.length > 0) throw new Unfillable(`nothing maps to the required ${lacking.join(", ")}`);
    // As people write them: the name first, then blocks after plain values, and tags last.
    const rank = ([name, { as, from }]: [string, Rule]): number => {
      if (name === "name" || as === "name" || from?.startsWith("@")) return -1;
      return /^tags?$/.test(name) ? 2 : schema[name]?.fields ? 1 : 0;
    };
    return Object.fromEntries(rules.sort((a, b) => rank(a) - rank(b)));
  }

  private rule(
    given: NonNullable<ArgumentOverrides[string]>,
    source: Shape,
    argument: Argument,
    nested: ArgumentOverrides,
  ): Rule {
    const { camelCaseJson, alsoIn = [], ...rule }: RuleOverride = typeof given === "string" ? { from: given } : given;
    const shape = rule.from ? this.follow(source, rule.from) : leaf("string");
    const inText = (rule.text ?? rule.ending)?.match(/(?<=\{)[^}]+/g) ?? [];
    for (const path of [
      rule.when,
      rule.unless,
      rule.otherwiseUnless,
      rule.substitutions,
      ...Object.values(rule.cases ?? {}),
      ...inText,
    ]) {
      if (path) this.follow(source, path);
    }
    if (argument.kind === "block")
      return {
        ...rule,
        fields: this.rules(shape, argument.fields ?? {}, nested, rule.from === "." ? alsoIn : [".", ...alsoIn]),
      };
    if (!camelCaseJson) return this.plain(rule, shape, argument);
    const document = camelCased(shape);
    return { ...rule, document, fields: this.rules(shape, document) };
  }

  private plain(rule: Rule, shape: Shape, argument: Argument): Rule {
    const pair = rule.pair ?? (argument.collection === "map" ? pairOf(shape) : undefined);
    if (pair) for (const path of pair) this.follow(shape, path);
    else if (!rule.values?.["*"]) this.reachAll(shape);
    if (pair && pair.join() !== "Key,Value") return { ...rule, pair };
    const isDocument =
      !argument.collection && ["json", "map", "structure"].includes(shape.kind) && !rule.from?.startsWith("Value");
    return isDocument && rule.from !== "." && !rule.as && !rule.values ? { ...rule, as: "json" } : rule;
  }

  private step(shape: Shape, step: string, path: string): Shape {
    if (step === "[*]") return pairs(shape.element ?? leaf("json"));
    if (step === "[.]") return pairs(shape);
    if (step.startsWith("[=")) return shape;
    if (step.startsWith("[@")) return leaf("string");
    const [name = ""] = /\w+/.exec(step) ?? [];
    if (/^\d/.test(name) || shape.kind === "json" || shape.kind === "map") return shape;
    const field = shape.fields.get(name);
    if (!field) throw new Error(`The specification has no ${name} for ${path}`);
    this.reached.push(field);
    return step.startsWith("[") ? shape : field;
  }
}

/** The required arguments that have no rule, and each group of which the provider needs one and none has a rule. */
export function unfilled(schema: Arguments, rules: Rules): string[] {
  const lacking = Object.entries(schema).flatMap(([name, { required, oneOf }]) => {
    if (required) return rules[name] ? [] : [name];
    return oneOf && !oneOf.some((one) => rules[one]) ? [oneOf.join(" or ")] : [];
  });
  return [...new Set(lacking)];
}

/** Gives what CloudFormation does when the template is silent, where the provider would refuse or do something else. */
function withDefault(
  rule: Rule,
  name: string,
  shape: Shape | undefined,
  argument: Argument,
  nouns?: readonly string[],
): Rule {
  if (!shape || shape.isRequired || argument.kind === "block" || argument.collection) return rule;
  const namesItself = nouns && ["", ...nouns].some((noun) => bare(name) === `${noun}name`);
  if (argument.required && namesItself) return { ...rule, as: "name" };

  const usual: unknown = JSON.parse(shape.defaultValue ?? "null");
  const isScalar = (value: unknown): value is Scalar => typeof value === argument.kind && value !== "";
  if (!isScalar(usual) || objectionToValue(usual, argument) || argument.conflicts || argument.requires) return rule;
  return argument.required || (argument.default ?? usual) !== usual ? { ...rule, otherwise: usual } : rule;
}

/** Makes a made-up name keep to the length and the pattern that the provider demands. */
function withNaming(rule: Rule, argument: Argument): Rule {
  if (rule.as !== "name" || rule.naming) return rule;
  const maxLength = Math.min(argument.maxBytes ?? 255, argument.maxCharacters ?? 255);
  const takes = (name: string): boolean => !objectionToValue(name, argument);
  if (takes("Shop-orders")) return maxLength > 100 ? rule : { ...rule, naming: { maxLength } };
  if (takes("shop-orders")) return { ...rule, naming: { maxLength }, form: "lowerCase" };
  if (takes("Shop_orders")) return { ...rule, naming: { maxLength, separator: "_" } };
  if (takes("shop_orders")) return { ...rule, naming: { maxLength, separator: "_" }, form: "lowerCase" };
  return { ...rule, as: undefined };
}

/** A structure as the JSON of the service's own API. */
function camelCased({ fields }: Shape): Arguments {
  return Object.fromEntries(
    [...fields].map(([name, field]): [string, Argument] => {
      const prop = name.charAt(0).toLowerCase() + name.slice(1);
      const collection = field.isList ? "list" : undefined;
      if (field.kind === "structure") return [prop, { prop, kind: "block", collection, fields: camelCased(field) }];
      if (field.kind === "map" || field.kind === "json") return [prop, { prop, kind: "string", collection: "map" }];
      return [prop, { prop, kind: field.kind, collection }];
    }),
  );
}
