import { z } from "zod";
import { cached, REQUEST_LOGGING, type Terraform } from "./terraform";

const traits = z.object({ importable: z.boolean(), framework: z.boolean() });
export type Traits = z.infer<typeof traits>;

/** Terraform's own errors do not name the type, but the provider's log does, and it names the library that answered. */
const LOGGING = { ...REQUEST_LOGGING, TF_LOG_SDK_FRAMEWORK: "trace" };

/** Some importers split the id and index the parts unchecked, and a panic ends the whole run. */
const MADE_UP_ID = [",", "/", ":", "|", "_"].map((separator) => `a${separator}`.repeat(6)).join("") + "a";

/** Reads each type's traits from the provider's log of an import. */
export function parseImportLog(log: string): Map<string, Traits> {
  const found = new Map<string, Traits>();
  for (const entry of log.split(/^(?=\d{4}-\d\d-\d\dT)/m)) {
    const type = /tf_resource_type=(\w+)/.exec(entry)?.[1];
    if (!type || !entry.includes("tf_rpc=ImportResourceState")) continue;
    const { importable = true, framework = false } = found.get(type) ?? {};
    found.set(type, {
      importable: importable && !/doesn't support import|Resource Import Not Implemented/.test(entry),
      framework: framework || entry.includes("@module=sdk.framework"),
    });
  }
  return found;
}

/** The provider panics on any import of these, whatever the id. */
const CRASHING = new Map<string, Traits>([["aws_default_vpc", { importable: false, framework: false }]]);

/** Asks the provider to import a made-up id of each type. Any answer but "not supported" shows an importer. */
export function mineTraits(terraform: Terraform, types: readonly string[]): Promise<Traits[]> {
  return cached("import", traits, types, async (batch) => {
    const blocks = batch.filter((type) => !CRASHING.has(type)).map((type) => ({ to: `${type}.probe`, id: MADE_UP_ID }));
    terraform.load(new Map([["imports", JSON.stringify({ import: blocks })]]));
    const { stderr } = await terraform.run(["plan", "-no-color", "-generate-config-out=generated.tf"], LOGGING);
    const found = parseImportLog(stderr);
    if (/^panic: /m.test(stderr))
      throw new Error(`The provider crashed on an import:\n${stderr.slice(stderr.search(/^panic: /m))}`);
    return batch.map((type) => {
      const answer = found.get(type) ?? CRASHING.get(type);
      if (!answer) throw new Error(`The provider's log shows no import of ${type}:\n${stderr.slice(-2000)}`);
      return answer;
    });
  });
}
