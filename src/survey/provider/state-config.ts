import { sortedBy } from "../../model/collections";
import { jsonDocument } from "../../model/json-document";
import type { Body } from "../../model/resource";
import type { Argument, Arguments, Typed } from "../../model/schema";
import { isBlank, isState, itemsOf, neverRead, type State } from "../../model/state";
import { block, fromPlain, type Block, type Value } from "../../model/value";

/** The stack gives the region, `tags` gives all tags, and a `timeouts` block is a diff after import. */
const neverWritten = ["id", "region", "tags_all", "timeouts"];

/** Where a block stands in a config. */
interface Path {
  readonly prefix: string;
  /** The outermost set that holds it. `ignore_changes` can name that set, and nothing inside it. */
  readonly set?: string;
}

/** An imported state as a config, not yet normalised. Of two arguments that conflict, the better one comes first. */
export function stateToConfig({ type, catalog }: Typed, state: State): Pick<Body, "config" | "ignore" | "omissions"> {
  const { arguments: schema, framework } = catalog.schemaOf(type);
  // From each path that the provider does not read to whether leaving it out would plan a change.
  const unread = new Map<string, boolean>();
  const standIns: string[] = [];

  const toBlock = (values: State, fields: Arguments, at: Path): Block => {
    const pathOf = (name: string): string => at.set ?? at.prefix + name;
    const settable = Object.entries(fields).filter(
      ([name, { writeOnly }]) => !writeOnly && (at.prefix || !neverWritten.includes(name)),
    );
    const isUnread = (name: string, argument: Argument): boolean =>
      values[name] === null ||
      Boolean(values[name] === "" && argument.required && argument.sensitive) ||
      isUnwritableZero(values[name], argument, at) ||
      yieldsToRival(name, values, fields);
    const held = settable.filter(
      ([name, argument]) => !isUnread(name, argument) && isWorthWriting(values[name], argument, Boolean(framework)),
    );
    const names = new Set(held.map(([name]) => name));
    const written = held.filter(([, { requires = [] }]) => requires.every((other) => names.has(other)));
    const result = Object.fromEntries(
      sortedBy(written, ([name, argument]) => `${rank(name, argument, values[name])} ${name}`).map(
        ([name, argument]) => [name, toValue(values[name], name, argument, at)],
      ),
    );

    // A block of nothing but zero values is the provider's placeholder, and is not worth completing.
    const isEmpty = Boolean(at.prefix) && isBlank(values);
    for (const [name, argument] of settable) {
      if (!isUnread(name, argument) || argument.kind === "block" || argument.kind === "raw") continue;
      const isDemanded = argument.required ?? argument.oneOf?.every((other) => !(other in result));
      if (isDemanded && !isEmpty) {
        result[name] = standIn(name, argument);
        standIns.push(at.prefix + name);
        unread.set(pathOf(name), true);
      } else if (!at.set && (isEmpty ? argument.default : argument.default !== undefined)) {
        unread.set(pathOf(name), Boolean(argument.default) || Boolean(framework));
      }
    }
    return block(result);
  };

  const toValue = (data: unknown, name: string, argument: Argument, at: Path): Value => {
    if (argument.kind === "raw") return fromPlain(withoutUnset(data));
    // The plugin framework tells "" from null.
    if (data === "" && framework && !argument.computed && !argument.required) return { kind: "kept", value: data };
    if (typeof data === "string") return argument.sensitive ? data : jsonDocument(data, !/policy$/.test(name));
    if (argument.kind !== "block") return fromPlain(data);
    const set = at.set ?? (argument.collection === "set" ? at.prefix + name : undefined);
    const items = (isState(data) ? [data] : itemsOf(data))
      .filter(isState)
      .filter((item) => !isPlaceholder(item, argument.fields ?? {}))
      .map((item, n): Value => {
        const value = toBlock(item, argument.fields ?? {}, { prefix: `${at.prefix}${name}[${n}].`, set });
        // An empty block may be a choice, such as `allow {}`.
        return argument.computed || Object.keys(value.fields).length > 0 ? value : { kind: "kept", value };
      });
    return argument.collection ? items : (items[0] ?? null);
  };

  const config = toBlock(state, schema, { prefix: "" });
  // A default of false or 0 is no diff by itself, but becomes one as soon as another argument is ignored.
  const ignored = [...unread.values()].includes(true) ? [...unread.keys()] : [];
  return {
    config,
    ignore: ignored.length > 0 ? Object.fromEntries(ignored.map((path) => [path, neverRead])) : undefined,
    omissions: standIns.map((path) => ({ code: "unread", path })),
  };
}

