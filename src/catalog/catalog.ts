import { readFileSync } from "node:fs";
import { packageFile } from "../files/package-file";
import type { Argument, Arguments, CatalogFile, TypeSchema } from "./schema";

const loaded = new Map<string, CatalogFile>();
const schemas = new Map<string, TypeSchema>();

/** Every resource type of the provider. */
export function providerTypes(): readonly string[] {
  const index: { types: string[] } = JSON.parse(readFileSync(packageFile("catalog", "_index.json"), "utf8"));
  return index.types;
}

/** The schema of a type that `providerTypes` lists. Only that type's service is loaded. */
export function schemaOf(type: string): TypeSchema {
  const known = schemas.get(type);
  if (known) return known;
  const service = type.split("_")[1] ?? "";
  const file: CatalogFile =
    loaded.get(service) ?? JSON.parse(readFileSync(packageFile("catalog", `${service}.json`), "utf8"));
  loaded.set(service, file);
  const schema = file[type];
  if (!schema) throw new Error(`The catalog has no type ${type}`);
  schemas.set(type, schema);
  return schema;
}

const byProp = new WeakMap<Arguments, Map<string, [string, Argument]>>();

/** The name and schema of the argument that the bindings call `prop`. */
export function argumentForProp(fields: Arguments, prop: string): [name: string, argument: Argument] {
  const index = byProp.get(fields) ?? new Map(Object.entries(fields).map((entry) => [entry[1].prop, entry]));
  byProp.set(fields, index);
  const found = index.get(prop);
  if (!found) throw new Error(`The catalog has no argument ${prop}`);
  return found;
}

/** The argument at a dotted snake_case path. */
export function argumentAt(type: string, path: string): Argument | undefined {
  let fields: Arguments | undefined = schemaOf(type).arguments;
  if (!path.includes(".")) return fields[path];
  let argument: Argument | undefined;
  for (const name of path.split(".")) {
    argument = fields?.[name];
    fields = argument?.fields;
  }
  return argument;
}
