/** Reads the wordings of the provider's validators, those of SDKv2 and those of the plugin framework. */
import type { Argument } from "../../src/model/schema";
import { toJavaScript } from "./go-pattern";

/** What a validator says about the value that it rejected. */
export type ValueRule =
  | { readonly kind: "enum"; readonly members: readonly string[]; readonly got: string }
  | { readonly kind: "range"; readonly min: number; readonly max: number; readonly got: string };

/** What a validator says about several arguments. For `conflicts` and `requires`, the first path is the one it is about. */
export interface Relation {
  readonly kind: "conflicts" | "requires" | "exactlyOne" | "atLeastOne";
  readonly paths: readonly string[];
}

const ENUMS = [
  /expected .* to be one of \[(?<list>.*)\], got (?<got>.*)/,
  /value must be one of: \[(?<list>.*)\], got: "?(?<got>[^"\n]*)/,
  /Given Value: (?<got>.*)\nValid Values: \[(?<list>.*?) ?\]/,
  /Value \[(?<got>[^\]]*)\] at attribute .*Valid values are: \[(?<list>.*)\]/,
  /expected .* to be an empty string: got (?<got>.*)(?<list>)/,
];

const RANGES = [
  /expected (?!length).* to be in the range \((?<min>\S+) - (?<max>\S+)\), got (?<got>\S+)/,
  /expected (?!length).* to be at least \((?<min>\S+)\), got (?<got>\S+)/,
  /value must be between (?<min>\S+) and (?<max>\S+), got: (?<got>\S+)/,
  /value must be at least (?<min>\S+), got: (?<got>\S+)/,
];

function firstMatch(patterns: readonly RegExp[], message: string): Partial<Record<string, string>> | undefined {
  return patterns.map((pattern) => pattern.exec(message)?.groups).find(Boolean);
}

/** Go prints a list with `%q` or with `%v`. */
function membersOf(list: string): string[] {
  const quoted = list.startsWith('"') && list.match(/"(?:[^"\\]|\\.)*"/g);
  return quoted ? quoted.map((member) => String(JSON.parse(member))) : list.split(" ");
}

export function parseValueRule(message: string): ValueRule | undefined {
  const listed = firstMatch(ENUMS, message);
  if (listed) return { kind: "enum", members: membersOf(listed.list ?? ""), got: listed.got ?? "" };
  const port = /to be a valid port number(?<orZero> or 0)?, got: (?<got>\S+)/.exec(message)?.groups;
  if (port) return { kind: "range", min: port.orZero ? 0 : 1, max: 65535, got: port.got ?? "" };
  const range = firstMatch(RANGES, message);
  return (
    range && {
      kind: "range",
      min: Number(range.min),
      max: Number(range.max ?? Infinity),
      got: String(Number(range.got)),
    }
  );
}

/** The libraries' own validators count a text's bytes. */
const BYTES = [
  /expected length of .* to be in the range \((?<min>\d+) - (?<max>\d+)\)/,
  /string length must be between (?<min>\d+) and (?<max>\d+)/,
  /string length must be at most (?<max>\d+)/,
];

/** These may count either bytes or characters. Taking them for characters never refuses too much. */
const CHARACTERS = [
  /character count must be between (?<min>\d+) and (?<max>\d+)/,
  /cannot be (?:longer|greater) than (?<max>\d+) (?:UTF-8 )?characters/,
];

const FORMATS: readonly (readonly [NonNullable<Argument["format"]>, RegExp])[] = [
  ["arn", /is an invalid ARN: arn: invalid prefix|value cannot be parsed as an ARN/],
  ["json", /contains an invalid JSON|is not valid JSON string format/],
  ["cidr", /invalid CIDR address/],
];

