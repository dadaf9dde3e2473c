import { XMLParser } from "fast-xml-parser";

export type Value = string | number | boolean | null | undefined | Tree | Value[];
export interface Tree {
  [key: string]: Value;
}

export function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The object at a path, which is made if it is absent or an empty element. */
export function child(tree: Tree, ...path: string[]): Tree {
  return path.reduce((parent, key) => {
    const found = parent[key];
    return isTree(found) ? found : (parent[key] = {});
  }, tree);
}

/** The live array at a path, whether XML gave no element, one or many: `list(body, "vpcSet", "item")`. */
export function list<Item extends Value = Tree>(tree: Tree, ...path: string[]): Item[] {
  const parent = child(tree, ...path.slice(0, -1));
  const key = path.at(-1)!;
  const found = parent[key] ?? [];
  return (parent[key] = Array.isArray(found) ? found : [found]) as Item[];
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const ATTRIBUTE = "@_";

function unescape(text: string): string {
  return text.replace(/&(?:#(x[\da-fA-F]+|\d+)|(\w+));/g, (whole, code, name) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? whole),
  );
}

function escape(value: Value): string {
  return String(value).replace(/[&<>"\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const parser = new XMLParser({
  ignoreAttributes: false,
  ignoreDeclaration: true,
  parseTagValue: false,
  trimValues: false,
  processEntities: false,
  isArray: (name) => name === "item" || name === "member",
});

function tidy(value: Value): Value {
  if (typeof value === "string") return unescape(value);
  if (Array.isArray(value)) return value.map(tidy);
  if (!isTree(value)) return value;
  const entries = Object.entries(value).filter(([key, text]) => key !== "#text" || String(text).trim() !== "");
  return Object.fromEntries(entries.map(([key, inner]) => [key, tidy(inner)]));
}

/** Every leaf is its exact text; `item` and `member` are always arrays; attributes start with `@_`. */
export function parseXml(text: string): Tree {
  return tidy(parser.parse(text)) as Tree;
}

function element(name: string, value: Value): string {
  if (value === undefined || value === null || name.startsWith(ATTRIBUTE)) return "";
  if (name === "#text") return escape(value);
  if (Array.isArray(value)) return value.map((item) => element(name, item)).join("");
  if (!isTree(value)) return `<${name}>${escape(value)}</${name}>`;
  const attributes = Object.entries(value)
    .filter(([key]) => key.startsWith(ATTRIBUTE))
    .map(([key, text]) => ` ${key.slice(ATTRIBUTE.length)}="${escape(text)}"`);
  return `<${name}${attributes.join("")}>${printXml(value)}</${name}>`;
}

export function printXml(tree: Tree): string {
  return Object.entries(tree)
    .map(([name, value]) => element(name, value))
    .join("");
}

/** Turns the query protocol's `Tags.member.1.Key` and `Filter.1.Name` into `Tags[0].Key` and `Filter[0].Name`. */
export function nest(flat: Tree): Tree {
  const root: Tree = {};
  for (const [key, value] of Object.entries(flat)) {
    const path = key.replace(/\.(member|entry)(?=\.\d)/g, "").split(".");
    child(root, ...path.slice(0, -1))[path.at(-1)!] = value;
  }
  const withArrays = (value: Value): Value => {
    if (!isTree(value)) return value;
    const entries = Object.entries(value).map(([key, inner]) => [key, withArrays(inner)] as const);
    return "1" in value ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
  };
  return withArrays(root) as Tree;
}
