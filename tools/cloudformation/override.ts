import { derivations, type Conversion, type Occasion, type Rule } from "../../src/catalog/cloudformation";

export interface RuleOverride extends Omit<Rule, "fields" | "document"> {
  readonly camelCaseJson?: true;
  /** For a block: the paths of further structures whose properties are matched to its arguments by name. */
  readonly alsoIn?: readonly string[];
}

/** A rule, or only its path. `null` forbids a match of names that mean different things. */
type ArgumentOverride = string | null | RuleOverride;

export interface TargetOverride extends Partial<Occasion>, Pick<RuleOverride, "alsoIn"> {
  /** Keyed by dotted argument paths. What is not here is matched by its name. */
  readonly arguments?: Readonly<Record<string, ArgumentOverride>>;
  /** From `Ref`, or an attribute's name, to the provider's attribute, or to the code that reaches a nested one.
   * `:secret` after it marks it as sensitive, and `:start`, `:end` or `:tail` takes a part of it.
   * `:number` gives a nested one's type, and a formula's name computes the attribute from it. */
  readonly attributes?: Readonly<Record<string, string | null>>;
}

export type Other = TargetOverride & { readonly type: string };

export interface Override extends TargetOverride, Omit<Conversion, "targets"> {
  /** Further Terraform resources. One without a suffix takes the main one's place, on its occasion. */
  readonly others?: readonly Other[];
  /** There is no main resource, only the others. */
  readonly onlyOthers?: true;
}

/** Keyed by CloudFormation type, less its `AWS::`. */
export type Overrides = Readonly<Record<string, Override>>;

/** A name that the provider requires and that CloudFormation would make up. */
export function named(from: string, naming?: Rule["naming"]): Rule {
  return { from, as: "name", naming };
}

/** The same for a name that may hold no capitals. */
export function namedInLowerCase(from: string | undefined, maxLength: number): Rule {
  return { from, as: "name", naming: { maxLength }, form: "lowerCase" };
}

export function constant(otherwise: NonNullable<Rule["otherwise"]>): Rule {
  return { otherwise };
}

/** The value of one key in a list of attributes. */
export function attribute(list: string, key: string): string {
  return `${list}[Key=${key}].Value`;
}

/** A map whose entries are blocks of a name and a value. */
export function nameAndValue(block: string, map: string): TargetOverride["arguments"] {
  return { [block]: `${map}[*]`, [`${block}.name`]: "Key" };
}

/** The same overrides within a block. */
export function within(block: string, overrides: TargetOverride["arguments"] = {}): TargetOverride["arguments"] {
  return Object.fromEntries(Object.entries(overrides).map(([path, rule]) => [`${block}.${path}`, rule]));
}

/**
 * The short form of an override. Each word is one of these:
 *
 * - `argument=Path`, or `argument=!` to forbid a match of names that mean different things.
 * - `argument=Path?value`, with the value for a template that has none. Without the path, it is a constant.
 * - `argument=Path*`, or `argument=*`, for a name that CloudFormation makes up.
 * - `argument=Path:derivation`, for a value that is computed from the property.
 * - `block=Path~Inner`, to match the properties of `Inner` too. `~Inner` does the same for the resource.
 * - `Ref>attribute`, or `Ref>!` to forbid a match.
 */
export function where(words: string, rest: Override = {}): Override {
  const all = words.split(/\s+/).filter(Boolean);
  const signOf = (word: string): string | undefined => /^~|[=>]/.exec(word)?.[0];
  const stranger = all.find((word) => !signOf(word));
  if (stranger) throw new Error(`${stranger} maps nothing`);
  const entries = (sign: string): [string, string][] =>
    all
      .filter((word) => signOf(word) === sign)
      .map((word) => [word.slice(0, word.indexOf(sign)), word.slice(word.indexOf(sign) + 1)]);
  const attributes = entries(">").map(([name, getter]) => [name, getter === "!" ? null : getter]);
  return {
    alsoIn: entries("~").map(([, path]) => path),
    ...rest,
    arguments: { ...Object.fromEntries(entries("=").map(([name, path]) => [name, ruleOf(path)])), ...rest.arguments },
    attributes: { ...Object.fromEntries(attributes), ...rest.attributes },
  };
}

/** The same words for the arguments of a block. */
export function inside(block: string, words: string): string {
  return ` ${words.trim().replace(/\S+/g, (word) => `${block}.${word}`)} `;
}

function ruleOf(text: string): ArgumentOverride {
  if (text === "!") return null;
  if (text.endsWith("*")) return { from: text.slice(0, -1) || undefined, as: "name" };
  const as = derivations.find((name) => text.endsWith(`:${name}`));
  if (as) return { from: text.slice(0, -as.length - 1), as };
  const [path = "", ...alsoIn] = text.split("~");
  const [, from = path, otherwise] = /^(.*)\?([^\]]*)$/.exec(path) ?? [];
  const isText = otherwise === undefined || !/^(true|false|-?\d+)$/.test(otherwise);
  return { from: from || undefined, otherwise: isText ? otherwise : JSON.parse(otherwise), alsoIn };
}

/** A boolean argument for a property that has two words. */
export function flag(from: string, whenTrue: string, whenFalse: string, otherwise?: boolean): Rule {
  return { from, values: { [whenTrue]: true, [whenFalse]: false }, otherwise };
}

/** A further Terraform resource, in the short form. */
export function part(type: string, suffix: string, words: string, rest: TargetOverride = {}): Other {
  return { ...where(words, rest), type, suffix };
}

/** A Terraform resource that takes the main one's place when the template sets the path `when`. */
export function variant(type: string, when: string, words: string, rest: TargetOverride = {}): Other {
  return { ...where(words, rest), type, when };
}

/** A type that has a counterpart, and whose properties cannot give that counterpart's arguments. */
export function byHand(reason: string): Override {
  return { onlyOthers: true, reason };
}
