import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defaultCatalog } from "../../src/catalog/catalog";
import type { Arguments } from "../../src/model/schema";
import type { Tree } from "../rig/tree";

/** Sorts keys and sets, whose order means nothing to Terraform, and drops CDKTF's notes. */
function canonical(value: Tree, schema?: Arguments): Tree {
  if (Array.isArray(value)) return value.map((item) => canonical(item, schema));
  if (typeof value !== "object" || value === null) return value;
  const keys = Object.keys(value).filter((key) => key !== "//");
  return Object.fromEntries(
    keys.sort().map((key) => {
      const argument = schema && Object.hasOwn(schema, key) ? schema[key] : undefined;
      const inner = canonical(value[key], argument?.fields);
      const isSet = argument?.collection === "set" && Array.isArray(inner);
      return [key, isSet ? inner.map((item) => JSON.stringify(item)).sort() : inner];
    }),
  );
}

/** All that a synthesized project tells Terraform, by stack and address. Two styles of one import must give the same. */
export function synthesisOf(directory: string): Record<string, Tree> {
  const read = (path: string) =>
    JSON.parse(readFileSync(join(directory, "cdktf.out", path), "utf8").replaceAll(directory, ""));
  const all: Record<string, Tree> = {};
  for (const stack of Object.keys(read("manifest.json").stacks)) {
    const { resource = {}, ...rest } = read(`stacks/${stack}/cdk.tf.json`);
    all[stack] = canonical(rest);
    for (const [type, byName] of Object.entries<Tree>(resource))
      for (const name in byName)
        all[`${stack} ${type}.${name}`] = canonical(byName[name], defaultCatalog.schemaOf(type).arguments);
  }
  return all;
}
