import type { Aws } from "../aws";

interface Surroundings {
  readonly aws: Aws;
  /** The region that was asked. */
  readonly region?: string;
  /** A row's `Found`, or the data of another kind of generator. */
  readonly parent?: unknown;
  readonly input?: object;
  /** The element of the enclosing list, or else the whole reply. */
  readonly outer?: Found;
  /** The pages of the second call. */
  readonly detail?: readonly object[];
  /** Why the second call failed for this item. */
  readonly failure?: Error;
}

/** One item of a reply, with all else that a row's templates can name. */
export class Found {
  constructor(
    readonly item: unknown,
    readonly around: Surroundings,
  ) {}
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}

/** What one step of a path gives: a member, or with `*` the entries of a map. */
function step(value: unknown, name: string): unknown {
  if (!isObject(value)) return undefined;
  return name === "*" ? Object.entries(value).map(([key, held]) => ({ key, value: held })) : value[name];
}

/** Every value at a path, through any lists. Empty text counts as no value. */
export function valuesAt(from: unknown, path: readonly string[]): unknown[] {
  if (Array.isArray(from)) return from.flatMap((element) => valuesAt(element, path));
  const [name, ...rest] = path;
  if (!(from instanceof Found)) {
    if (from === undefined || from === null || from === "") return [];
    return name === undefined ? [from] : valuesAt(step(from, name), rest);
  }
  if (name === "account" || name === "region" || name === "partition") return [from.around.aws[name]];
  if (name === "parent" || name === "outer" || name === "input" || name === "detail")
    return valuesAt(from.around[name], rest);
  return valuesAt(from.item, name === "item" ? rest : path);
}

export function fieldValues(found: object, field: string): unknown[] {
  return valuesAt(found, field.split("."));
}

/** The items at a path in a reply. */
export function itemsAt(found: Found, [name, ...rest]: readonly string[], outer = found): Found[] {
  if (name === undefined) return [found];
  const value = step(found.item, name);
  return valuesAt(value, []).flatMap((item) => {
    const inner = new Found(item, { ...found.around, outer });
    return itemsAt(inner, rest, Array.isArray(value) ? inner : outer);
  });
}
