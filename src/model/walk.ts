import { block, type Archive, type Block, type MapValue, type Secret, type Value } from "./value";

/** Where a string stands in a config. */
export interface Position {
  /** The argument's dotted path, with no indexes, map keys or JSON keys. */
  readonly argument: string;
  /** The map and JSON keys below that argument. */
  readonly keys: readonly string[];
  readonly inJson: boolean;
  /** The block or map that holds it. */
  readonly holder: Block | MapValue;
}

type Replace = (text: string, position: Position) => Value;

const noKeys: readonly string[] = [];

/** The config with each string replaced. Most strings stay, so each part in which none changed is shared, not copied. */
export function mapStrings(config: Block, replace: Replace): Block {
  return inBlock(config, "", replace);
}

export function forEachString(config: Block, look: (text: string, position: Position) => void): void {
  mapStrings(config, (text, at) => {
    look(text, at);
    return text;
  });
}

function inBlock(holder: Block, prefix: string, replace: Replace): Block {
  let changed: Record<string, Value> | undefined;
  for (const name in holder.fields) {
    const value = holder.fields[name] ?? null;
    const result = visit(value, { argument: prefix + name, keys: noKeys, inJson: false, holder }, replace);
    if (result !== value) (changed ??= { ...holder.fields })[name] = result;
  }
  return changed ? block(changed) : holder;
}

function visit(value: Value, at: Position, replace: Replace): Value {
  if (typeof value === "string") return replace(value, at);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return mapChanged(value, (item) => visit(item, at, replace)) ?? value;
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
function mapChanged<Item>(items: readonly Item[], change: (item: Item) => Item): Item[] | undefined {
  let changed: Item[] | undefined;
  items.forEach((item, n) => {
    const result = change(item);
    if (result !== item) (changed ??= [...items])[n] = result;
  });
  return changed;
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
  else if (value.kind === "block") outsideValues(Object.values(value.fields), found);
  else if (value.kind === "map") for (const entry of value.entries) outsideValues(entry[1], found);
  else if (value.kind === "json") outsideValues(value.document, found);
  else if (value.kind === "secret" || value.kind === "archive") found.push(value);
  return found;
}
