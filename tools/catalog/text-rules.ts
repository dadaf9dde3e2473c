/** Mines what the provider demands of texts and lists: lengths, patterns, formats and item counts. */
import type { Argument, Scalar } from "../../src/model/schema";
import { bodyOf, isWithin, lineageOf, nameOf, type Probe } from "./config";
import { type Evidence, maskedPaths } from "./constraints";
import { parseItemCount, parseRelation, parseTextRule } from "./messages";
import type { Terraform } from "./terraform";
import { type Complaint, validate } from "./validate";

type Facts = Partial<Argument>;

/** For each argument, the messages that each probe drew. A probe that drew none has an empty list. */
type Answers = Map<string, string[][]>;

interface Trial {
  /** Whether to try this argument. */
  tries(evidence: Evidence, path: string): boolean;
  /** Its value or its items, made from a number that no other argument of the probe has. */
  valueOf(n: number, evidence: Evidence, path: string): string | string[];
}

interface TrialProbe extends Probe {
  readonly evidence: Evidence;
  readonly values: ReadonlyMap<string, string>;
}

const QUIET = "quiet";
const LONG = 2100;
const MANY = 120;

/** A value that draws as few complaints as can be known, for an argument that is not being tried. */
function quietValue({ rules }: Evidence, path: string, kind: string): Scalar {
  const [rule] = rules.get(path) ?? [];
  const known = rule?.kind === "enum" ? rule.members[0] : rule?.min;
  return kind === "boolean" || (kind === "number" ? Number(known ?? 1) : String(known ?? QUIET));
}

/** One probe with every argument, and one for each argument that a conflict would hide in that. */
function probesOf(evidence: Evidence, trial: Trial): TrialProbe[] {
  const { subject } = evidence;
  const alone = (focus: string) => (path: string) => lineageOf(focus).includes(path) || isWithin(path, focus);
  return ["", ...maskedPaths(evidence)].flatMap((focus) => {
    const values = new Map<string, string>();
    const body = bodyOf(subject, {
      includes: focus ? alone(focus) : () => true,
      valueOf(path, kind) {
        const isText = kind === "string" && subject.paths.has(path) && subject.paths.get(path)?.collection !== "map";
        if (!isText || (focus && !isWithin(path, focus)) || !trial.tries(evidence, path))
          return quietValue(evidence, path, kind);
        const value = trial.valueOf(values.size, evidence, path);
        values.set(path, String(value));
        return value;
      },
    });
    return values.size > 0 ? { type: subject.type, body, evidence, values } : [];
  });
}

/** The arguments that a complaint may be about. Inside a set, Terraform points only at the set. */
function suspectsOf({ message, at }: Complaint, { values }: TrialProbe): string[] {
  // The framework names an argument of a set's item by printing the whole item.
  const text = message.replace(/\[Value\(.*\)\]/g, "");
  const quoted = [...values].flatMap(([path, value]) => (text.includes(value.slice(0, 40)) ? path : []));
  if (quoted.length > 0 || text.includes(QUIET)) return quoted;
  const words = new Set(text.match(/\w+/g));
  return [...values.keys()].filter((path) => path === at || ((!at || isWithin(path, at)) && words.has(nameOf(path))));
}

/** Stands for a complaint that may be about this argument or another. It proves nothing of either. */
const UNCLEAR = "?";

async function ask(terraform: Terraform, all: readonly Evidence[], trial: Trial): Promise<Map<Evidence, Answers>> {
  const probes = all.flatMap((evidence) => probesOf(evidence, trial));
  const complaints = await validate(terraform, probes);
  const answers = new Map(all.map((evidence): [Evidence, Answers] => [evidence, new Map()]));
  for (const [index, probe] of probes.entries()) {
    const drawn = new Map([...probe.values.keys()].map((path): [string, string[]] => [path, []]));
    for (const complaint of complaints[index] ?? []) {
      if (parseRelation(complaint.message, complaint.at)) continue;
      const suspects = suspectsOf(complaint, probe);
      for (const path of suspects) {
        const message = complaint.message.replaceAll(probe.values.get(path) ?? "", "");
        drawn.get(path)?.push(suspects.length > 1 ? UNCLEAR : message);
      }
    }
    const known = answers.get(probe.evidence);
    for (const [path, messages] of drawn) known?.set(path, [...(known.get(path) ?? []), messages]);
  }
  return answers;
}

