import { z } from "zod";
import type { Argument, Scalar } from "../../src/model/schema";
import { bodyOf, child, lineageOf, nameOf, parentOf, type Probe } from "./config";
import { type Evidence, rivalsOf } from "./constraints";
import { plan } from "./plan";
import { type Seed, SEEDS, WITHOUT_DEFAULT } from "./seeds";
import { type Terraform, UNKNOWN } from "./terraform";

/** A creation that sets only what it must. Its inputs are unknown, so that no default can be derived from them. */
interface Variant extends Probe {
  readonly evidence: Evidence;
  readonly seed: Seed;
  readonly chosen: ReadonlySet<string>;
}

/** The planned value of each argument, by path; `undefined` where it is known only after apply. */
type Planned = Map<string, Scalar | null | undefined>;

/** Adds what the validators demand of a configuration that sets these arguments. */
function completed({ subject, relations }: Evidence, wanted: readonly string[]): Set<string> {
  const chosen = new Set(wanted.flatMap(lineageOf));
  const isSet = (path: string): boolean =>
    lineageOf(path).every((step) => chosen.has(step) || subject.paths.get(step)?.required);
  for (let size = -1; size < chosen.size;) {
    size = chosen.size;
    for (const { kind, paths } of relations.values()) {
      const [first = ""] = paths;
      if (kind === "conflicts") continue;
      const isUnmet = kind === "requires" ? isSet(first) : isSet(parentOf(first)) && !paths.some(isSet);
      if (isUnmet) for (const path of (kind === "requires" ? paths : [first]).flatMap(lineageOf)) chosen.add(path);
    }
    // The schema does not say which members of an object attribute are required.
    for (const [path, { kind }] of subject.paths) {
      if (kind === "string" && subject.paths.get(parentOf(path))?.objectAttribute && isSet(parentOf(path)))
        chosen.add(path);
    }
  }
  return chosen;
}

function variantOf(evidence: Evidence, seed: Seed, wanted: readonly string[]): Variant {
  const seeded = Object.keys(seed).filter((path) => !evidence.subject.paths.get(path)?.required);
  const chosen = completed(evidence, [...seeded, ...wanted]);
  const body = bodyOf(evidence.subject, {
    includes: (path) => chosen.has(path),
    valueOf: (path) => seed[path] ?? UNKNOWN,
  });
  return { type: evidence.subject.type, body, evidence, seed, chosen };
}

/** SDKv2 allows a default only on an argument that is not computed, and the framework only on one that is. */
function canHaveDefault({ kind, collection, required, computed, writeOnly }: Argument, framework = false): boolean {
  return (
    kind !== "block" && kind !== "raw" && !collection && !required && !writeOnly && Boolean(computed) === framework
  );
}

function candidatesOf({ subject }: Evidence): string[] {
  return [...subject.paths]
    .filter(([, argument]) => canHaveDefault(argument, subject.schema.framework))
    .map(([path]) => path);
}

/** Packs the blocks into as few groups as their conflicts allow. */
function packed(evidence: Evidence, blocks: readonly string[]): string[][] {
  const groups: string[][] = [[]];
  for (const block of blocks) {
    const lineage = lineageOf(block);
    const rivals = lineage.flatMap((path) => rivalsOf(evidence, path));
    const group = groups.find((members) => !rivals.some((rival) => members.includes(rival)));
    if (group) group.push(...lineage);
    else groups.push(lineage);
  }
  return groups;
}

const object = z.record(z.string(), z.unknown());
const scalar = z.union([z.string(), z.number(), z.boolean()]).nullish();

function plannedValues({ evidence }: Variant, after: unknown): Planned {
  const planned: Planned = new Map();
  const blockAt = (path: string): Record<string, unknown> | undefined => {
    const value = path ? blockAt(parentOf(path))?.[nameOf(path)] : after;
    return object.safeParse(Array.isArray(value) ? value[0] : value).data;
  };
  for (const path of candidatesOf(evidence)) {
    const block = blockAt(parentOf(path));
    if (block) planned.set(path, scalar.parse(block[nameOf(path)]));
  }
  return planned;
}

async function observe(terraform: Terraform, variants: readonly Variant[]): Promise<[Variant, Planned][]> {
  return (await plan(terraform, variants)).map(([variant, after]) => [variant, plannedValues(variant, after)]);
}

