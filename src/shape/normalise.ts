import { sortedBy } from "../model/collections";
import { isReservedTag, type TagFilter } from "../model/ignored-tags";
import { argumentOf, type Omission } from "../model/omission";
import type { Verdict, Resource } from "../model/resource";
import { schemaOf, type Argument, type Arguments } from "../model/schema";
import { block, is, member, type Block, type Value } from "../model/value";

const inexpressible = "The provider cannot express the value that AWS holds.";

/** A live value that the code cannot hold. */
interface Rejection {
  readonly path: Path;
  readonly reason: string;
}

/** Where an argument stands in a config. */
interface Path {
  readonly shown: string;
  /** As much of the path as `ignore_changes` can name. It cannot reach into a set. */
  readonly ignorable: string;
  readonly inSet: boolean;
}

/**
 * Leaves what the provider needs and accepts: no empty values, no defaults, one side of each conflict. A live value
 * that the provider rejects becomes an omission and is ignored. If that value is required, gives a verdict instead.
 */
export function normalise(resource: Resource, isIgnoredTag: TagFilter): Resource | Verdict {
  const schema = schemaOf(resource).arguments;
  const rejections: Rejection[] = [];
  const root = { shown: "", ignorable: "", inSet: false };
  const fields = cleanFields(withoutTags(resource.config, isIgnoredTag), schema, root, rejections);

  const missing = missingArgument(fields, schema);
  if (missing) {
    const rejected = rejections.find(({ path }) => argumentOf(path.shown) === missing);
    return rejected
      ? { kind: "unsupported", reason: `${rejected.path.shown}: ${rejected.reason}` }
      : { kind: "failed", reason: `AWS returned no value for the required argument ${missing}` };
  }
  const config = block(withoutNoise(fields, schema));
  if (rejections.length === 0) return { ...resource, config };
  const ignored = rejections.map(({ path }) => [path.ignorable, inexpressible]);
  const omissions = rejections.map(({ path: { shown, ignorable }, reason }): Omission => ({
    code: "inexpressible",
    path: shown,
    reason,
    ignoredAs: resource.ignore?.[ignorable] ? undefined : ignorable,
  }));
  return {
    ...resource,
    config,
    ignore: { ...Object.fromEntries(ignored), ...resource.ignore },
    omissions: [...(resource.omissions ?? []), ...omissions],
  };
}

function withoutTags(config: Block, isIgnored: TagFilter): Block {
  const { tags, tag } = config.fields;
  const stays = (key: Value | undefined): boolean => typeof key !== "string" || !isIgnored(key);
  return block({
    ...config.fields,
    ...(is(tags, "map") && { tags: { ...tags, entries: tags.entries.filter(([key]) => stays(key)) } }),
    ...(Array.isArray(tag) && { tag: tag.filter((item) => stays(member(item, "key"))) }),
  });
}

/** The fields whose values the provider accepts. A `kept` value stays wrapped, so that it is not dropped as a default. */
function cleanFields(holder: Block, schema: Arguments, at: Path, rejections: Rejection[]): Record<string, Value> {
  const fields: Record<string, Value> = {};
  for (const [name, value] of Object.entries(holder.fields)) {
    const argument = schema[name];
    if (!argument) continue;
    const cleaned = clean(value, argument, extend(at, at.shown ? `.${name}` : name), rejections);
    if (cleaned === undefined) continue;
    const needed = argument.required || (cleaned === "" && Boolean(argument.default));
    if (needed || !isEmpty(cleaned)) fields[name] = cleaned;
  }
  return fields;
}

function clean(value: Value, argument: Argument, at: Path, rejections: Rejection[]): Value | undefined {
  if (value === null) return undefined;
  if (argument.kind === "raw") return value;
  if (is(value, "kept")) {
    const kept = clean(value.value, argument, at, rejections);
    return kept === undefined ? undefined : { kind: "kept", value: kept };
  }
  if (is(value, "choice")) {
    const branch = (one: Value): Value => unwrap(clean(one, argument, at, rejections) ?? null);
    return { ...value, whenTrue: branch(value.whenTrue), whenFalse: branch(value.whenFalse) };
  }
  if (Array.isArray(value)) return cleanList(value, argument, at, rejections);
  if (is(value, "block")) return cleanBlock(value, argument, argument.collection ? at : extend(at, "[0]"), rejections);
  if (is(value, "map")) {
    const holdsTags = at.shown.endsWith("tags");
    const entries = value.entries.filter(([key, item]) => item !== null && !(holdsTags && isReservedTag(key)));
    return { kind: "map", entries: sortedBy(entries, ([key]) => key) };
  }
  const reason = objection(value, argument);
  if (!reason) return value;
  // An empty string or a zero that the provider rejects is AWS's way to say "not set".
  if (value) rejections.push({ path: at, reason });
  return undefined;
}