/** The pattern that a message prints, in Go's syntax. Most validators print an explanation instead. */
function printedPattern(message: string): string | undefined {
  if (message.includes("doesn't look like AWS Account ID")) return String.raw`^\d{12}$`;
  const quoted = /(?:to match regular expression |doesn't comply with restrictions \()("(?:[^"\\]|\\[\\"])*")/.exec(
    message,
  );
  return quoted?.[1] ? String(JSON.parse(quoted[1])) : /must match regular expression '(.*)', got:/.exec(message)?.[1];
}

/** What a validator demands of a text. */
export function parseTextRule(message: string): Partial<Argument> | undefined {
  const bytes = firstMatch(BYTES, message);
  const length = bytes ?? firstMatch(CHARACTERS, message);
  if (length) {
    const [min, max] = [Number(length.min), Number(length.max)];
    return { ...(min > 1 && { minBytes: min }), ...(bytes ? { maxBytes: max } : { maxCharacters: max }) };
  }
  const format = FORMATS.find(([, wording]) => wording.test(message))?.[0];
  if (format) return { format };
  const printed = printedPattern(message);
  const pattern = printed && toJavaScript(printed);
  return pattern ? { pattern } : undefined;
}

/** What a validator demands of the number of a list's items. */
export function parseItemCount(message: string): Pick<Argument, "minItems" | "maxItems"> {
  const min = Number(/(?:requires|contain at least) (\d+) (?:item minimum|elements)/.exec(message)?.[1]);
  const max = Number(/(?:supports|at most) (\d+) (?:item maximum|elements)/.exec(message)?.[1]);
  return { ...(min > 1 && { minItems: min }), ...(max > 0 && { maxItems: max }) };
}

/** Drops the indexes of `a.0.b`, `a[0].b` and `a[Value({...})].b`, and resolves the framework's `<`, which steps up. */
function plainPath(path: string): string {
  const steps: string[] = [];
  for (const step of path.replace(/\[Value\(.*\)\]|\[[^\]]*\]/g, ".0").split(".")) {
    if (step === "<") steps.pop();
    else steps.push(step);
  }
  return steps.filter((step) => !/^\d*$/.test(step)).join(".");
}

const RELATIONS: readonly (readonly [Relation["kind"], RegExp])[] = [
  ["conflicts", /"(?<self>\S+)": conflicts with (?<others>\S+)/],
  ["conflicts", /Attribute "(?<others>.+)" cannot be specified when "(?<self>.+)" is specified/],
  ["requires", /"(?<self>\S+)": all of `(?<others>\S+)` must be specified/],
  ["requires", /Attribute "(?<others>.+)" must be specified when "(?<self>.+)" is specified/],
  ["exactlyOne", /"(?<self>\S+)": only one of `(?<others>\S+)` can be specified/],
  ["atLeastOne", /"(?<self>\S+)": one of `(?<others>\S+)` must be specified/],
  ["exactlyOne", /Exactly one of these attributes must be configured: \[(?<others>.+)\]/],
  ["atLeastOne", /At least one of these attributes must be configured: \[(?<others>.+)\]/],
  ["exactlyOne", /\d+ attributes specified when (?<unnamed>one) \(and only one\) of \[(?<others>.+)\] is required/],
  ["atLeastOne", /At least one attribute out of \[(?<others>.+)\] must be specified/],
];

/** `at` is where Terraform placed the error. */
export function parseRelation(message: string, at: string): Relation | undefined {
  for (const [kind, pattern] of RELATIONS) {
    const { self, others, unnamed } = pattern.exec(message)?.groups ?? {};
    if (!others) continue;
    // A set's element is printed whole, commas included.
    const listed = others.replace(/\[Value\(.*?\)\]/g, "[0]").split(",");
    // The framework lists a group without the argument that carries the validator, but starts relative paths from it.
    const carrier = self ?? /^([^<]+)\.</.exec(listed[0] ?? "")?.[1] ?? (unnamed && at);
    return { kind, paths: [...new Set([...(carrier ? [carrier] : []), ...listed].map(plainPath))] };
  }
  return undefined;
}
