import { derivations, type Proviso, type Rule, type Rules } from "../../catalog/cloudformation";
import { assume, choice, mapOutcomes, mayBeAbsent, outcomesOf, type Guard } from "../../model/choice";
import { isDeferred, variablesIn } from "../../model/expression";
import type { Argument, Arguments } from "../../model/schema";
import { block, is, type Value } from "../../model/value";
import { kebabCase } from "../../model/words";
import { objectionToCount, objectionToValue } from "../../shape/objections";
import { asString, coerce, coerceList, concatenate, helperCall, isList, ownText } from "./coerce";
import { equality } from "./conditions";
import type { Place, RemarkCode } from "./conversion";
import { derive, substituted, type Context } from "./derived";
import { jsonOf } from "./functions";
import { inlinePackage } from "./inline-code";
import { namePrefix } from "./loops";
import { mapOf } from "./maps";
import type { Paths } from "./paths";
import { addGap, type Site, type StackBuilder } from "./stack-builder";
import { inStoredForm } from "./stored-forms";
import { childrenOf, choose, endsOf, firstSet, itemsOf, valueOf, type Leaf, type Solid, type Term } from "./term";

type Fields = Record<string, Value>;

/** Gives one CloudFormation resource's properties as the provider's arguments. `null` is an argument left out. */
export class ArgumentMapper {
  constructor(
    private readonly paths: Paths,
    private readonly site: Site,
    private readonly stack: StackBuilder,
  ) {}

  /** The arguments, simplified for the guards. Of two that conflict, the first stays. */
  fields(source: Term | undefined, rules: Rules, schema: Arguments, guards: readonly Guard[], at: Place): Fields {
    const fields: Fields = {};
    const isSet = (name: string): boolean =>
      !mayBeAbsent(fields[name] ?? null) && fields[name] !== schema[name]?.default;
    for (const [name, rule] of Object.entries(rules)) {
      const argument = schema[name];
      if (!argument) continue;
      const place = (): Place => this.paths.follow(source, rule.from ?? ".")?.at ?? at;
      const given = this.provided(source, rule, () => this.argument(source, rule, argument, at));
      fields[name] = this.checked(guards.reduce(assume, given), { pattern: rule.pattern, ...argument }, place);
      const rival = isSet(name) && argument.conflicts?.find(isSet);
      if (!rival) continue;
      addGap(this.site, place(), "conflicting-arguments", `the provider does not take ${name} beside ${rival}`);
      fields[name] = null;
    }
    return present(fields, schema);
  }

  /** Reports and leaves out each value that the catalog shows the provider to refuse. */
  private checked(value: Value, argument: Argument, place: () => Place): Value {
    if (argument.kind === "raw") return value;
    return mapOutcomes(value, (one) => {
      const rest = Array.isArray(one)
        ? one.map((item) => this.checked(item, argument, place)).filter((item) => item !== null)
        : one;
      const needsText = argument.required && (argument.minBytes ?? argument.format);
      if (rest === "" && needsText && this.stack.isTrial)
        return this.refuse(place(), "the provider needs a value here");
      if (mayRefuseEmpty(argument) && this.mayBeEmpty(rest)) return choice(equality(rest, ""), null, rest);
      const objection = Array.isArray(rest)
        ? rest.length > 0 && objectionToCount(rest, argument)
        : rest && objectionToValue(rest, argument);
      return objection ? this.refuse(place(), objection) : rest;
    });
  }

  /** CloudFormation has no optional parameter, so templates give one an empty default. */
  private mayBeEmpty(value: Value): boolean {
    if (!is(value, "expression") || isDeferred(value)) return false;
    return variablesIn(value).some((name) =>
      this.stack.props.some((one) => one.variable === name && one.hasEmptyDefault),
    );
  }

  /** Reports each argument that is missing although another one requires it. */
  checkCompanions(fields: Fields, schema: Arguments, at: Place): void {
    const isSet = (name: string): boolean => (fields[name] ?? "") !== "";
    for (const [name, { requires, oneOf, default: usual }] of Object.entries(schema)) {
      const lacking = isSet(name) && fields[name] !== usual && requires?.find((other) => !isSet(other));
      if (lacking) addGap(this.site, at, "missing-argument", `the provider needs ${lacking} beside ${name}`);
      if (oneOf && !oneOf.some(isSet))
        addGap(this.site, at, "missing-argument", `the provider needs one of ${oneOf.join(", ")}`);
    }
  }

  /** Applies a rule's `when` and `unless`. A value that `unless` drops is still converted, so it is not reported as unused. */
  private provided(source: Term | undefined, { when, unless }: Proviso, convert: () => Value): Value {
    const needed = when === undefined ? undefined : this.paths.follow(source, when);
    if (when !== undefined && !needed) return null;
    const value = convert();
    const allowed =
      unless === undefined ? value : choose(this.paths.follow(source, unless), (end) => (end ? null : value));
    return needed ? choose(needed, (end) => (end ? allowed : null)) : allowed;
  }

