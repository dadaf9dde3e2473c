/** Reads the wordings of the provider's validators, those of SDKv2 and those of the plugin framework. */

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
