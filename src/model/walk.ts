import {
  block,
  member,
  type Archive,
  type Block,
  type MapValue,
  type Redacted,
  type Secret,
  type Value,
} from "./value";

/** Where a string stands in a config. */
export interface Position {
  /** The argument's dotted path, with no indexes, map keys or JSON keys. */
  readonly argument: string;
  /** The map and JSON keys below that argument. */
  readonly keys: readonly string[];
  readonly inJson: boolean;
  /** The block or map that holds it. */
  readonly holder: Block | MapValue;
  /** The list of which it is an item. */
  readonly list?: { readonly items: readonly Value[]; readonly index: number };
}

type Replace = (text: string, position: Position) => Value;

const noKeys: readonly string[] = [];

/**
 * The config with each string replaced, outside the argument `except`. Most strings stay, so each part in which none
 * changed is shared, not copied.
 */
export function mapStrings(config: Block, replace: Replace, except?: string): Block {
  return inBlock(config, "", replace, except);
}

export function forEachString(config: Block, look: (text: string, position: Position) => void): void {
  mapStrings(config, (text, at) => {
    look(text, at);
    return text;
  });
}

function inBlock(holder: Block, prefix: string, replace: Replace, except?: string): Block {
  let changed: Record<string, Value> | undefined;
  for (const name in holder.fields) {
    const value = holder.fields[name] ?? null;
    if (name === except || typeof value === "number" || typeof value === "boolean") continue;
    const result = visit(value, { argument: prefix + name, keys: noKeys, inJson: false, holder }, replace);
    if (result !== value) (changed ??= { ...holder.fields })[name] = result;
  }
  return changed ? block(changed) : holder;
}

function visit(value: Value, at: Position, replace: Replace): Value {
  if (typeof value === "string") return replace(value, at);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value))
    return mapChanged(value, (item, index) => visit(item, { ...at, list: { items: value, index } }, replace)) ?? value;
  switch (value.kind) {
    case "block":
      return inBlock(value, `${at.argument}.`, replace);
    case "map":
      return inMap(value, at, replace);
    case "json": {
      const document = visit(value.document, { ...at, inJson: true }, replace);
      return document === value.document ? value : { ...value, document };
    }
    case "choice":
      return { ...value, whenTrue: visit(value.whenTrue, at, replace), whenFalse: visit(value.whenFalse, at, replace) };
    case "concatenation":
      return { ...value, parts: value.parts.map((part) => visit(part, at, replace)) };
    default:
      return value;
  }
}

function inMap(holder: MapValue, { argument, keys, inJson }: Position, replace: Replace): MapValue {
  const entries = mapChanged(holder.entries, (entry): readonly [string, Value] => {
    const result = visit(entry[1], { argument, keys: [...keys, entry[0]], inJson, holder }, replace);
    return result === entry[1] ? entry : [entry[0], result];
  });
  return entries ? { kind: "map", entries } : holder;
}

/** Like `map`, but `undefined` if every item stays as it is. */
function mapChanged<Item>(items: readonly Item[], change: (item: Item, index: number) => Item): Item[] | undefined {
  let changed: Item[] | undefined;
  items.forEach((item, n) => {
    const result = change(item, n);
    if (result !== item) (changed ??= [...items])[n] = result;
  });
  return changed;
}

/** One value of a config that is hidden or could be. */
export interface Site {
  readonly value: string | number | Secret | Redacted;
  readonly at: Position;
  /** Unique within the config. A list item that has a name is identified by it, so reordering keeps its path. */
  readonly path: string;
}

/** The config with the value at each site replaced. `replaceOther` gets each reference, expression and the like. */
export function mapSites(
  config: Block,
  replace: (site: Site) => Value,
  replaceOther?: (value: Value, at: Position) => Value,
): Block {
  const inFields = (holder: Block, prefix: string, path: string): Block => {
    const fields = mapChanged(Object.entries(holder.fields), (field): [string, Value] => {
      const [name, value] = field;
      const result = at(value, { argument: prefix + name, keys: noKeys, inJson: false, holder }, `${path}.${name}`);
      return result === value ? field : [name, result];
    });
    return fields ? block(Object.fromEntries(fields)) : holder;
  };
  const at = (value: Value, position: Position, path: string): Value => {
    if (value === null || typeof value === "boolean") return value;
    if (typeof value !== "object") return replace({ value, at: position, path });
    if (Array.isArray(value)) {
      const counts = new Map<string, number>();
      const items = mapChanged(value, (item, index) => {
        const name = itemName(item);
        counts.set(name, (counts.get(name) ?? 0) + 1);
        return at(item, { ...position, list: { items: value, index } }, `${path}[${name}#${counts.get(name)}]`);
      });
      return items ?? value;
    }
    switch (value.kind) {
      case "secret":
      case "redacted":
        return replace({ value, at: position, path });
      case "block":
        return inFields(value, `${position.argument}.`, path);
      case "json": {
        const document = at(value.document, { ...position, inJson: true }, path);
        return document === value.document ? value : { ...value, document };
      }
      case "map": {
        const entries = mapChanged(value.entries, (entry): readonly [string, Value] => {
          const [key, item] = entry;
          const inner = { ...position, keys: [...position.keys, key], holder: value, list: undefined };
          const result = at(item, inner, `${path}[${JSON.stringify(key)}]`);
          return result === item ? entry : [key, result];
        });
        return entries ? { kind: "map", entries } : value;
      }
      default:
        return replaceOther?.(value, position) ?? value;
    }
  };
  return inFields(config, "", "");
}

function itemName(item: Value): string {
  const name = member(item, "name") ?? member(item, "Name");
  return typeof name === "string" ? JSON.stringify(name) : "";
}

export function sitesOf(config: Block): Site[] {
  const sites: Site[] = [];
  mapSites(config, (site) => {
    sites.push(site);
    return site.value;
  });
  return sites;
}

export function secretsIn(value: Value): Secret[] {
  return outsideValues(value).filter((one) => one.kind === "secret");
}

export function archivesIn(value: Value): Archive[] {
  return outsideValues(value).filter((one) => one.kind === "archive");
}

function outsideValues(value: Value, found: (Secret | Archive)[] = []): (Secret | Archive)[] {
  if (typeof value !== "object" || value === null) return found;
  if (Array.isArray(value)) for (const item of value) outsideValues(item, found);
  else if (value.kind === "block") for (const name in value.fields) outsideValues(value.fields[name] ?? null, found);
  else if (value.kind === "map") for (const entry of value.entries) outsideValues(entry[1], found);
  else if (value.kind === "redacted") outsideValues([...value.parts], found);
  else if (value.kind === "json") outsideValues(value.document, found);
  else if (value.kind === "secret" || value.kind === "archive") found.push(value);
  return found;
}
