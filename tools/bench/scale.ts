import assert from "node:assert";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { hashFile } from "../../src/project/folder/hash";
import { manifestFile } from "../../src/project/manifest/manifest";
import { repoRoot } from "../rig/provision";
import { measure, newFolder, type Run } from "./measure";
import { expectedTypes, largeMix, resourcesIn } from "./mix";
import { checkedResources, cli, fullTypes } from "./product";
import { figure, type Result, type Target } from "./report";
import { serve, type SyntheticAccount } from "./server";
import type { Setup } from "./setup";

interface Imported {
  readonly account: SyntheticAccount;
  readonly directory: string;
  readonly run: Run;
}

const imports = new Map<number, Imported>();

/** One import of each size serves every row. */
async function imported(size: number, pace: string): Promise<Imported> {
  const known = imports.get(size);
  if (known) return known;
  const account = await serve(largeMix(size));
  const directory = newFolder();
  const made = {
    account,
    directory,
    run: await cli(["import", "--out", directory, ...fullTypes, "--pace", pace], account),
  };
  checkedResources(directory, expectedTypes(account.mix));
  imports.set(size, made);
  return made;
}

function growth(name: string, small: Run, large: Run): Target {
  return { name: `${name}: times as long as for a tenth`, value: large.seconds / small.seconds, atMost: 12 };
}

function memory(name: string, { megabytes }: Run): Target {
  return { name: `${name}: peak MB`, value: megabytes, atMost: 1024 };
}

export async function scale({ size, pace }: Setup): Promise<Result> {
  const [small, large] = [await imported(size / 10, pace), await imported(size, pace)];
  const name = `${figure(size)}: \`import\``;
  return {
    runs: { [`${figure(size / 10)}: \`import\``]: small.run, [name]: large.run },
    targets: [growth(name, small.run, large.run), memory(name, large.run)],
  };
}

export async function snapshot({ size, pace }: Setup): Promise<Result> {
  const account = await serve(largeMix(size));
  const [file, directory] = [join(newFolder(), "snapshot.json"), newFolder()];
  const scan = await cli(["scan", "--out", file, ...fullTypes, "--pace", pace], account);
  const args = ["import", "--from-snapshot", file, "--out", directory, ...fullTypes];
  const first = await cli(args, account);
  checkedResources(directory, expectedTypes(account.mix));
  const written = hashFile(join(directory, manifestFile));
  const again = await cli(args, account);
  assert.equal(hashFile(join(directory, manifestFile)), written, "The second import changed the project.");
  const flat = await cli(
    ["import", "--from-snapshot", file, "--out", newFolder(), ...fullTypes, "--style", "flat"],
    account,
  );
  const name = `${figure(size)}: \`import --from-snapshot\``;
  const runs = {
    [`${figure(size)}: \`scan\``]: scan,
    [name]: first,
    [`${name} again`]: again,
    [`${name}, flat`]: flat,
  };
  return {
    runs,
    targets: [
      { name: `${name}: seconds`, value: first.seconds, atMost: 15 },
      { name: `${name}: times as long as flat`, value: first.seconds / flat.seconds, atMost: 1.5 },
      ...Object.entries(runs).map(([name, run]) => memory(name, run)),
    ],
  };
}

export async function drift({ size, pace }: Setup): Promise<Result> {
  const { account, directory } = await imported(size, pace);
  const run = await cli(["drift", directory, "--pace", pace], account);
  assert.match(run.stdout, /^No drift/);
  const name = `${figure(size)}: \`drift\``;
  return { runs: { [name]: run }, targets: [memory(name, run)] };
}

const synthesized = z.object({ import: z.array(z.unknown()) });

/** Synthesizes into a new folder, and counts each stack's import blocks. */
async function synth(cwd: string, only?: string): Promise<{ run: Run; stacks: Map<string, number> }> {
  const out = newFolder();
  const run = await measure(["npm", "run", "synth"], {
    cwd,
    env: { CDKTF_OUTDIR: out, STACKS: only, TMPDIR: newFolder() },
  });
  const counts = readdirSync(join(out, "stacks")).map((name): [string, number] => {
    const text = readFileSync(join(out, "stacks", name, "cdk.tf.json"), "utf8");
    return [name, synthesized.parse(JSON.parse(text)).import.length];
  });
  return { run, stacks: new Map(counts) };
}

async function built(size: number, pace: string): Promise<{ tsc: Run; all: Run; one: Run; largest: number }> {
  const { account, directory } = await imported(size, pace);
  symlinkSync(join(repoRoot, "node_modules"), join(directory, "node_modules"));
  const tsc = await measure(["npm", "run", "check"], { cwd: directory });
  const all = await synth(directory);
  const counts = [...all.stacks.values()];
  assert.equal(
    counts.reduce((sum, count) => sum + count),
    resourcesIn(account.mix),
  );
  const largest = Math.max(...counts);
  const [name] = [...all.stacks].find(([, count]) => count === largest) ?? [];
  const one = await synth(directory, name);
  assert.deepEqual([...one.stacks], [[name, largest]]);
  return { tsc, all: all.run, one: one.run, largest };
}

export async function project({ size, pace }: Setup): Promise<Result> {
  const [small, large] = [await built(size / 10, pace), await built(size, pace)];
  const [tenth, whole] = [figure(size / 10), figure(size)];
  return {
    runs: {
      [`${tenth}: tsc`]: small.tsc,
      [`${whole}: tsc`]: large.tsc,
      [`${tenth}: synth`]: small.all,
      [`${whole}: synth`]: large.all,
      [`${whole}: synth of the largest stack`]: large.one,
    },
    targets: [
      growth(`${whole}: tsc`, small.tsc, large.tsc),
      memory(`${whole}: tsc`, large.tsc),
      growth(`${whole}: synth`, small.all, large.all),
      memory(`${whole}: synth`, large.all),
      { name: `${whole}: imports in the largest stack`, value: large.largest, atMost: 1000 },
    ],
  };
}
