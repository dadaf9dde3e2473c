import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { ReimportError } from "../model/errors";
import type { Listener } from "../model/events";
import { run, type Ran } from "../terraform/run";

/** A stack as the project synthesized it. */
export interface Synthesized {
  readonly name: string;
  readonly folder: string;
  /** From each resource's address to the arguments that it sets. */
  readonly arguments: ReadonlyMap<string, readonly string[]>;
  readonly imports: readonly { readonly to: string; readonly id?: string }[];
  /** How each of its AWS providers signs in. */
  readonly providers: readonly { readonly region?: string; readonly profile?: string; readonly roleArn?: string }[];
}

const keyed = <Item extends z.ZodType>(item: Item): z.ZodRecord<z.ZodString, Item> => z.record(z.string(), item);
const assembly = z.object({
  stacks: keyed(z.object({ workingDirectory: z.string(), synthesizedStackPath: z.string() })),
});
/** Terraform's JSON takes one block or a list of them. */
const blocks = <Item extends z.ZodType>(item: Item): z.ZodType<z.infer<Item>[]> =>
  z.preprocess((value) => [value ?? []].flat(), z.array(item));
const text = z.string().optional();
const awsProvider = z.object({
  region: text,
  profile: text,
  assume_role: blocks(z.object({ role_arn: text })).optional(),
});
const stackConfig = z.object({
  resource: keyed(keyed(keyed(z.unknown()))).default({}),
  import: blocks(z.object({ to: z.string(), id: text })).default([]),
  provider: z.object({ aws: blocks(awsProvider).optional() }).optional(),
});

const outFolder = "cdktf.out";

function npm(directory: string, ...args: string[]): Promise<Ran> {
  const env = { STACKS: undefined, CDKTF_OUTDIR: undefined, npm_config_update_notifier: "false" };
  return run("npm", args, { cwd: directory, env });
}

export async function installIfNeeded(directory: string, listener: Listener): Promise<void> {
  if (existsSync(join(directory, "node_modules"))) return;
  listener({ kind: "progress", activity: "Installing the project's packages" });
  const { ok, stderr } = await npm(directory, "install", "--omit=optional", "--include=dev", "--no-audit", "--no-fund");
  if (!ok)
    throw new ReimportError(
      "install-failed",
      `"npm install" failed in ${directory}:\n${stderr}\nRun it there, then verify again.`,
    );
}

/** What the compiler objects to, if anything. */
export async function compile(directory: string): Promise<string | undefined> {
  const { ok, stdout, stderr } = await npm(directory, "run", "--silent", "check");
  return ok ? undefined : `${stdout}\n${stderr}`.trim();
}

/** The stacks, or what went wrong. */
export async function synthesize(directory: string): Promise<Synthesized[] | string> {
  const { ok, stderr } = await npm(directory, "run", "--silent", "synth");
  if (!ok) return /^\w*Error\b[^]*?(?=\n\s+at )/m.exec(stderr)?.[0] ?? stderr;
  const read = (path: string): unknown => JSON.parse(readFileSync(join(directory, outFolder, path), "utf8"));
  return Object.entries(assembly.parse(read("manifest.json")).stacks).map(([name, stack]) => {
    const config = stackConfig.parse(read(stack.synthesizedStackPath));
    return {
      name,
      folder: join(directory, outFolder, stack.workingDirectory),
      arguments: new Map(
        Object.entries(config.resource).flatMap(([type, byName]) =>
          Object.entries(byName).map(([name, fields]) => [`${type}.${name}`, Object.keys(fields)]),
        ),
      ),
      imports: config.import,
      providers: (config.provider?.aws ?? [{}]).map(({ region, profile, assume_role: roles }) => ({
        region,
        profile,
        roleArn: roles?.at(-1)?.role_arn,
      })),
    };
  });
}