function cleanList(list: Value[], argument: Argument, at: Path, rejections: Rejection[]): Value[] {
  const isSet = argument.collection === "set";
  const itemPath = (n: number): Path =>
    extend({ ...at, inSet: at.inSet || isSet || argument.kind !== "block" }, `[${n}]`);
  const items = list
    .map((item, n) => clean(item, argument, itemPath(n), rejections))
    .filter((item) => item !== undefined)
    .filter((item) => !(is(item, "block") && isEmpty(item)))
    .map(unwrap);
  return isSet && items.length > 1 ? sortedBy(items, setOrder) : items;
}

function cleanBlock(holder: Block, argument: Argument, at: Path, rejections: Rejection[]): Block | undefined {
  const schema = argument.fields ?? {};
  const inside: Rejection[] = [];
  const fields = cleanFields(holder, schema, at, inside);
  const missing = missingArgument(fields, schema);
  if (!missing) {
    rejections.push(...inside);
    return block(withoutNoise(fields, schema, true));
  }
  // A block that cannot be written goes as a whole. One that held only placeholders is no loss.
  const whole = { ...at, ignorable: at.ignorable.replace(/\[\d+\]$/, "") };
  const loses = Object.values(fields).some((field) => field && !isEmpty(field));
  const reason = inside[0]?.reason ?? (loses ? `AWS returned no value for its ${missing}` : undefined);
  if (reason) rejections.push({ path: whole, reason });
  return undefined;
}

function objection(value: Value, { enum: members, caseInsensitive, min, max }: Argument): string | undefined {
  if (typeof value === "string" && members) {
    const known = members.some((name) =>
      caseInsensitive ? name.toLowerCase() === value.toLowerCase() : name === value,
    );
    if (!known) return `the provider does not accept ${JSON.stringify(value)}`;
  }
  if (typeof value === "number" && !(value >= (min ?? -Infinity) && value <= (max ?? Infinity))) {
    return `the provider does not accept ${value}`;
  }
  return undefined;
}

const requiredNames = new WeakMap<Arguments, string[]>();

function missingArgument(fields: Record<string, Value>, schema: Arguments): string | undefined {
  const required = requiredNames.get(schema) ?? Object.keys(schema).filter((name) => schema[name]?.required);
  requiredNames.set(schema, required);
  return required.find((name) => fields[name] === undefined);
}

/** Drops defaults, then the later side of each conflict. A nested block of nothing but defaults keeps its first. */
function withoutNoise(fields: Record<string, Value>, schema: Arguments, nested = false): Record<string, Value> {
  const names = Object.keys(fields);
  const chosen = names.filter((name) => schema[name]?.required || fields[name] !== schema[name]?.default);
  const demanded = (name: string): boolean =>
    chosen.some((other) => schema[other]?.requires?.includes(name)) ||
    (schema[name]?.oneOf?.every((other) => !chosen.includes(other)) ?? false);
  const wanted =
    nested && chosen.length === 0 ? names.slice(0, 1) : names.filter((name) => chosen.includes(name) || demanded(name));

  const result: Record<string, Value> = {};
  for (const name of wanted) {
    // A choice may be absent just when its rival is present.
    const rivals = (other: string): boolean => other in result && !is(fields[other], "choice");
    if (is(fields[name], "choice") || !schema[name]?.conflicts?.some(rivals))
      result[name] = unwrap(fields[name] ?? null);
  }
  return result;
}

function extend(path: Path, step: string): Path {
  return {
    shown: path.shown + step,
    ignorable: path.inSet ? path.ignorable : path.ignorable + step,
    inSet: path.inSet,
  };
}

function unwrap(value: Value): Value {
  return is(value, "kept") ? value.value : value;
}

function isEmpty(value: Value): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (is(value, "map")) return value.entries.length === 0;
  return is(value, "block") ? Object.keys(value.fields).length === 0 : value === "";
}

/** AWS returns a set in any order. Numbers are padded so that rule 20 comes before rule 100. */
function setOrder(value: Value): string {
  return JSON.stringify(value).replace(/\d+/g, (digits) => digits.padStart(12, "0")) + JSON.stringify(value);
}
