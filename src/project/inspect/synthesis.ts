import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";
import { wiredKey } from "../../model/app";
import { isState, type State } from "../../model/state";
import type { StateLocation } from "../../model/state-location";
import { npm } from "../../terraform/run";
import { withScratch } from "../../terraform/scratch";
import type { Declarations } from "./declarations";

export interface SynthesizedStack extends Declarations {
  readonly name: string;
  /** Where Terraform runs for this stack, once the project is synthesized in place. */
  readonly workingDirectory: string;
  /** How each of its AWS providers signs in. */
  readonly providers: readonly Partial<Record<"alias" | "region" | "profile" | "roleArn", string>>[];
  /** The AWS provider's version, if the stack asks for exactly one. */
  readonly providerPin?: string;
  /** In a hand-written app, the project's stacks whose constructs this stack holds. */
  readonly wired: readonly string[];
}

const defaultOutdir = "cdktf.out";

const fields = z.record(z.string(), z.unknown());
/** Terraform's JSON takes one block or a list of them. */
const blocks = <Block extends z.ZodType>(block: Block): z.ZodType<z.infer<Block>[]> =>
  z.preprocess((value) => [value ?? []].flat(), z.array(block));

const text = z.string().optional();
const awsProvider = z.object({
  alias: text,
  region: text,
  profile: text,
  assume_role: blocks(z.object({ role_arn: text })),
  default_tags: blocks(z.object({ tags: z.unknown() })),
});

const assembly = z.object({
  stacks: z.record(z.string(), z.object({ workingDirectory: z.string(), synthesizedStackPath: z.string() })),
});
const stackConfig = z.object({
  "//": z.object({ metadata: z.object({ [wiredKey]: z.array(z.string()).optional() }).optional() }).optional(),
  resource: z.record(z.string(), z.record(z.string(), fields)).default({}),
  module: fields.default({}),
  import: blocks(z.object({ to: z.string(), id: z.string().default("") })),
  removed: blocks(z.object({ from: z.string() })),
  moved: blocks(z.object({ from: z.string(), to: z.string() })),
  provider: z.object({ aws: blocks(awsProvider) }).optional(),
  terraform: z
    .object({
      backend: fields.optional(),
      cloud: z.unknown().optional(),
      required_providers: z.object({ aws: z.object({ version: text }).optional() }).optional(),
    })
    .default({}),
});

const localBackend = z.object({ path: z.string() });
/** An S3 backend that we can read directly. With any other setting, such as a role, Terraform must fetch the state. */
const plainS3Backend = z.strictObject({
  bucket: z.string(),
  key: z.string(),
  region: z.string(),
  encrypt: z.unknown().optional(),
  use_lockfile: z.unknown().optional(),
  dynamodb_table: z.unknown().optional(),
});

/** Runs the project's `synth` script, for all stacks or `only` some. Gives the stacks by name, or the error. */
export async function synthesize(
  directory: string,
  outdir = defaultOutdir,
  only?: readonly string[],
): Promise<Map<string, SynthesizedStack> | string> {
  const env = { STACKS: only?.join(","), CDKTF_OUTDIR: outdir };
  const { ok, stderr } = await npm(directory, ["run", "--silent", "synth"], env);
  return ok ? readAssembly(directory, outdir) : synthesisError(stderr);
}

/** A failed synthesis's error, without its stack trace. */
export function synthesisError(output: string): string {
  return /^\w*Error\b[^]*?(?=\n\s+at )/m.exec(output)?.[0] ?? output;
}

/** Reads the stacks that a synthesis wrote to `outdir`. `usual` is where it writes when Terraform is to run. */
export function readAssembly(
  directory: string,
  outdir: string,
  usual = defaultOutdir,
): Map<string, SynthesizedStack> | string {
  const read = (path: string): unknown => JSON.parse(readFileSync(resolve(directory, outdir, path), "utf8"));
  try {
    const stacks = Object.entries(assembly.parse(read("manifest.json")).stacks).map(([name, paths]) => {
      const config = stackConfig.parse(read(paths.synthesizedStackPath));
      const workingDirectory = resolve(directory, usual, paths.workingDirectory);
      const providerPin = /^=? *(\d+\.\d+\.\d+)$/.exec(config.terraform.required_providers?.aws?.version ?? "")?.[1];
      const wired = config["//"]?.metadata?.[wiredKey] ?? [];
      return {
        name,
        workingDirectory,
        providerPin,
        wired,
        providers: providersOf(config),
        ...declarationsOf(config, workingDirectory),
      };
    });
    return new Map(stacks.map((stack) => [stack.name, stack]));
  } catch {
    return "it wrote no JSON to the folder that CDKTF_OUTDIR names. Create the App without an outdir";
  }
}

/** Like `synthesize`, but leaves the project's folder as it was. */
export function synthesizeAside(directory: string, only: readonly string[] | undefined): ReturnType<typeof synthesize> {
  return withScratch((outdir) => synthesize(directory, outdir, only));
}

/** A stack that configures no provider gets one that signs in from the environment. */
function providersOf({ provider }: z.infer<typeof stackConfig>): SynthesizedStack["providers"] {
  if (!provider?.aws.length) return [{}];
  return provider.aws.map(({ alias, region, profile, assume_role: roles }) => ({
    alias,
    region,
    profile,
    roleArn: roles.at(-1)?.role_arn,
  }));
}

function declarationsOf(config: z.infer<typeof stackConfig>, stackFolder: string): Declarations {
  const defaultTags = config.provider?.aws[0]?.default_tags[0]?.tags;
  const withTags = (own: State): State =>
    isState(defaultTags) && !own.provider
      ? { ...own, tags: { ...defaultTags, ...(isState(own.tags) && own.tags) } }
      : own;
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

function locationOf(
  { required_providers, ...settings }: z.infer<typeof stackConfig>["terraform"],
  stackFolder: string,
): StateLocation {
  const local = localBackend.safeParse(settings.backend?.local).data;
  if (local) return { kind: "local", path: resolve(stackFolder, local.path) };
  const s3 = plainS3Backend.safeParse(settings.backend?.s3).data;
  return s3 ? { kind: "s3", bucket: s3.bucket, key: s3.key, region: s3.region } : { kind: "custom", settings };
}
