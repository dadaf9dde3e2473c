import { is, type Block, type Redacted, type Secret } from "../../model/value";
import { sitesOf, type Site } from "../../model/walk";

export type Hidden = Secret | Redacted;
export type Values = ReadonlyMap<string, string>;

export function isHidden(value: Site["value"] | undefined): value is Hidden {
  return typeof value === "object";
}

export function piecesOf(value: Hidden): Redacted["parts"] {
  return is(value, "secret") ? [value] : value.parts;
}

/** The text that a hidden value stands for, if `values` has all its entries. */
export function textOf(value: Hidden, values: Values): string | undefined {
  const pieces = piecesOf(value).map((piece) => (typeof piece === "string" ? piece : values.get(piece.name)));
  if (pieces.includes(undefined)) return undefined;
  return is(value, "redacted") && value.base64 ? Buffer.from(pieces.join("")).toString("base64") : pieces.join("");
}

/** The entries with which a hidden value gives exactly `live`, if any do. Where several would, those in `stored` win. */
export function entriesFor(value: Hidden, live: string | number, stored: Values): Map<string, string> | undefined {
  if (is(value, "secret"))
    return (typeof live === "number") === (value.isNumber === true) ? new Map([[value.name, String(live)]]) : undefined;
  const text = value.base64 ? Buffer.from(String(live), "base64").toString() : String(live);
  const entries = new Map<string, string>();
  let offset = 0;
  value.parts.forEach((part, n) => {
    if (typeof part === "string") {
      offset += part.length;
      return;
    }
    const next = value.parts[n + 1];
    const following = typeof next === "string" ? next : "";
    const known = stored.get(part.name);
    const end =
      n + (following ? 2 : 1) === value.parts.length
        ? text.length - following.length
        : known && text.startsWith(known + following, offset)
          ? offset + known.length
          : text.indexOf(following, offset + 1);
    entries.set(part.name, text.slice(offset, Math.max(offset, end)));
    offset = Math.max(offset, end);
  });
  return textOf(value, entries) === live ? entries : undefined;
}

/** For each site of `config`, by its path, what an earlier config of the same resource has there. */
export function counterparts(earlier: Block | undefined, config: Block): Map<string, Site["value"]> {
  const sites = earlier ? sitesOf(earlier) : [];
  // Paths go by the names of list items, so once such a name is hidden only the order is left to go by.
  const lostName = sites.some(({ value, at }) => isHidden(value) && /(^|\.)name$/i.test(at.keys.at(-1) ?? at.argument));
  const current = lostName ? sitesOf(config) : [];
  return new Map(
    sites.map(({ path, value }, n) => [current.length === sites.length ? (current[n]?.path ?? path) : path, value]),
  );
}

/** The entries that a stored config names, as far as a live config of the same resource still has them. */
export function liveEntries(config: Block, live: Block, stored: Values): Map<string, string> {
  const earlier = counterparts(config, live);
  return new Map(
    sitesOf(live).flatMap(({ path, value }) => {
      const hidden = earlier.get(path);
      return isHidden(hidden) && !isHidden(value) ? [...(entriesFor(hidden, value, stored) ?? [])] : [];
    }),
  );
}
