import { isDeepStrictEqual } from "node:util";
import type { TagFilter } from "../model/ignored-tags";
import { argumentOf, withoutIndexes, type Omission } from "../model/omission";
import type { Body, Resource } from "../model/resource";
import { argumentAt, schemaOf } from "../model/schema";
import { neverRead } from "../model/state";
import { block, is, member, type Block, type Value } from "../model/value";
import { keysOf } from "./differences";
import { normalise } from "./normalise";

const rejected = "The provider rejects the value that AWS holds.";

/** The resource with one argument as the provider reads it, or `undefined` if that changes nothing. */
export function withLiveValue<Target extends Resource>(
  resource: Target,
  { argument, verbatim }: { readonly argument: string; readonly verbatim?: Value },
  live: Body,
  isIgnoredTag: TagFilter,
): Target | undefined {
  const { [argument]: current, ...others } = resource.config.fields;
  const schema = schemaOf(resource).arguments[argument];
  if (!schema || schema.conflicts?.some((other) => other in others)) return undefined;
  const own = omissionsIn(resource, argument);
  if (own.some(({ code }) => code === "rejected") || omissionsIn(live, argument).length > 0) return undefined;

  // Put the argument first, since the earlier of two conflicting ones wins. Keep the others, since some are required.
  const first = { [argument]: live.config.fields[argument] ?? null };
  const fields = { ...first, ...live.config.fields, ...first };
  const read = normalise({ ...resource, config: block(fields), ignore: {}, omissions: [] }, isIgnoredTag);
  if ("kind" in read || omissionsIn(read, argument).length > 0) return undefined;
  const value = read.config.fields[argument] ?? verbatim;
  if (sameValue(current, value)) return undefined;

  const mended: readonly Omission[] = own.filter(({ code }) => code === "inexpressible");
  const noLongerIgnored = ignoredPaths(mended);
  const ignored = Object.entries(resource.ignore ?? {}).filter(([path]) => !noLongerIgnored.includes(path));
  const links = Object.entries(live.links).filter(([path]) => argumentOf(path) === argument);
  return {
    ...resource,
    config: block(value === undefined ? others : { ...resource.config.fields, [argument]: value }),
    links: { ...Object.fromEntries(links), ...resource.links },
    ignore: resource.ignore && Object.fromEntries(ignored),
    omissions: resource.omissions?.filter((omission) => !mended.includes(omission)),
  };
}

function omissionsIn({ omissions = [] }: Body, argument: string): Omission[] {
  return omissions.filter(({ path }) => argumentOf(path) === argument);
}

function ignoredPaths(omissions: readonly Omission[]): string[] {
  return omissions.flatMap((omission) => (omission.code === "inexpressible" ? (omission.ignoredAs ?? []) : []));
}

/** The top-level arguments that are ignored, wholly or in part, because the provider cannot express their values. */
export function inexpressibleArguments({ omissions = [] }: Resource): string[] {
  return [...new Set(ignoredPaths(omissions).map(argumentOf))];
}

export function withIgnored<Target extends Resource>(resource: Target, path: string, reason = neverRead): Target {
  return { ...resource, ignore: { ...resource.ignore, [path]: resource.ignore?.[path] ?? reason } };
}

export function withDisputed<Target extends Resource>(resource: Target, path: string): Target {
  return withIgnored(resource, path, "No value here makes the provider plan what it reads from AWS.");
}

export function isIndex(step: string): boolean {
  return /^\d+$/.test(step);
}

/** A list's item, a block's field or a map's entry. */
export function stepInto(value: Value | undefined, step: string): Value | undefined {
  return Array.isArray(value) ? value[Number(step)] : member(value, step);
}

export function valueAt(config: Block, path: string): Value | undefined {
  return path.split(".").reduce<Value | undefined>(stepInto, config);
}

/** Removes an argument that the provider rejects. `path` is dotted, with an index after each list: `rule.2.name`. */
export function withDropped<Target extends Resource>(resource: Target, path: string): Target {
  const within = (value: Value, steps: string[]): Value => {
    const [index, ...deeper] = steps;
    if (Array.isArray(value)) return value.map((item, n) => (n === Number(index) ? within(item, deeper) : item));
    return is(value, "block") ? without(value, steps) : value;
  };
  const without = ({ fields }: Block, [name = "", ...deeper]: string[]): Block => {
    const { [name]: inner, ...others } = fields;
    return block(deeper.length > 0 && inner ? { ...fields, [name]: within(inner, deeper) } : others);
  };
  const ignorable = path.replace(/\.(?:(\d+)\.)?/g, (_, index = "0") => `[${index}].`);
  // A computed argument plans no change when it is left out, and ignoring it would have the provider check it again.
  const isComputed = argumentAt(resource, withoutIndexes(path))?.computed;
  return {
    ...(isComputed ? resource : withIgnored(resource, ignorable, rejected)),
    config: without(resource.config, path.split(".")),
    omissions: [...(resource.omissions ?? []), { code: "rejected", path }],
  };
}

/** Whether two values are equal, ignoring key order and JSON formatting. A secret in `stored` matches any text. */
export function sameValue(stored: Value | undefined, live: Value | undefined): boolean {
  if ((is(stored, "secret") || is(stored, "redacted")) && typeof live === "string") return true;
  if (is(stored, "json") && is(live, "json"))
    return stored.indent === live.indent && sameValue(stored.document, live.document);
  if (Array.isArray(stored) && Array.isArray(live)) {
    return stored.length === live.length && stored.every((item, n) => sameValue(item, live[n]));
  }
  const [own, other] = [keysOf(stored), keysOf(live)];
  if (!own || !other) return isDeepStrictEqual(stored, live);
  return own.length === other.length && own.every((key) => sameValue(member(stored, key), member(live, key)));
}
