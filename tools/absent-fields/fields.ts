import { isTree, type Tree, type Value } from "../../__tests__/rig/tree";
import { groupBy } from "../../src/model/collections";

/** A field of an operation's replies. Its path is dotted, with no indexes. */
export interface Field {
  readonly operation: string;
  readonly path: string;
}

/** A field with one value that it held, as JSON. */
export interface Sample extends Field {
  readonly value: string;
}

/** XML's wrappers of a list's items. Leaving them out of paths gives XML and JSON the same paths. */
const WRAPPERS = new Set(["item", "member", "entry"]);

const NOT_OF_THE_OBJECT = /^@_|^(ResponseMetadata|requestId)$|tag(s|set|list|descriptions)$|(token|marker)$/i;

/** An item of a list of attributes, which its key names as if it were a field. */
function keyOf(item: Value): string | undefined {
  const key = isTree(item) ? (item.Key ?? item.key) : undefined;
  return typeof key === "string" ? key : undefined;
}

/** Visits each field, parents first, and removes in place those that `removes` picks. */
export function sift(value: Value, removes: (path: string, value: Value) => boolean, at = ""): void {
  const below = (name: string): string => (at ? `${at}.${name}` : name);
  if (Array.isArray(value)) {
    for (const item of [...value]) {
      const key = keyOf(item);
      if (key === undefined) sift(item, removes, at);
      else if (removes(below(key), item)) value.splice(value.indexOf(item), 1);
    }
  } else if (isTree(value)) {
    for (const [name, inner] of Object.entries(value)) {
      if (NOT_OF_THE_OBJECT.test(name)) continue;
      if (WRAPPERS.has(name)) sift(inner, removes, at);
      else if (removes(below(name), inner)) Reflect.deleteProperty(value, name);
      else sift(inner, removes, below(name));
    }
  }
}

/** Every field of a reply that holds something. */
export function samplesOf(operation: string, body: Tree): Sample[] {
  const samples: Sample[] = [];
  sift(body, (path, held) => {
    const value = JSON.stringify(held ?? "");
    if (value !== '""') samples.push({ operation, path, value });
    return false;
  });
  return samples;
}

/** How many steps at the end of two paths are the same. */
function sharedEnd(one: string, other: string): number {
  const [left = [], right = []] = [one, other].map((path) => path.toLowerCase().split(".").reverse());
  const parting = left.findIndex((step, n) => step !== right[n]);
  return parting < 0 ? left.length : parting;
}

/**
 * The same field in other operations, known by its name and value. The tool often reads from a listing what the provider
 * asks each object for, and AWS would leave the field out of both.
 */
export function twinsOf({ path, value }: Sample, others: readonly Sample[]): Field[] {
  const alike = others.filter((other) => other.value === value && sharedEnd(path, other.path) > 0);
  const likeness = (other: Field): number => sharedEnd(path, other.path) * 100 - other.path.split(".").length;
  return [...groupBy(alike, ({ operation }) => operation).values()].flatMap((fields) => {
    const best = Math.max(...fields.map(likeness));
    return fields.filter((field) => likeness(field) === best);
  });
}