/** Plans each type bare and with its blocks together, then alone each block that has not been seen yet. */
async function observeAll(terraform: Terraform, all: readonly Evidence[]): Promise<[Variant, Planned][]> {
  const variants = (groupsOf: (evidence: Evidence, blocks: string[]) => string[][]): Variant[] =>
    all.flatMap((evidence) => {
      const blocks = [...new Set(candidatesOf(evidence).map(parentOf))];
      const groups = blocks.length > 0 ? groupsOf(evidence, blocks) : [];
      return (SEEDS[evidence.subject.type] ?? [{}]).flatMap((seed) =>
        groups.map((group) => variantOf(evidence, seed, group)),
      );
    });
  const together = await observe(
    terraform,
    variants((evidence, blocks) => [[], ...packed(evidence, blocks)]),
  );
  const seen = new Set(
    together.flatMap(([{ type }, planned]) => [...planned.keys()].map((path) => `${type} ${parentOf(path)}`)),
  );
  const unseen = variants(({ subject }, blocks) =>
    blocks.filter((block) => !seen.has(`${subject.type} ${block}`)).map((block) => [block]),
  );
  return [...together, ...(await observe(terraform, unseen))];
}

/** A value other than zero that the argument's validators are likely to accept. */
function nonZero({ subject, rules }: Evidence, path: string): Scalar {
  if (subject.paths.get(path)?.kind === "boolean") return true;
  const accepted = (rules.get(path) ?? []).flatMap((rule) =>
    rule.kind === "enum" ? rule.members.map(Number) : [rule.min],
  );
  return Math.max(1, ...accepted);
}

/**
 * A plan also shows null where the provider suppresses a diff, whatever the default is. So the nulls are planned again
 * with a value, together and, failing that, one by one. This returns all but those whose value then fails to show.
 */
async function unsuppressed(terraform: Terraform, nulls: readonly [Variant, string[]][]): Promise<[Variant, string][]> {
  const controls = nulls.map(([variant, paths]) => {
    const values = Object.fromEntries(paths.map((path) => [path, nonZero(variant.evidence, path)]));
    return { ...variantOf(variant.evidence, { ...variant.seed, ...values }, [...variant.chosen]), variant, paths };
  });
  const outcomes = new Map(await plan(terraform, controls));
  const confirmed: [Variant, string][] = [];
  const retries: [Variant, string[]][] = [];
  for (const control of controls) {
    const after = outcomes.get(control);
    const planned = plannedValues(control, after);
    for (const path of control.paths) {
      if (!after && control.paths.length > 1) retries.push([control.variant, [path]]);
      else if (!after || planned.get(path) === control.seed[path]) confirmed.push([control.variant, path]);
    }
  }
  return retries.length > 0 ? [...confirmed, ...(await unsuppressed(terraform, retries))] : confirmed;
}

/** SDKv2 treats a missing boolean or number as false or 0. An object attribute's member may be required, though. */
function nullMeansZero({ subject: { schema, paths } }: Evidence, path: string): boolean {
  return !schema.framework && paths.get(path)?.kind !== "string" && !paths.get(parentOf(path))?.objectAttribute;
}

/** The value that leaving each argument out gives, keyed by type and path. */
export async function mineDefaults(terraform: Terraform, all: readonly Evidence[]): Promise<Map<string, Scalar>> {
  const observed = new Map<string, Set<Scalar>>();
  const nulls: [Variant, string[]][] = [];
  for (const [variant, planned] of await observeAll(terraform, all)) {
    const { type, evidence, chosen } = variant;
    const paths: string[] = [];
    for (const [path, value] of planned) {
      if (chosen.has(path) || value === undefined) continue;
      // Inside a set, SDKv2 shows a zero value in place of null.
      const isNull = value === null || (!value && !evidence.subject.schema.framework);
      if (!isNull) observed.set(child(type, path), new Set(observed.get(child(type, path))).add(value));
      else if (nullMeansZero(evidence, path)) paths.push(path);
    }
    if (paths.length > 0) nulls.push([variant, paths]);
  }

  const defaults = new Map<string, Scalar>();
  for (const [{ type, evidence }, path] of await unsuppressed(terraform, nulls)) {
    defaults.set(child(type, path), evidence.subject.paths.get(path)?.kind === "number" ? 0 : false);
  }
  for (const [key, [value, ...others]] of observed) {
    if (value !== undefined && others.length === 0) defaults.set(key, value);
    else defaults.delete(key);
  }
  for (const key of WITHOUT_DEFAULT) defaults.delete(key);
  return defaults;
}
