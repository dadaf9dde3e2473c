import { isDeepStrictEqual } from "node:util";
import type { Placed } from "../model/project";
import { is, member, type Value } from "../model/value";

export interface Difference {
  /** A dotted path of arguments and map keys. */
  readonly path: string;
  readonly before?: Value;
  readonly after?: Value;
}

/** The arguments in which two configs differ. Lists and documents are compared whole. */
export function differences(before: Value | undefined, after: Value | undefined, path = ""): Difference[] {
  if (isDeepStrictEqual(before, after)) return [];
  const [old, now] = [keysOf(before), keysOf(after)];
  if (!old || !now) return [{ path, before, after }];
  return [...new Set([...old, ...now])].flatMap((key) =>
    differences(member(before, key), member(after, key), path ? `${path}.${key}` : key),
  );
}

export interface Change {
  readonly resource: Placed;
  readonly differences: readonly Difference[];
}

export function keysOf(value: Value | undefined): string[] | undefined {
  if (is(value, "block")) return Object.keys(value.fields);
  return is(value, "map") ? value.entries.map(([key]) => key) : undefined;
}

const maxShown = 80;

/** One line for people, such as `visibility_timeout_seconds: 30 -> 60`. */
export function describeDifference({ path, before, after }: Difference): string {
  const [old, now] = [shown(before), shown(after)];
  return old === undefined || now === undefined || old === now ? `${path} changed` : `${path}: ${old} -> ${now}`;
}

function shown(value: Value | undefined): string | undefined {
  if (value === undefined) return "unset";
  const plain = [value].flat().every((item) => typeof item !== "object");
  const text = plain ? JSON.stringify(value) : undefined;
  return text && text.length <= maxShown ? text : undefined;
}
