import { sortedBy } from "../model/collections";
import { isReservedTag, type TagFilter } from "../model/ignored-tags";
import { argumentOf, type Omission } from "../model/omission";
import type { Verdict, Resource } from "../model/resource";
import { schemaOf, type Argument, type Arguments } from "../model/schema";
import { block, is, member, type Block, type Value } from "../model/value";
import { canonicalNetwork } from "../model/networks";
import { hostBitsObjection, missingArguments, objectionToCount, objectionToValue } from "./objections";

const inexpressible = "The provider cannot express the value that AWS holds.";

/** A live value that the code cannot hold. */
interface Rejection {
  readonly path: Path;
  readonly reason: string;
  /** The code has another spelling of it, which means the same to AWS. */
  readonly isRespelt?: true;
}

/** Where an argument stands in a config. */
interface Path {
  readonly shown: string;
  /** As much of the path as `ignore_changes` can name. It cannot reach into a set. */
  readonly ignorable: string;
  readonly inSet: boolean;
}

interface Cleaning {
  readonly rejections: Rejection[];
  /** Whether to enforce "this needs that" and "at least one of these". */
  readonly checksCompanions: boolean;
}

/**
 * Leaves what the provider needs and accepts: no empty values, no defaults, one side of each conflict. A live value
 * that the provider rejects becomes an omission and is ignored. If that value is required, gives a verdict instead.
 */
