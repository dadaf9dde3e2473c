import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";
import { isState, type State } from "../../model/state";
import type { StateLocation } from "../../model/state-location";
import { run } from "../../terraform/run";
import { withScratch } from "../../terraform/scratch";
import type { Declarations } from "./declarations";

const fields = z.record(z.string(), z.unknown());
const blocks = <Block extends z.ZodType>(block: Block): z.ZodType<z.infer<Block>[]> =>
  z.preprocess((value) => [value ?? []].flat(), z.array(block));

const assembly = z.object({ stacks: z.record(z.string(), z.object({ synthesizedStackPath: z.string() })) });
const stackConfig = z.object({
  resource: z.record(z.string(), z.record(z.string(), fields)).default({}),
  module: fields.default({}),
  import: blocks(z.object({ to: z.string(), id: z.string().default("") })),
  removed: blocks(z.object({ from: z.string() })),
  moved: blocks(z.object({ from: z.string(), to: z.string() })),
  provider: z.object({ aws: blocks(z.object({ default_tags: blocks(z.object({ tags: z.unknown() })) })) }).optional(),
  terraform: z.object({ backend: fields.optional(), cloud: z.unknown().optional() }).default({}),
});

const localBackend = z.object({ path: z.string() });
/** With any other setting, such as a role or an endpoint, it takes Terraform to reach the state. */
const plainS3Backend = z.strictObject({
  bucket: z.string(),
  key: z.string(),
  region: z.string(),
  encrypt: z.unknown().optional(),
  use_lockfile: z.unknown().optional(),
  dynamodb_table: z.unknown().optional(),
});

/** Runs the project's code and leaves its folder as it was. Gives each stack's declarations, or the error. */
export function synthesizeAside(
  directory: string,
  only: readonly string[] | undefined,
): Promise<Map<string, Declarations> | string> {
  return withScratch(async (out) => {
    const env = { STACKS: only?.join(","), CDKTF_OUTDIR: out, npm_config_update_notifier: "false" };
    const { ok, stderr } = await run("npm", ["run", "--silent", "synth"], { cwd: directory, env });
    if (!ok) return /^\w*Error\b[^]*?(?=\n\s+at )/m.exec(stderr)?.[0] ?? stderr;
    const read = (path: string): unknown => JSON.parse(readFileSync(join(out, path), "utf8"));
    try {
      const stacks = Object.entries(assembly.parse(read("manifest.json")).stacks);
      return new Map(
        stacks.map(([name, { synthesizedStackPath }]) => [
          name,
          declarationsOf(stackConfig.parse(read(synthesizedStackPath)), join(directory, "cdktf.out/stacks", name)),
        ]),
      );
    } catch {
      return "it wrote no JSON to the folder that CDKTF_OUTDIR names. Create the App without an outdir";
    }
  });
}

function declarationsOf(config: z.infer<typeof stackConfig>, stackFolder: string): Declarations {
  const defaultTags = config.provider?.aws[0]?.default_tags[0]?.tags;
  const withTags = (own: State): State =>
    isState(defaultTags) ? { ...own, tags: { ...defaultTags, ...(isState(own.tags) && own.tags) } } : own;
  const resources = Object.entries(config.resource).flatMap(([type, byName]) =>
    Object.entries(byName).map(([name, own]) => [`${type}.${name}`, withTags(own)] as const),
  );
  return {
    resources: new Map([...resources, ...Object.keys(config.module).map((name) => [`module.${name}`, {}] as const)]),
    imports: new Map(config.import.map(({ to, id }) => [to, id])),
    removed: new Set(config.removed.map(({ from }) => from)),
    moved: new Map(config.moved.map(({ from, to }) => [from, to])),
    state: locationOf(config.terraform, stackFolder),
    isExact: true,
  };
}

function locationOf(settings: z.infer<typeof stackConfig>["terraform"], stackFolder: string): StateLocation {
  const local = localBackend.safeParse(settings.backend?.local).data;
  if (local) return { kind: "local", path: resolve(stackFolder, local.path) };
  const s3 = plainS3Backend.safeParse(settings.backend?.s3).data;
  return s3 ? { kind: "s3", bucket: s3.bucket, key: s3.key, region: s3.region } : { kind: "custom", settings };
}
