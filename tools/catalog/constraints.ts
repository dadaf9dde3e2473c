import type { Scalar } from "../../src/model/schema";
import { bodyOf, isWithin, lineageOf, nameOf, parentOf, type Probe, type Subject } from "./config";
import { parseRelation, parseValueRule, type Relation, type ValueRule } from "./messages";
import type { Terraform } from "./terraform";
import { type Complaint, validate } from "./validate";

type Includes = (path: string) => boolean;

/** What the validators of one type have said so far. */
export interface Evidence {
  readonly subject: Subject;
  /** Keyed by their JSON, to hold each once. */
  readonly relations: Map<string, Relation>;
  readonly rules: Map<string, ValueRule[]>;
  /** Arguments that also drew a complaint in an unknown wording, which may be the other half of "this or that". */
  readonly doubtful: Set<string>;
  readonly caseInsensitive: Set<string>;
  /** For each argument with a rule, the probe that first reached its validator. */
  readonly witnesses: Map<string, Includes>;
}

interface MarkedProbe extends Probe {
  readonly evidence: Evidence;
  readonly includes: Includes;
  /** The argument that was given each value. Errors inside sets have no exact location, but they quote the value. */
  readonly holders: ReadonlyMap<string, string>;
}

/** A probe in which every string and number is distinct, and nonsense unless `chosen` holds one. */
function probeOf(evidence: Evidence, includes: Includes, chosen?: ReadonlyMap<string, Scalar>): MarkedProbe {
  const holders = new Map<string, string>();
  const valueOf = (path: string, kind: string): Scalar => {
    if (kind === "boolean") return true;
    const value = chosen?.get(path) ?? (kind === "number" ? -70000 - holders.size : `zq${holders.size}z`);
    holders.set(String(value), path);
    return value;
  };
  return {
    type: evidence.subject.type,
    body: bodyOf(evidence.subject, { includes, valueOf }),
    evidence,
    includes,
    holders,
  };
}

function suspectsOf({ message, at }: Complaint, { holders }: MarkedProbe): string[] {
  const quoted = holders.get(/zq\d+z|-7\d{4}/.exec(message)?.[0] ?? "");
  if (quoted) return [quoted];
  const words = new Set(message.match(/\w+/g));
  return [...holders.values()].filter((path) => path === at || (isWithin(path, at) && words.has(nameOf(path))));
}

function record(probe: MarkedProbe, complaint: Complaint): void {
  const { relations, rules, doubtful, witnesses } = probe.evidence;
  const relation = parseRelation(complaint.message, complaint.at);
  const rule = parseValueRule(complaint.message);
  const path = rule && probe.holders.get(rule.got);
  if (relation) {
    relations.set(JSON.stringify(relation), relation);
  } else if (rule && path) {
    rules.set(path, [...(rules.get(path) ?? []), rule]);
    if (!witnesses.has(path)) witnesses.set(path, probe.includes);
  } else {
    for (const suspect of suspectsOf(complaint, probe)) doubtful.add(suspect);
  }
}

/** The arguments known to be refused together with this one. */
export function rivalsOf({ relations }: Evidence, path: string): string[] {
  return [...relations.values()].flatMap(({ kind, paths }) =>
    (kind === "conflicts" || kind === "exactlyOne") && paths.includes(path)
      ? paths.filter((other) => other !== path)
      : [],
  );
}

/** Splits each block's optional arguments by each bit of their position, so that every one is seen without every other. */
function halves({ paths }: Subject): Includes[] {
  const counts = new Map<string, number>();
  const positions = new Map<string, number>();
  for (const [path, argument] of paths) {
    const parent = parentOf(path);
    if (argument.required || (parent && argument.fields)) continue;
    positions.set(path, counts.get(parent) ?? 0);
    counts.set(parent, (counts.get(parent) ?? 0) + 1);
  }
  const split = (size: number, among: (half: Includes) => Includes): Includes[] =>
    Array.from({ length: 2 * Math.ceil(Math.log2(Math.max(size, 1))) }, (_, n) =>
      among((path) => (((positions.get(path) ?? 0) >> (n >> 1)) & 1) === (n & 1)),
    );
  const topLevel = counts.get("") ?? 0;
  counts.delete("");
  const isBlock: Includes = (path) => paths.get(path)?.kind === "block";
  return [
    isBlock,
    ...split(topLevel, (half) => (path) => !parentOf(path) && half(path)),
    ...split(
      Math.max(0, ...counts.values()),
      (half) => (path) => isBlock(path) || (parentOf(path) !== "" && half(path)),
    ),
  ];
}

/** SDKv2 stops at an argument's first conflict, which hides its other conflicts, its value's errors and all beneath it. */
export function maskedPaths({ subject, relations }: Evidence): string[] {
  if (subject.schema.framework) return [];
  const masked = [...relations.values()].flatMap(({ kind, paths }) =>
    kind === "atLeastOne" || kind === "requires" ? [] : paths.slice(0, 1),
  );
  return [...new Set(masked)];
}

