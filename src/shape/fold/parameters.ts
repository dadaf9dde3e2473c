import { groupBy } from "../../model/collections";
import { call, imported } from "../../model/expression";
import { is, type Value } from "../../model/value";
import { slug } from "../../model/words";
import type { Parameter } from "./body";
import type { Difference } from "./overlay";
import { rangeOf, subnetOf } from "./ranges";
import { joinText, refer } from "./references";
import { carried, textType } from "./site";
import { isPlainText, patternOf, type Known, type Pattern } from "./text-pattern";

/** A parameter before it has a name, with the differences that it was made for. */
export interface Unnamed extends Omit<Parameter, "name"> {
  readonly uses: Difference[];
  /** What the form of its values says that it is, such as a domain. */
  readonly meaning?: string | undefined;
}

export const cidrSubnet = imported("/lib/networks", "cidrSubnet");
const dashed = imported("/lib/tables", "dashed");

/** Only so many parameters are looked for inside other texts, which keeps the cost linear. */
const maxKnown = 16;
/** A text is cut around its difference only if this much of it is the same, or it is built from a parameter anyway. */
const worthCutting = 20;

/** Gives each difference a value in terms of as few parameters as it can. */
export class Parameters {
  readonly made: Unnamed[] = [];
  private readonly values = new Map<Difference, Value>();
  private readonly bySignature = new Map<string, Unnamed>();
  private readonly known: Known[] = [];
  private readonly frequent: ReadonlySet<string>;

  /** `name` tells the twins or the rows apart, and `outer` are the parameters of the construct that they are in. */
  constructor(
    differences: readonly Difference[],
    private readonly name: Parameter,
    private readonly outer: ReadonlyMap<string, Parameter>,
  ) {
    this.learn(refer(name.key), name.values);
    // An address joins its words with underscores, where the name in AWS mostly has dashes.
    const withDashes = name.values.map((one) => String(one).replaceAll("_", "-"));
    if (withDashes.some((one, n) => one !== name.values[n])) this.learn(call(dashed, refer(name.key)), withDashes);
    const repeated = [...countMiddles(differences, this.known)].filter(([, { length }]) => length > 1);
    this.frequent = new Set(repeated.map(([signature]) => signature));
    // Short texts and wide ranges come first, since the others may be built from them.
    const weight = (difference: Difference): number => {
      const [text = ""] = textsOf(difference) ?? [];
      return rangeOf(text)?.bits ?? text.length + 33;
    };
    const weighed = differences.map((difference) => ({ difference, weight: weight(difference) }));
    for (const { difference } of weighed.sort((a, b) => a.weight - b.weight))
      this.values.set(difference, this.explain(difference));
  }

  readonly valueFor = (difference: Difference): Value => this.values.get(difference) ?? null;

  private explain(difference: Difference): Value {
    const texts = textsOf(difference);
    if (!texts) return this.parameter(difference, difference.values);
    for (const { value, texts: wholes } of this.known) {
      const subnet = subnetOf(wholes, texts);
      if (subnet) return call(cidrSubnet, value, ...subnet);
    }
    const pattern = patternOf(texts, this.known);
    const { before, middles, after } = pattern;
    if (middles.every((middle) => middle === "")) return joinText([...before, ...after]);
    const piece = { ...difference, type: textType };
    const domains = domainsOf(pattern);
    if (domains) return joinText([...before, this.parameter(piece, domains, "domain")]);
    if (!this.isWorthCutting(pattern, difference)) return this.parameter(difference, texts);
    const version = middles.every(isVersion) ? `${difference.site.path.at(-1)} version` : undefined;
    return joinText([...before, this.parameter(piece, middles, version), ...after]);
  }