  private argument(source: Term | undefined, rule: Rule, argument: Argument, at: Place): Value {
    const term = rule.from === undefined ? undefined : this.paths.follow(source, rule.from);
    if (rule.cases) return this.firstCase(source, Object.entries(rule.cases));
    if (argument.kind === "block") return this.blocks(term, rule, argument, at);
    if (argument.collection === "map")
      return mapOf(term, rule.pair, this.paths, (item) => this.scalar(item, { as: rule.as }, argument));
    if (rule.document) {
      const collection = endsOf(term, []).some(({ end }) => end?.kind === "list") ? "list" : undefined;
      const items = this.blocks(term, rule, { ...argument, collection, fields: rule.document }, at);
      return mapOutcomes(items, (list) =>
        list === null ? null : (jsonOf(asDocument(list)) ?? this.refuse(term?.at ?? at, listInJson)),
      );
    }
    return choose(term, (end) => {
      if (!end) return rule.text ? this.text(source, rule.text) : this.fallback(source, rule, argument);
      if (rule.as === "package") return this.accept(end, inlinePackage(end, this.context));
      if (rule.substitutions || (rule.as === "json" && end.kind !== "leaf")) return this.document(source, end, rule);
      if (!argument.collection) return this.scalar(end, rule, argument);
      if (end.kind === "leaf" && isList(end.value)) {
        const list = this.stored(end, rule);
        return this.accept(end, list && coerceList(list, argument));
      }
      return itemsOf(end)
        .map((item) => choose(item, (one) => (one ? this.scalar(one, rule, argument) : null)))
        .filter((item) => item !== null);
    });
  }

  private firstCase(source: Term | undefined, [first, ...others]: readonly [value: string, path: string][]): Value {
    if (!first) return null;
    return choose(this.paths.follow(source, first[1]), (end) => (end ? first[0] : this.firstCase(source, others)));
  }

  private document(source: Term | undefined, term: Solid, { substitutions }: Rule): Value {
    const entries = substitutions === undefined ? undefined : this.paths.follow(source, substitutions);
    for (const used of [term, entries]) this.paths.use(used);
    const text = term.kind === "leaf" ? term.value : jsonOf(valueOf(term));
    if (text === undefined) return this.refuse(term.at, listInJson);
    return entries ? substituted(text, valueOf(entries)) : text;
  }

  private stored({ value: written, attribute: attributeOf }: Leaf, { form, attribute }: Rule): Value | undefined {
    const value = (attribute ? attributeOf?.(attribute) : undefined) ?? written;
    return form ? inStoredForm(value, form, this.site, this.stack) : value;
  }

  private scalar(term: Solid, rule: Rule, argument: Argument): Value {
    const { values = {} } = rule;
    const derivation = derivations.find((name) => name === rule.as);
    if (derivation) {
      const derived = derive[derivation](term, this.context);
      const fitted = (one: Value): Value => (is(one, "json") ? one : (coerce(one, argument) ?? null));
      // One that reads several properties of its block says itself which it used.
      if (rule.from !== ".") this.paths.use(term);
      return derived === undefined ? this.accept(term, undefined) : mapOutcomes(derived, fitted);
    }
    const value = term.kind === "leaf" ? this.stored(term, rule) : undefined;
    if (value === undefined) return this.accept(term, undefined);
    const { "*": otherwise = coerce(value, argument), ...spellings } = values;
    if (isDeferred(value) || Object.keys(spellings).length === 0)
      return this.accept(term, Object.keys(spellings).length > 0 && "*" in values ? undefined : otherwise);
    const translated = Object.entries(spellings).reduceRight(
      (later: Value | undefined, [text, spelling]) => {
        const matches = equality(value, text);
        return typeof matches === "boolean" ? (matches ? spelling : later) : choice(matches, spelling, later ?? null);
      },
      typeof value === "object" && argument.kind !== "string" && !("*" in values) ? null : otherwise,
    );
    return this.accept(term, translated);
  }

  private accept(term: Solid, value: Value | undefined): Value {
    this.paths.use(term);
    return value === undefined ? this.refuse(term.at, "the provider does not accept this value") : value;
  }

  private refuse(at: Place, reason: string, code: RemarkCode = "unsupported-value"): null {
    addGap(this.site, at, code, reason);
    return null;
  }

  private fallback(
    source: Term | undefined,
    { as, naming, ending, form, otherwise, otherwiseUnless }: Rule,
    argument: Argument,
  ): Value {
    if (as !== "name") {
      const plain = typeof otherwise === "object" ? [...otherwise] : (otherwise ?? null);
      const value = argument.kind === "string" && typeof plain === "number" ? String(plain) : plain;
      return otherwiseUnless
        ? choose(this.paths.follow(source, otherwiseUnless), (end) => (end ? null : value))
        : value;
    }
    const stackName = namePrefix(this.site.guards);
    const part = this.stack.claimName(kebabCase(this.site.owner) || "resource");
    if (!naming) return concatenate([stackName, `-${part}`]);
    const { maxLength, reserved, separator } = naming;
    const limits = block({
      maxLength,
      ...(form === "lowerCase" && { lowerCase: true }),
      ...(separator && { separator }),
      ...(reserved && { reserved: [...reserved] }),
    });
    const name = helperCall("string", "madeUpName", stackName, ownText(part), ownText(limits));
    return ending ? concatenate([name, this.text(source, ending)]) : name;
  }

