import bindingsPackage from "@cdktf/provider-aws/package.json";
import { z } from "zod";
import type { TypeSchema } from "../../src/model/schema";
import { provisionRig } from "../rig/provision";
import { readBindings } from "./bindings";
import { child, type Subject, subjectOf } from "./config";
import { mineConstraints } from "./constraints";
import { mineDefaults } from "./defaults";
import { annotate, constraintsOf } from "./facts";
import { mineTraits } from "./imports";
import { writeCatalog, writeEnums } from "./output";
import { parseProviderSchema } from "./provider-schema";
import { structureOf } from "./structure";
import { cached, PROVIDER_VERSION, type Terraform, withTerraform } from "./terraform";

async function readSubjects(terraform: Terraform): Promise<Subject[]> {
  const [dump = ""] = await cached("schema", z.string(), ["schema"], async () => [
    (await terraform.run(["providers", "schema", "-json"])).stdout,
  ]);
  const blocks = [...parseProviderSchema(dump)].sort(([a], [b]) => (a < b ? -1 : 1));
  const bindings = readBindings();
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
  const catalog = new Map<string, TypeSchema>();
  const all = await mineConstraints(terraform, await readSubjects(terraform));
  const defaults = await mineDefaults(terraform, all);
  for (const evidence of all) {
    const { type, schema } = evidence.subject;
    catalog.set(type, {
      ...schema,
      arguments: annotate(schema.arguments, (path, argument) => ({
        default: defaults.get(child(type, path)),
        ...constraintsOf(evidence, path, argument),
      })),
    });
  }
  return catalog;
}

async function main(): Promise<void> {
  const catalog = await withTerraform(await provisionRig(), mine);
  writeCatalog(catalog, { provider: PROVIDER_VERSION, bindings: bindingsPackage.version });
  writeEnums(catalog);
  console.error(`Wrote ${catalog.size} types.`);
}

void main();
