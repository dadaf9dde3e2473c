import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { compareVersions, FIRST_PROVIDER } from "../../src/catalog/catalog";
import type { TypeSchema } from "../../src/model/schema";
import { provisionRig, repoRoot } from "../rig/provision";
import { provisionTerrain, terrainFolder } from "../rig/terrain";
import { readBindings } from "./bindings";
import { child, type Subject, subjectOf } from "./config";
import { mineConstraints } from "./constraints";
import { LEFT_OUT, SPELLED_OUT, UNPROBED } from "./corrections";
import { mineDefaults } from "./defaults";
import { annotate, constraintsOf } from "./facts";
import { mineTraits } from "./imports";
import { writeCatalog, writeEnums } from "./output";
import { parseProviderSchema } from "./provider-schema";
import { structureOf } from "./structure";
import { cached, PROVIDER_VERSION, type Terraform, withTerraform } from "./terraform";
import { mineTextRules } from "./text-rules";

const isFirst = PROVIDER_VERSION === FIRST_PROVIDER;

/** CDKTF's bindings end at the first provider. Later ones take their names from CDK Terrain's. */
const bindingsFolder = isFirst
  ? join(repoRoot, "node_modules/@cdktf/provider-aws")
  : join(terrainFolder, "node_modules/@cdktn/provider-aws");

/** The version of the bindings, which must have been made from this provider or a later one. */
function bindingsVersion(): string {
  const { name, version, cdktf, cdktn } = JSON.parse(readFileSync(join(bindingsFolder, "package.json"), "utf8"));
  const bound: string = (cdktn ?? cdktf).provider.version;
  if (compareVersions(bound, PROVIDER_VERSION) < 0)
    throw new Error(`${name} ${version} ends at provider ${bound}. Name a later release in src/code/packages.ts.`);
  return version;
}

async function readSubjects(terraform: Terraform): Promise<Subject[]> {
  const [dump = ""] = await cached("schema", z.string(), ["schema"], async () => [
    (await terraform.run(["providers", "schema", "-json"])).stdout,
  ]);
  const blocks = [...parseProviderSchema(dump)]
    .filter(([type]) => !LEFT_OUT.has(type))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const bindings = readBindings(join(bindingsFolder, "lib"));
  const traits = await mineTraits(
    terraform,
    blocks.map(([type]) => type),
  );
  return blocks.map(([type, block], index) => {
    const binding = bindings.get(type);
    const trait = traits[index];
    if (!binding || !trait) throw new Error(`The bindings lack ${type}. Do they bind provider ${PROVIDER_VERSION}?`);
    return subjectOf(type, block, structureOf(block, binding, trait));
  });
}

async function mine(terraform: Terraform): Promise<Map<string, TypeSchema>> {
  const subjects = await readSubjects(terraform);
  const catalog = new Map(subjects.map(({ type, schema }) => [type, schema]));
  const probed = subjects.filter(({ type }) => !UNPROBED.has(type));
  const all = await mineConstraints(terraform, probed);
  const textRules = await mineTextRules(terraform, all);
  const defaults = await mineDefaults(terraform, all);
  for (const evidence of all) {
    const { type, schema } = evidence.subject;
    catalog.set(type, {
      ...schema,
      arguments: annotate(schema.arguments, (path, argument) => ({
        default: SPELLED_OUT.test(child(type, path)) ? undefined : defaults.get(child(type, path)),
        ...constraintsOf(evidence, path, argument, textRules(evidence, path)),
      })),
    });
  }
  return catalog;
}

async function main(): Promise<void> {
  if (!/^\d+\.\d+\.\d+$/.test(PROVIDER_VERSION) || compareVersions(PROVIDER_VERSION, FIRST_PROVIDER) < 0)
    throw new Error(`Name a version of the provider, ${FIRST_PROVIDER} or later: npm run catalog -- VERSION`);
  if (!isFirst) await provisionTerrain();
  const bindings = bindingsVersion();
  const catalog = await withTerraform(await provisionRig(PROVIDER_VERSION), mine);
  const written = writeCatalog(catalog, { provider: PROVIDER_VERSION, bindings });
  // The generators are typed against the first provider's bindings.
  if (isFirst) writeEnums(catalog);
  console.error(
    `Provider ${PROVIDER_VERSION} has ${catalog.size} types. Wrote the ${written} that are new or changed.`,
  );
}

void main();