  private isWorthCutting({ before, middles, after }: Pattern, { site, values }: Difference): boolean {
    if (middles.includes("") || rangeOf(String(values[0]))) return false;
    const same = [...before, ...after];
    if (site.role === "text" || (middles.every(isVersion) && same.at(before.length - 1) === ":")) return true;
    const isWord = middles.every((middle) => /^[a-z]/i.test(middle) && !/\d{6}/.test(middle));
    const isBuilt = same.some((part) => typeof part !== "string");
    return isWord && (isBuilt || this.frequent.has(JSON.stringify(middles)) || same.join("").length >= worthCutting);
  }

  private parameter(difference: Difference, given: Difference["values"], meaning?: string): Value {
    const { site, type } = difference;
    const values = given.map((value) => (value === undefined ? value : carried(value, site)));
    // Two settings that happen to be `true` in the same twins are still two settings.
    const isTelling = given.every((one) => typeof one === "object" || (typeof one === "string" && !isSetting(one)));
    const words = slug(site.path.at(-1) ?? "");
    const setting = isTelling ? "" : typeof given[0] === "number" ? words.split("_").at(-1) : words;
    const signature = JSON.stringify([values, type, setting]);
    const existing = this.bySignature.get(signature);
    existing?.uses.push(difference);
    if (existing) return refer(existing.key);

    const isOptional = given.some(
      (value) => value === undefined || (is(value, "reference") && this.outer.get(value.target)?.isOptional),
    );
    const made = { key: `${this.name.key} ${this.made.length}`, type, isOptional, values, meaning, uses: [difference] };
    this.made.push(made);
    this.bySignature.set(signature, made);
    if (isTelling && textsOf(difference)) this.learn(refer(made.key), given);
    return refer(made.key);
  }

  /** The longest is tried first, so that `shop-prod` is not taken for `shop` and a rest. */
  private learn(value: Value, texts: Difference["values"]): void {
    if (this.known.length >= maxKnown || !texts.every((text) => typeof text === "string")) return;
    this.known.push({ value, texts });
    this.known.sort((a, b) => b.texts.join("").length - a.texts.join("").length);
  }
}

/** `api.example.com` and `api.test.example.com` are one host in two domains. */
function domainsOf({ before, middles, after }: Pattern): string[] | undefined {
  if (before.at(-1) !== "." || !middles.includes("") || !after.every((part) => typeof part === "string"))
    return undefined;
  const domains = middles.map((middle) => middle + after.join(""));
  return domains.every((domain) => /^([a-z\d-]+\.)+[a-z]{2,}\.?$/.test(domain)) ? domains : undefined;
}

function isVersion(text: string): boolean {
  return /^v?\d+(\.\d+){1,2}$/.test(text);
}

function isSetting(text: string): boolean {
  return /^(\d*|true|false|on|off|yes|no)$/i.test(text);
}

/** The values, if they are texts that may be cut. An enum's may not, or the compiler could no longer check them. */
function textsOf({ values, site }: Difference): readonly string[] | undefined {
  const isText = (value: Value | undefined): value is string => typeof value === "string" && isPlainText(value);
  return values.every(isText) && (site.role === "json" || !site.argument?.enum) ? values : undefined;
}

/** The words in which the texts differ, each set of them as often as it occurs. */
function countMiddles(differences: readonly Difference[], known: readonly Known[]): Map<string, (readonly string[])[]> {
  const all = differences.flatMap((difference) => {
    const texts = textsOf(difference);
    const middles = texts && patternOf(texts, known).middles;
    return middles?.every((middle) => /^[a-z][\w-]*$/i.test(middle)) && !middles.every(isSetting) ? [middles] : [];
  });
  return groupBy(all, (middles) => JSON.stringify(middles));
}

/** The words that most often tell twins apart, such as `prod` and `staging`, if any do so twice. */
export function twinNames(differences: readonly Difference[]): readonly string[] | undefined {
  const [most = []] = [...countMiddles(differences, []).values()].sort((a, b) => b.length - a.length);
  const [names = []] = most;
  return most.length > 1 && new Set(names).size === names.length ? names : undefined;
}