/** The provider fills in a block of zero values for a feature that is off, and then rejects it. */
function isPlaceholder(values: State, fields: Arguments): boolean {
  const lacks = (name: string): boolean => values[name] === "" || (values[name] === 0 && "enabled" in fields);
  return isBlank(values) && Object.keys(fields).some((name) => fields[name]?.required && lacks(name));
}

/** A zero value that overrides a default and would not pass validation. Within a block, "" is the older SDK's null. */
function isUnwritableZero(value: unknown, { default: usual, enum: members, min = 0 }: Argument, at: Path): boolean {
  if (!usual) return false;
  return value === "" ? (members ? !members.includes("") : at.prefix !== "") : value === 0 && min > 0;
}

/**
 * A zero in place of a default means "not set" where an argument that conflicts with it holds a real value.
 * A `false` is a choice.
 */
function yieldsToRival(name: string, values: State, fields: Arguments): boolean {
  const { default: usual, conflicts = [] } = fields[name] ?? {};
  const isHeld = (rival: string): boolean => !fields[rival]?.computed && !isBlank(values[rival]);
  return Boolean(usual) && values[name] !== false && isBlank(values[name]) && conflicts.some(isHeld);
}

function isWorthWriting(value: unknown, argument: Argument, isFramework: boolean): boolean {
  const { required, computed, deprecated, conflicts, requires, oneOf, collection, kind } = argument;
  if (value === undefined) return false;
  if (required) return true;
  if (deprecated && computed) return false;
  if (Array.isArray(value)) return value.length > 0 && !(kind === "block" && computed && isBlank(value));
  if (collection || !isBlank(value)) return true;
  // The older SDK stores a zero value where nothing is set. It counts only if leaving it out would give another.
  if (argument.default || (isFramework && !computed)) return true;
  return value === false && !deprecated && !conflicts && !requires && !oneOf;
}

/** Orders the arguments in the code. Of two that conflict the earlier is kept, so a name comes before its prefix. */
function rank(
  name: string,
  { required, computed, deprecated, conflicts, default: usual }: Argument,
  value: unknown,
): number {
  if (name === "name") return 0;
  if (name === "tags") return 7;
  if (required) return 1;
  if (deprecated || (conflicts && isBlank(value) && !usual)) return 6;
  if (conflicts && /_(prefix|count|netmask_length)$/.test(name)) return 5;
  // Leaving out the computed side of a conflict changes nothing.
  if (conflicts && computed) return 4;
  return typeof value === "object" && (isState(value) || itemsOf(value).some(isState)) ? 3 : 2;
}

function standIn(name: string, { kind, collection, enum: members, min, sensitive }: Argument): Value {
  // Some passwords take only letters and digits, and others need both cases and a digit.
  const plain = sensitive ? "UnknownToAws0" : "unknown-to-aws";
  const text = members?.[0] ?? (/arns?$/.test(name) ? "arn:aws:iam::000000000000:role/unknown" : plain);
  const item = kind === "string" ? text : kind === "number" ? (min ?? 1) : false;
  return collection === "map" ? { kind: "map", entries: [] } : collection ? [item] : item;
}

/** What the bindings leave untyped has no schema here, so only what is plainly unset can go. */
function withoutUnset(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(withoutUnset);
  if (!isState(data)) return data;
  const isSet = (value: unknown): boolean => value !== null && value !== "" && JSON.stringify(value) !== "[]";
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, item]) => (isSet(item) ? [[key, withoutUnset(item)]] : [])),
  );
}