/**
 * The rules that every value must pass. Several complaints about one value may be alternatives, as in "an ARN or an
 * account id". So a rule counts only if it was once the sole complaint, besides those that are known to count.
 */
function bindingRules(drawn: readonly string[][]): Facts {
  const keyOf = (message: string): string => JSON.stringify(parseTextRule(message) ?? message);
  // The product does not check an empty text, so "empty, or else this" comes to "this".
  const lists = drawn.map((messages) => messages.filter((message) => !message.includes("to be an empty string")));
  const binding = new Map<string, Facts | undefined>();
  for (let size = -1; size < binding.size;) {
    size = binding.size;
    for (const messages of lists) {
      const [sole, other] = messages.filter((message) => !binding.has(keyOf(message)));
      if (sole !== undefined && sole !== UNCLEAR && other === undefined) binding.set(keyOf(sole), parseTextRule(sole));
    }
  }
  return [...binding.values()].reduce<Facts>((facts, rule) => ({ ...rule, ...facts }), {});
}

const hasNoEnum = ({ rules }: Evidence, path: string): boolean =>
  !rules.get(path)?.some((rule) => rule.kind === "enum" && rule.members.some(Boolean));

/** Each argument's facts, by type and then by path. */
export async function mineTextRules(
  terraform: Terraform,
  all: readonly Evidence[],
): Promise<(evidence: Evidence, path: string) => Facts> {
  const trial = async (tries: Trial["tries"], valueOf: Trial["valueOf"]) => {
    const answers = await ask(terraform, all, { tries, valueOf });
    return (evidence: Evidence, path: string): string[][] => answers.get(evidence)?.get(path) ?? [];
  };
  const odd = await trial(hasNoEnum, (n) => `zq${n}z ~!é_.Z`.padEnd(20, "x"));
  const long = await trial(hasNoEnum, (n) => `zq${n}z`.padEnd(LONG, "x"));
  const textFacts = (evidence: Evidence, path: string): Facts =>
    bindingRules([...odd(evidence, path), ...long(evidence, path)]);

  const takesCidr: Trial["tries"] = (evidence, path) => /CIDR/.test(odd(evidence, path).join());
  const refusals: [network: Awaited<ReturnType<typeof trial>>, host: Awaited<ReturnType<typeof trial>>][] = [];
  for (const cidr of [
    (n: number, host: number) => `10.${100 + n}.100.${host}/24`,
    (n: number, host: number) => `2001:db8:${100 + n}::${host || ""}/56`,
  ]) {
    refusals.push([await trial(takesCidr, (n) => cidr(n, 0)), await trial(takesCidr, (n) => cidr(n, 7))]);
  }
  const isRefused = (drawn: string[][]): boolean => drawn.flat().length > 0;
  const wantsNetwork = (evidence: Evidence, path: string): boolean =>
    refusals.every(([, host]) => isRefused(host(evidence, path))) &&
    refusals.some(([network]) => !isRefused(network(evidence, path)));

  // Each refused item is an error of its own, so only lists whose items are easy to get right are crowded.
  const isArn: Trial["tries"] = (evidence, path) => textFacts(evidence, path).format === "arn";
  const crowded = await trial(
    (evidence, path) =>
      Boolean(evidence.subject.paths.get(path)?.collection) &&
      hasNoEnum(evidence, path) &&
      (isArn(evidence, path) || !isRefused(odd(evidence, path))),
    (n, evidence, path) =>
      Array.from(
        { length: MANY },
        (_, item) => `${isArn(evidence, path) ? "arn:aws:iam::123456789012:role/" : ""}zq${n}z${item}`,
      ),
  );

  return (evidence, path) => {
    const counts = [...odd(evidence, path), ...crowded(evidence, path)].flat().map(parseItemCount);
    return {
      ...textFacts(evidence, path),
      ...(wantsNetwork(evidence, path) && { network: true }),
      ...counts.reduce<Facts>((facts, count) => ({ ...facts, ...count }), {}),
    };
  };
}
