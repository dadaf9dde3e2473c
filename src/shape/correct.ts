import { isDeepStrictEqual } from "node:util";
import { argumentAt, schemaOf } from "../catalog/catalog";
import type { TagFilter } from "../model/ignored-tags";
import type { Body, Resource } from "../model/resource";
import { neverRead } from "../model/state";
import { block, is, member, type Block, type Value } from "../model/value";
import { keysOf } from "./differences";
import { inexpressible, normalise } from "./normalise";

const droppedNote = " is not in the code, since the provider rejects it.";
const rejected = "The provider rejects the value that AWS holds.";

/** The resource with one argument as the provider reads it, or `undefined` if that changes nothing. */
export function withLiveValue<Target extends Resource>(
  resource: Target,
  { argument, verbatim }: { readonly argument: string; readonly verbatim?: Value },
  live: Body,
  isIgnoredTag: TagFilter,
): Target | undefined {
  const { [argument]: current, ...others } = resource.config.fields;
  const schema = schemaOf(resource.type).arguments[argument];
  if (!schema || schema.conflicts?.some((other) => other in others)) return undefined;
  if (resource.notes?.some((note) => isAbout(argument, note) && note.endsWith(droppedNote))) return undefined;
  if (live.notes?.some((note) => isAbout(argument, note))) return undefined;

  // Put first, the argument wins its conflicts. The rest only has to make a whole that can be normalised.
  const first = { [argument]: live.config.fields[argument] ?? null };
  const fields = { ...first, ...live.config.fields, ...first };
  const read = normalise({ ...resource, config: block(fields), ignore: {}, notes: [] }, isIgnoredTag);
  if ("kind" in read || read.notes?.some((note) => isAbout(argument, note))) return undefined;
  const value = read.config.fields[argument] ?? verbatim;
  if (sameValue(current, value)) return undefined;

  const standing = Object.entries(resource.ignore ?? {}).filter(
    ([path, reason]) => reason !== inexpressible || !isAbout(argument, path),
  );
  const links = Object.entries(live.links).filter(([path]) => isAbout(argument, path));
  return {
    ...resource,
    config: block(value === undefined ? others : { ...resource.config.fields, [argument]: value }),
    links: { ...Object.fromEntries(links), ...resource.links },
    ignore: resource.ignore && Object.fromEntries(standing),
    notes: resource.notes?.filter((note) => !(isAbout(argument, note) && note.includes(" is left out: "))),
  };
}

/** Whether a path, or a note that starts with one, lies in this argument. */
function isAbout(argument: string, text: string): boolean {
  return text.split(/[.[ ]/, 1)[0] === argument;
}

/** The top-level arguments that the normaliser left out, wholly or in part, as the provider would reject them. */
export function inexpressibleArguments({ ignore = {} }: Resource): string[] {
  const paths = Object.keys(ignore).filter((path) => ignore[path] === inexpressible);
  return [...new Set(paths.flatMap((path) => path.split(/[.[]/, 1)))];
}

export function withIgnored<Target extends Resource>(resource: Target, path: string, reason = neverRead): Target {
  return { ...resource, ignore: { ...resource.ignore, [path]: resource.ignore?.[path] ?? reason } };
}

export function valueAt(config: Block, path: string): Value | undefined {
  return path.split(".").reduce<Value | undefined>(member, config);
}

/** `path` is dotted, and passes only through single blocks. */
export function withDropped<Target extends Resource>(resource: Target, path: string): Target {
  const without = ({ fields }: Block, [name = "", ...deeper]: string[]): Block => {
    const { [name]: inner, ...others } = fields;
    return block(deeper.length > 0 && is(inner, "block") ? { ...fields, [name]: without(inner, deeper) } : others);
  };
  // Ignoring hands the live value to the provider's own checks again, and a computed argument needs none.
  const isComputed = argumentAt(resource.type, path)?.computed;
  return {
    ...(isComputed ? resource : withIgnored(resource, path.replaceAll(".", "[0]."), rejected)),
    config: without(resource.config, path.split(".")),
    notes: [...(resource.notes ?? []), path + droppedNote],
  };
}

/** Equal but for the order of keys and the spelling of JSON. A secret's name in `stored` stands for any text. */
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
