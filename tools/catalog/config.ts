import type { Argument, Arguments, Scalar, TypeSchema } from "../../src/model/schema";
import { type Block, shapeOf } from "./provider-schema";

export type Json = Scalar | null | readonly Json[] | Body;
export interface Body {
  readonly [name: string]: Json;
}

/** A resource type under test. Paths are dotted snake_case names with no indexes. */
export interface Subject {
  readonly type: string;
  readonly block: Block;
  readonly schema: TypeSchema;
  readonly paths: ReadonlyMap<string, Argument>;
}

export interface Probe {
  readonly type: string;
  readonly body: Body;
}

export interface Recipe {
  /** Asked of optional arguments only. */
  includes(path: string): boolean;
  /** A collection has one item, unless this gives a list of them. */
  valueOf(path: string, kind: "string" | "number" | "boolean"): Scalar | string[];
}

/** Nearly every type has these, and they are not worth a probe. */
const UNIVERSAL = new Set(["id", "region", "tags", "tags_all", "timeouts"]);

export const child = (parent: string, name: string): string => (parent ? `${parent}.${name}` : name);
export const parentOf = (path: string): string => path.split(".").slice(0, -1).join(".");
export const nameOf = (path: string): string => path.slice(path.lastIndexOf(".") + 1);
export const isWithin = (path: string, ancestor: string): boolean => `${path}.`.startsWith(`${ancestor}.`);

/** The path and its ancestors. */
export const lineageOf = (path: string): string[] => (path ? [...lineageOf(parentOf(path)), path] : []);

function pathsOf(fields: Arguments, parent = ""): [string, Argument][] {
  return Object.entries(fields).flatMap(([name, argument]): [string, Argument][] => {
    const path = child(parent, name);
    return UNIVERSAL.has(path) && !argument.required ? [] : [[path, argument], ...pathsOf(argument.fields ?? {}, path)];
  });
}

export function subjectOf(type: string, block: Block, schema: TypeSchema): Subject {
  return { type, block, schema, paths: new Map(pathsOf(schema.arguments)) };
}

/** A resource body in Terraform's JSON syntax: what the schema requires, plus what the recipe asks for. */
export function bodyOf(subject: Subject, recipe: Recipe): Body {
  const wanted = (path: string): boolean => subject.paths.has(path) && recipe.includes(path);

  function attributeValue(type: unknown, path: string): Json {
    const { collection, element } = shapeOf(type);
    if (element === "nested") return collection === "map" ? {} : [];
    const item = typeof element === "string" ? recipe.valueOf(path, element) : fill(element, path, true);
    if (!collection || Array.isArray(item)) return item;
    return collection === "map" ? { key: item } : [item];
  }

  function fill(block: Block, parent: string, everyKey: boolean): Body {
    const body: Record<string, Json> = {};
    for (const [name, { type, required }] of Object.entries(block.attributes)) {
      const path = child(parent, name);
      if (required || wanted(path)) body[name] = attributeValue(type, path);
      else if (everyKey) body[name] = null;
    }
    for (const [name, nested] of Object.entries(block.block_types ?? {})) {
      const path = child(parent, name);
      const length = nested.min_items ?? Number(wanted(path));
      if (length > 0) body[name] = Array.from({ length }, () => fill(nested.block, path, false));
    }
    return body;
  }

  return fill(subject.block, "", false);
}
