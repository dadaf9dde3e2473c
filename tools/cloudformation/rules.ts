import { stepsOf, type Rule, type Rules } from "../../src/catalog/cloudformation";
import type { Argument, Arguments } from "../../src/model/schema";
import type { TargetOverride } from "./override";
import { leaf, pairs, type Shape } from "./spec";

export function bare(name: string): string {
  return name.toLowerCase().replace(/[_.]/g, "");
}

/** Works out one CloudFormation type's rules, and keeps count of the properties that they reach. */
export class RuleBuilder {
  readonly reached = new Set<Shape>();

  constructor(private readonly root: Shape) {}

  /** The property at a path, which must exist. Of alternatives, the first. */
  follow(start: Shape, path: string): Shape {
    const [first = start] = path.split("|").map((one) => {
      if (one.startsWith("@")) return leaf("string");
      return stepsOf(one).reduce(
        (shape, step) => this.step(shape, step, path),
        one.startsWith("/") ? this.root : start,
      );
    });
    return first;
  }

  reachAll(shape: Shape): void {
    this.reached.add(shape);
    for (const field of shape.fields.values()) this.reachAll(field);
  }

  /** `matchesNames` is off where a part reads the same properties as the main resource. */
  rules(source: Shape, schema: Arguments, overrides: TargetOverride["arguments"] = {}, matchesNames = true): Rules {
    const stranger = Object.keys(overrides).find((path) => !schema[path.split(".")[0] ?? ""]);
    if (stranger) throw new Error(`The provider has no argument ${stranger}`);
    const rules = Object.entries(schema).flatMap(([name, argument]): [string, Rule][] => {
      const given = overrides[name] === undefined && matchesNames ? sameName(source, name, argument) : overrides[name];
      const inner = Object.entries(overrides).filter(([path]) => path.startsWith(`${name}.`));
      if (!given && inner.length > 0) throw new Error(`Nothing maps to the block ${name}`);
      if (!given) return [];
      const nested = Object.fromEntries(inner.map(([path, rule]) => [path.slice(name.length + 1), rule]));
      const { camelCaseJson, ...rule } = typeof given === "string" ? { from: given, camelCaseJson: undefined } : given;
      const shape = rule.from ? this.follow(source, rule.from) : leaf("string");
      if (!camelCaseJson) return [[name, this.complete(rule, source, shape, argument, nested)]];
      const document = camelCased(shape);
      return [[name, { ...rule, document, fields: this.rules(shape, document) }]];
    });
    const lacking = Object.keys(schema).find((name) => schema[name]?.required && rules.every(([has]) => has !== name));
    if (lacking) throw new Error(`Nothing maps to the required argument ${lacking}`);
    // As people write them: the name first, then blocks after plain values, and tags last.
    const rank = ([name, { as, from }]: [string, Rule]): number => {
      if (name === "name" || as === "name" || from?.startsWith("@")) return -1;
      return /^tags?$/.test(name) ? 2 : schema[name]?.fields ? 1 : 0;
    };
    return Object.fromEntries(rules.sort((a, b) => rank(a) - rank(b)));
  }

  private complete(
    rule: Rule,
    source: Shape,
    shape: Shape,
    argument: Argument,
    nested: TargetOverride["arguments"],
  ): Rule {
    for (const path of [rule.when, rule.unless, rule.otherwiseUnless, ...(rule.text?.match(/(?<=\{)[^}]+/g) ?? [])]) {
      if (path) this.follow(source, path);
    }
    if (argument.kind === "block")
      return { ...rule, fields: this.rules(shape, argument.fields ?? {}, nested, rule.from !== ".") };
    if (rule.pair) for (const path of rule.pair) this.follow(shape, path);
    else if (!rule.values?.["*"]) this.reachAll(shape);
    const isDocument = !argument.collection && (shape.kind === "json" || shape.kind === "structure");
    return isDocument && rule.from !== "." ? { ...rule, as: "json" } : rule;
  }

  private step(shape: Shape, step: string, path: string): Shape {
    if (step === "[*]") return pairs();
    if (step.startsWith("[@")) return leaf("string");
    const [name = ""] = /\w+/.exec(step) ?? [];
    if (/^\d/.test(name) || shape.kind === "json" || shape.kind === "map") return shape;
    const field = shape.fields.get(name);
    if (!field) throw new Error(`The specification has no ${name} for ${path}`);
    this.reached.add(field);
    return step.startsWith("[") ? shape : field;
  }
}

/** The property of the same name and shape. A repeated block may have the singular of its list's name. */
function sameName(source: Shape, name: string, argument: Argument): string | undefined {
  if (argument.writeOnly || argument.deprecated) return undefined;
  const singular = bare(name);
  const repeats = argument.kind === "block" && argument.collection;
  const names = repeats ? [singular, `${singular}s`, `${singular}es`, singular.replace(/y$/, "ies")] : [singular];
  return [...source.fields].find(([property, shape]) => names.includes(bare(property)) && fits(shape, argument))?.[0];
}

function fits({ kind, isList = false, fields }: Shape, argument: Argument): boolean {
  if (argument.collection === "map")
    return isList ? fields.has("Key") && fields.has("Value") : kind === "map" || kind === "json";
  if (argument.kind === "block") return kind === "structure" && (!isList || argument.collection !== undefined);
  if (argument.kind === "raw" || kind === "structure" || kind === "map") return false;
  if (kind === "json") return argument.kind === "string" && !argument.collection;
  // A string may hold a number or a boolean, but those two never stand for each other.
  const agrees =
    kind === argument.kind || (kind === "string" && !argument.enum) || (argument.kind === "string" && !argument.enum);
  return agrees && isList === (argument.collection !== undefined);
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