export function normalise(
  resource: Resource,
  isIgnoredTag: TagFilter,
  { checksCompanions = true } = {},
): Resource | Verdict {
  const schema = schemaOf(resource).arguments;
  const rejections: Rejection[] = [];
  const cleaning = { rejections, checksCompanions };
  const root = { shown: "", ignorable: "", inSet: false };
  const cleaned = cleanFields(withoutTags(resource.config, isIgnoredTag), schema, root, cleaning);
  const fields = withoutLonely(withoutNoise(cleaned, schema), schema, root, cleaning);

  const missing = missingArguments(fields, schema, checksCompanions);
  if (missing) {
    const rejected = rejections.find(({ path }) => missing.includes(argumentOf(path.shown)));
    if (rejected) return { kind: "unsupported", reason: `${rejected.path.shown}: ${rejected.reason}` };
    return missing.length > 1
      ? { kind: "unsupported", reason: `the provider needs one of ${missing.join(", ")}, and it has none` }
      : { kind: "failed", reason: `AWS returned no value for the required argument ${missing.join()}` };
  }
  const config = block(fields);
  if (rejections.length === 0) return { ...resource, config };
  const ignored = rejections.map(({ path }) => [path.ignorable, inexpressible]);
  const omissions = rejections.map(({ path: { shown, ignorable }, reason, isRespelt }): Omission =>
    isRespelt
      ? { code: "respelt", path: shown, reason }
      : { code: "inexpressible", path: shown, reason, ignoredAs: resource.ignore?.[ignorable] ? undefined : ignorable },
  );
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
function cleanFields(holder: Block, schema: Arguments, at: Path, cleaning: Cleaning): Record<string, Value> {
  const fields: Record<string, Value> = {};
  for (const [name, value] of Object.entries(holder.fields)) {
    const argument = schema[name];
    if (!argument) continue;
    const cleaned = clean(value, argument, inside(at, name), cleaning);
    if (cleaned === undefined) continue;
    const needed = argument.required || (cleaned === "" && Boolean(argument.default));
    if (needed || !isEmpty(cleaned)) fields[name] = cleaned;
  }
  return fields;
}

function clean(value: Value, argument: Argument, at: Path, cleaning: Cleaning): Value | undefined {
  if (value === null) return undefined;
  if (argument.kind === "raw") return value;
  if (is(value, "kept")) {
    const kept = clean(value.value, argument, at, cleaning);
    return kept === undefined ? undefined : { kind: "kept", value: kept };
  }
  if (is(value, "choice")) {
    const branch = (one: Value): Value => unwrap(clean(one, argument, at, cleaning) ?? null);
    return { ...value, whenTrue: branch(value.whenTrue), whenFalse: branch(value.whenFalse) };
  }
  if (Array.isArray(value)) return cleanList(value, argument, at, cleaning);
  if (is(value, "block")) return cleanBlock(value, argument, argument.collection ? at : extend(at, "[0]"), cleaning);
  if (is(value, "map")) {
    const holdsTags = at.shown.endsWith("tags");
    const entries = value.entries.filter(([key, item]) => item !== null && !(holdsTags && isReservedTag(key)));
    return { kind: "map", entries: sortedBy(entries, ([key]) => key) };
  }
  const reason = objectionToValue(value, argument);
  if (!reason) return value;
  // AWS ignores host bits, so the network's own address means the same.
  const respelt = reason === hostBitsObjection && typeof value === "string" ? canonicalNetwork(value) : undefined;
  // An empty string or a zero that the provider rejects is AWS's way to say "not set".
  if (value) cleaning.rejections.push({ path: at, reason, ...(respelt && { isRespelt: true }) });
  return respelt;
}

function cleanList(list: Value[], argument: Argument, at: Path, cleaning: Cleaning): Value[] | undefined {
  const isSet = argument.collection === "set";
  const itemPath = (n: number): Path =>
    extend({ ...at, inSet: at.inSet || isSet || argument.kind !== "block" }, `[${n}]`);
  const earlier = cleaning.rejections.length;
  const items = list
    .map((item, n) => clean(item, argument, itemPath(n), cleaning))
    .filter((item) => item !== undefined)
    .filter((item) => !(is(item, "block") && isEmpty(item)))
    .map(unwrap);
  const isChecked = argument.required ? cleaning.checksCompanions : items.length > 0;
  const reason = isChecked ? objectionToCount(items, argument) : undefined;
  if (!reason) return isSet && items.length > 1 ? sortedBy(items, setOrder) : items;
  // The list goes as a whole. If it is too short because an item was rejected, that is the better reason.
  const [ofItem] = cleaning.rejections.splice(earlier);
  // A nested list that AWS left empty is for its block to judge, which may be a placeholder.
  if (items.length > 0 || ofItem || !at.shown.includes("."))
    cleaning.rejections.push({ path: at, reason: ofItem?.reason ?? reason });
  return undefined;
}

function cleanBlock(holder: Block, argument: Argument, at: Path, cleaning: Cleaning): Block | undefined {
  const schema = argument.fields ?? {};
  const within: Cleaning = { ...cleaning, rejections: [] };
  const cleaned = cleanFields(holder, schema, at, within);
  const fields = withoutLonely(withoutNoise(cleaned, schema, true), schema, at, within);
  const missing = missingArguments(fields, schema, cleaning.checksCompanions);
  if (!missing) {
    for (const rejection of within.rejections) cleaning.rejections.push(rejection);
    return block(fields);
  }
  // A block that cannot be written goes as a whole. One that held only placeholders is no loss.
  const whole = { ...at, ignorable: at.ignorable.replace(/\[\d+\]$/, "") };
  const loses = Object.values(cleaned).some((field) => field && !isEmpty(field));
  const lacks = `AWS returned no value for its ${missing.join(" or ")}`;
  const reason = within.rejections.find(({ isRespelt }) => !isRespelt)?.reason ?? (loses ? lacks : undefined);
  if (reason) cleaning.rejections.push({ path: whole, reason });
  return undefined;
}

/** Drops each argument that the provider takes only beside another, if that other is not there. */
function withoutLonely(
  fields: Record<string, Value>,
  schema: Arguments,
  at: Path,
  cleaning: Cleaning,
): Record<string, Value> {
  if (!cleaning.checksCompanions) return fields;
  for (const name in fields) {
    const lacking = schema[name]?.requires?.find((other) => !(other in fields));
    if (!lacking) continue;
    const { [name]: lonely, ...others } = fields;
    if (lonely !== schema[name]?.default)
      cleaning.rejections.push({ path: inside(at, name), reason: `the provider takes it only beside ${lacking}` });
    return withoutLonely(others, schema, at, cleaning);
  }
  return fields;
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

function inside(path: Path, name: string): Path {
  return extend(path, path.shown ? `.${name}` : name);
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
