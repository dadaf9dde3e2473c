import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Arguments } from "../../src/model/schema";
import { readManifest } from "../../src/project/manifest/manifest";
import { code } from "../../src/project/write";
import { tempFolder } from "../rig/run";
import { isTree, type Tree, type Value } from "../rig/tree";
import { synthesize } from "./generated";

/** Sorts keys and sets, whose order means nothing to Terraform, and drops CDKTF's notes. */
function canonical(value: Value, schema?: Arguments): Value {
  if (Array.isArray(value)) return value.map((item) => canonical(item, schema));
  if (!isTree(value)) return value;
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
export function synthesisOf(directory: string): Record<string, Value> {
  const read = (path: string) =>
    JSON.parse(readFileSync(join(directory, "cdktf.out", path), "utf8").replaceAll(directory, ""));
  const { catalog } = readManifest(join(directory, "reimport.json")).project;
  const all: Record<string, Value> = {};
  for (const stack of Object.keys(read("manifest.json").stacks)) {
    const { resource = {}, ...rest } = read(`stacks/${stack}/cdk.tf.json`);
    all[stack] = canonical(rest);
    for (const [type, byName] of Object.entries<Tree>(resource))
      for (const name in byName)
        all[`${stack} ${type}.${name}`] = canonical(byName[name], catalog.schemaOf(type).arguments);
  }
  return all;
}

/** Writes a project's code again in the flat style, from its manifest, and gives the new folder. */
function flatCopyOf(directory: string): string {
  const copy = join(tempFolder(), "flat");
  const { project } = readManifest(join(directory, "reimport.json"));
  const { files } = code(() => "absent", { ...project, settings: { ...project.settings, style: "flat" } });
  for (const name of ["reimport.json", "secrets.json", "code"])
    if (existsSync(join(directory, name))) cpSync(join(directory, name), join(copy, name), { recursive: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), text);
  }
  return copy;
}

/** The stacks and addresses at which a synthesized project differs from the same import in the flat style. */
export async function differencesFromFlat(directory: string): Promise<string[]> {
  const [folded, copy] = [synthesisOf(directory), flatCopyOf(directory)];
  await synthesize(copy, Object.keys(folded)[0]!);
  const flat = synthesisOf(copy);
  return [...new Set([...Object.keys(folded), ...Object.keys(flat)])]
    .filter((key) => !isDeepStrictEqual(folded[key], flat[key]))
    .map((key) => `${key}: ${JSON.stringify(folded[key])} is ${JSON.stringify(flat[key])} in the flat style`);
}