  private text(source: Term | undefined, text: string): Value {
    const parts = text.split(/[{}]/).map((part, n) => {
      const term = n % 2 ? this.paths.follow(source, part) : undefined;
      this.paths.use(term);
      return n % 2 ? asString(valueOf(term)) : part;
    });
    return concatenate(parts);
  }

  private get context(): Context {
    return { paths: this.paths, site: this.site, stack: this.stack };
  }

  private blocks(term: Term | undefined, rule: Rule, argument: Argument, at: Place): Value {
    const { fields: rules = {} } = rule;
    const one = (source: Solid | undefined): Value => {
      if (source && source.kind !== "structure") return this.accept(source, undefined);
      const fields = this.fields(source, rules, argument.fields ?? {}, [], source?.at ?? at);
      const isWritten = source !== undefined && rule.from !== ".";
      const mayBeEmpty = rule.otherwise === true || (isWritten && isHollow(source));
      const value = this.settle(fields, argument.fields ?? {}, mayBeEmpty, source?.at ?? at);
      if (value !== null) this.checkCompanions(fields, argument.fields ?? {}, source?.at ?? at);
      else if (isWritten && source.entries.size === 0) this.refuse(source.at, "the provider does not take this empty");
      return value;
    };
    const all = (end: Solid | undefined): Value => {
      if (!argument.collection)
        return end?.kind === "list" ? choose(firstSet(end.items), (item) => (item ? one(item) : null)) : one(end);
      const items = end ? itemsOf(end).map((item) => choose(item, (solid) => (solid ? one(solid) : null))) : [one(end)];
      return items.filter((item) => item !== null);
    };
    const value = choose(term, (end) => (end || rule.otherwise ? all(end) : null));
    if (rule.from !== "." || rule.otherwise) return value;
    // The template has no such block, so it is there when one of its arguments is.
    const own = firstSet(Object.values(rules).map(({ from }) => (from ? this.paths.follow(term, from) : undefined)));
    return choose(own, (end) => (end ? value : null));
  }

  /** A block, or where a condition decides whether a required argument is there, a choice of blocks. */
  private settle(fields: Fields, schema: Arguments, mayBeEmpty: boolean, at: Place): Value {
    const lacking = Object.keys(schema).find((name) => schema[name]?.required && mayBeAbsent(fields[name] ?? null));
    const isEmpty = Object.keys(fields).length === 0;
    if (lacking === undefined)
      return mayBeEmpty ? { kind: "kept", value: block(fields) } : isEmpty ? null : block(fields);
    const value = fields[lacking];
    if (!is(value, "choice"))
      return isEmpty ? null : this.refuse(at, `the provider needs ${lacking} here`, "missing-argument");
    const under = (holds: boolean): Value => {
      const assumed = Object.entries(fields).map(([name, field]) => [
        name,
        assume(field, { condition: value.condition, holds }),
      ]);
      return this.settle(present(Object.fromEntries(assumed), schema), schema, mayBeEmpty, at);
    };
    return choice(value.condition, under(true), under(false));
  }
}

const listInJson = "JSON cannot hold a list that only Terraform will know";

/** An optional text with a validator. The catalog does not record a minimum of one character, which most of them have. */
function mayRefuseEmpty({ required, collection, default: usual, ...limits }: Argument): boolean {
  const isValidated = limits.minBytes ?? limits.maxBytes ?? limits.maxCharacters ?? limits.pattern;
  return Boolean(isValidated) && !required && !collection && usual === undefined;
}

/** A structure of only empty values is written to switch a feature on, so its empty block must stay. */
function isHollow(term: Term): boolean {
  return term.kind === "leaf" ? term.value === "" : childrenOf(term).every(isHollow);
}

/** An empty list says nothing, except where the provider requires the argument and sets it no minimum. */
function present(fields: Fields, schema: Arguments): Fields {
  const isSomething = (value: Value): boolean => value !== null && !(Array.isArray(value) && value.length === 0);
  const staysEmpty = (name: string): boolean => {
    const { required, kind, minItems } = schema[name] ?? {};
    return Boolean(required) && kind !== "block" && !minItems && Array.isArray(fields[name]);
  };
  return Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => staysEmpty(name) || outcomesOf(value).some(isSomething)),
  );
}

function asDocument(value: Value): Value {
  return mapOutcomes(value, (one) => {
    if (is(one, "kept")) return asDocument(one.value);
    if (is(one, "block"))
      return { kind: "map", entries: Object.entries(one.fields).map(([key, item]) => [key, asDocument(item)]) };
    return Array.isArray(one) ? one.map(asDocument) : one;
  });
}
