import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import spawn from "nano-spawn";
import { z } from "zod";
import type { Account } from "../../__tests__/rig";
import { generatorIndex } from "../../generators/index.generated";
import { repoRoot } from "../rig/provision";
import { planted } from "./planted";
import { APPLY, terraform } from "./terraform";

const MODULES = ["vpc", "security-group", "s3-bucket", "alb", "ecs", "rds", "lambda", "sqs", "dynamodb-table"];

/** The rds and lambda modules require these beside the AWS provider. */
const PROVIDERS = ["random=3.9.0", "null=3.3.0", "local=2.9.0", "external=2.4.0"];

const environmentSchema = z.object({
  cluster: z.string(),
  service: z.string(),
  functionName: z.string(),
  alias: z.string(),
  database: z.string(),
  restApiId: z.string(),
  stageName: z.string(),
});

const stateSchema = z.object({
  outputs: z.object({ environments: z.object({ value: z.record(z.string(), environmentSchema) }) }),
  resources: z.array(z.object({ mode: z.string(), type: z.string(), instances: z.array(z.unknown()) })),
});

export type Environment = z.infer<typeof environmentSchema>;

export interface Estate {
  environments: Environment[];
  /** The type of each AWS resource that was built. */
  resourceTypes: string[];
  stateFile: string;
}

export function missingCheckouts(modulesFolder: string): string[] {
  const repositories = MODULES.map((name) => `terraform-aws-${name}`);
  return repositories.filter((repository) => !existsSync(join(modulesFolder, repository, "main.tf")));
}

export function servicesWithoutFullGenerators({ resourceTypes }: Estate): string[] {
  const built = generatorIndex.filter(({ type }) => resourceTypes.includes(type)).map(({ service }) => service);
  const full = generatorIndex.filter(({ kind }) => kind === "full").map(({ service }) => service);
  return [...new Set(built)].filter((service) => !full.includes(service)).sort();
}

export function functionArchive(release: number): Uint8Array {
  return zipSync({ "index.js": strToU8(`exports.handler = async () => ${release};\n`) });
}

/** Installs them from conda-forge on the first run, as the rig does its own, and returns their mirror. */
async function provideOtherProviders(): Promise<string> {
  const prefix = join(repoRoot, ".cache", "estate-providers");
  const mirror = join(prefix, "plugins");
  const releases = PROVIDERS.map((spec) => join(mirror, "registry.terraform.io/hashicorp", ...spec.split("=")));
  if (!releases.every((release) => existsSync(release))) {
    const packages = PROVIDERS.map((spec) => `terraform-provider-${spec}`);
    await spawn("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", "--override-channels", ...packages]);
  }
  return mirror;
}

/** Applies the HCL beside this file to the account. `folder` receives a copy of it, and the state. */
export async function buildEstate(account: Account, modulesFolder: string, folder: string): Promise<Estate> {
  cpSync(join(__dirname, "terraform"), folder, { recursive: true });
  symlinkSync(modulesFolder, join(folder, "modules"));
  const archive = join(folder, "function.zip");
  writeFileSync(archive, functionArchive(1));
  writeFileSync(join(folder, "terraform.tfvars.json"), JSON.stringify({ planted, function_archive: archive }));

  await terraform(account, folder, ["init", `-plugin-dir=${await provideOtherProviders()}`]);
  await terraform(account, folder, APPLY);
  return readEstate(join(folder, "terraform.tfstate"));
}

export function readEstate(stateFile: string): Estate {
  const { outputs, resources } = stateSchema.parse(JSON.parse(readFileSync(stateFile, "utf8")));
  const resourceTypes = resources
    .filter(({ mode, type }) => mode === "managed" && type.startsWith("aws_"))
    .flatMap(({ type, instances }) => instances.map(() => type));
  return { environments: Object.values(outputs.environments.value), resourceTypes, stateFile };
}