/** Tries each masked argument alone, and among all its siblings but the rivals known so far. */
function unmasking(evidence: Evidence): Includes[] {
  return maskedPaths(evidence).flatMap((focus): Includes[] => {
    const lineage = lineageOf(focus);
    const rivals = new Set(lineage.flatMap((path) => rivalsOf(evidence, path)));
    return [
      (path) => lineage.includes(path),
      (path) =>
        !rivals.has(path) && (isWithin(path, focus) || parentOf(path) === parentOf(focus) || lineage.includes(path)),
    ];
  });
}

/** The `n`th other way to capitalise the text. */
function recase(text: string, n: number): string {
  let bits = n;
  return text.replace(/[a-z]/gi, (letter) => {
    const flip = bits & 1;
    bits >>= 1;
    if (!flip) return letter;
    return letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase();
  });
}

/** For each enum, a member in a capitalisation that is no member and that no other argument of the type is given. */
function miscasedMembers({ rules, witnesses }: Evidence): Map<string, string> {
  const chosen = new Map<string, string>();
  const taken = new Set<string>();
  for (const path of witnesses.keys()) {
    const members = (rules.get(path) ?? []).flatMap((rule) => (rule.kind === "enum" ? rule.members : []));
    for (let n = 1; n < 256 && !chosen.has(path); n++) {
      const value = members
        .map((member) => recase(member, n))
        .find((text) => !taken.has(text) && !members.includes(text));
      if (value === undefined) continue;
      chosen.set(path, value);
      taken.add(value);
    }
  }
  return chosen;
}

/** Probes that put each value where its argument's validator is known to be reached. */
function witnessed(
  evidence: Evidence,
  values: readonly [string, Scalar][],
): (MarkedProbe & { chosen: Map<string, Scalar> })[] {
  return [...new Set(evidence.witnesses.values())].flatMap((includes) => {
    const chosen = new Map(values.filter(([path]) => evidence.witnesses.get(path) === includes));
    return chosen.size > 0 ? [{ ...probeOf(evidence, includes, chosen), chosen }] : [];
  });
}

async function mineCase(terraform: Terraform, all: readonly Evidence[]): Promise<void> {
  const probes = all.flatMap((evidence) => witnessed(evidence, [...miscasedMembers(evidence)]));
  const answers = await validate(terraform, probes);
  for (const [index, { evidence, chosen }] of probes.entries()) {
    const rejected = new Set(answers[index]?.map(({ message }) => parseValueRule(message)?.got));
    for (const [path, value] of chosen) if (!rejected.has(String(value))) evidence.caseInsensitive.add(path);
  }
}

/** A validator may let 0 through before it checks a range, and then its message does not mention 0. */
async function mineZeros(terraform: Terraform, all: readonly Evidence[]): Promise<void> {
  const probes = all.flatMap((evidence) =>
    witnessed(
      evidence,
      [...evidence.rules]
        .filter(([, rules]) => rules.every((rule) => rule.kind === "range" && rule.min > 0))
        .map(([path]) => [path, 0]),
    ),
  );
  const answers = await validate(terraform, probes);
  for (const [index, { evidence, chosen }] of probes.entries()) {
    const refusals = answers[index]?.filter(({ message }) => parseValueRule(message)?.got === "0") ?? [];
    for (const path of chosen.keys()) {
      const isRefused = refusals.some(({ at, message }) => isWithin(path, at) && message.includes(nameOf(path)));
      if (!isRefused) evidence.rules.get(path)?.push({ kind: "range", min: 0, max: 0, got: "0" });
    }
  }
}

/** Provokes every validator of every type, until a round of probes teaches nothing new. */
export async function mineConstraints(terraform: Terraform, subjects: readonly Subject[]): Promise<Evidence[]> {
  const all = subjects.map((subject): Evidence => ({
    subject,
    relations: new Map(),
    rules: new Map(),
    doubtful: new Set(),
    caseInsensitive: new Set(),
    witnesses: new Map(),
  }));
  const tried = new Set<string>();
  const untried = (recipesOf: (evidence: Evidence) => Includes[]): MarkedProbe[] =>
    all
      .flatMap((evidence) => recipesOf(evidence).map((includes) => probeOf(evidence, includes)))
      .filter(({ type, body }) => tried.size < tried.add(JSON.stringify([type, body])).size);

  let probes = untried(({ subject }) => [() => true, () => false, ...halves(subject)]);
  while (probes.length > 0) {
    const answers = await validate(terraform, probes);
    for (const [index, probe] of probes.entries())
      for (const complaint of answers[index] ?? []) record(probe, complaint);
    probes = untried(unmasking);
  }
  await mineCase(terraform, all);
  await mineZeros(terraform, all);
  return all;
}
