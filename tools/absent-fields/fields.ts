import { isTree, type Tree, type Value } from "../../__tests__/rig/tree";

/** A field of an operation's replies. Its path is dotted, with no indexes. */
export interface Field {
  readonly operation: string;
  readonly path: string;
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

/** The paths of a reply's fields, but for those that hold one of these ids. AWS always says which object it means. */
export function optionalPaths(body: Tree, ids: readonly string[]): string[] {
  const paths = new Set<string>();
  sift(body, (path, value) => {
    const text = JSON.stringify(value ?? "");
    if (text !== '""' && !ids.some((id) => text.includes(id))) paths.add(path);
    return false;
  });
  return [...paths];
}
