import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Account } from "./account";
import { DEFAULT_REGION, rig } from "./env";
import { run, tempFolder } from "./run";
import type { Tree } from "./tree";

/** One call. In `input` and `holds`, `{{plan.Id}}` is a field of the reply that was kept as `plan`. */
export interface Seed {
  /** botocore's name for the API, then the operation: `athena CreateWorkGroup`. */
  call?: string;
  input?: Tree;
  region?: string;
  /** Keeps the reply under this name, for the later seeds of the file. */
  as?: string;
  /** The type that now has an object, and values that its config must hold. */
  type?: string;
  holds?: Tree;
  /** Values that the plan must hold, for those that the config has as references or leaves to a default. */
  plans?: Tree;
}

export interface SeedFile {
  /** Every test run proves these. */
  common?: true;
  seeds: Seed[];
}

export const defineSeeds = (file: SeedFile) => file;

/** Makes the calls through boto3, which knows every API. One that fails costs only those that use its reply. */
export async function plant(account: Account, files: SeedFile[]): Promise<(Seed & { error?: string })[]> {
  const names = { account: account.id, region: DEFAULT_REGION, role: `arn:aws:iam::${account.id}:role/seeded` };
  const job = join(tempFolder(), "seeds.json");
  writeFileSync(job, JSON.stringify({ endpoint: account.endpoint, names, files: files.map(({ seeds }) => seeds) }));
  const python = join((await rig()).bin, "python");
  const { code, stdout, stderr } = await run(python, [join(__dirname, "seed.py"), job], { env: account.env });
  if (code !== 0) throw new Error(stderr);
  const results = JSON.parse(stdout);
  return files.flatMap(({ seeds }) => seeds).map((seed, n) => ({ ...seed, ...results[n] }));
}
