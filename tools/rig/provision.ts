import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { FIRST_PROVIDER } from "../../src/catalog/catalog";

const PACKAGES = ["terraform=1.15.5", "opentofu=1.11.5", `terraform-provider-aws=${FIRST_PROVIDER}`, "moto=5.1.22"];

export const repoRoot = resolve(__dirname, "../..");
export const rigFolder = join(repoRoot, ".rig");
const prefix = join(rigFolder, "env");

export interface Rig {
  /** The folder that holds terraform, tofu and python. */
  bin: string;
  /** A Terraform CLI config that installs the provider from the local mirror. */
  cliConfig: string;
  /** The same, but the provider runs where it lies, so that no command hashes its 1.2 GB. */
  quickCliConfig: string;
  provider: string;
}

function isInstalled(folder: string, packages: string[]): boolean {
  const records = join(folder, "conda-meta");
  const installed = existsSync(records) ? readdirSync(records) : [];
  // A spec may give only the start of a version, as `nodejs=22` does.
  const starts = (spec: string): string[] => ["-", "."].map((next) => spec.replace("=", "-") + next);
  return packages.every((spec) => installed.some((record) => starts(spec).some((start) => record.startsWith(start))));
}

/** Installs conda-forge's packages in a folder, unless they are there. */
export async function install(folder: string, packages: string[], flags: string[] = []): Promise<void> {
  if (isInstalled(folder, packages)) return;
  const args = ["create", "-y", "-p", folder, "-c", "conda-forge", "--override-channels", ...flags, ...packages];
  try {
    await promisify(execFile)("micromamba", args, { maxBuffer: Infinity });
  } catch (cause) {
    throw new Error(
      `The test rig could not be installed: ${cause instanceof Error ? cause.message : String(cause)}\n` +
        "Install micromamba, put it on PATH, check that it can reach conda-forge, and run the tests again.",
      { cause },
    );
  }
}

/** Installs AWS's SAM translator, and gives its Python. It needs an older pydantic than moto, so it stands apart. */
export async function provisionTranslator(): Promise<string> {
  const folder = join(rigFolder, "sam");
  await install(folder, ["python=3.13.16", "aws-sam-translator=1.108.0"]);
  return join(folder, "bin", "python");
}

async function writeCliConfig(path: string, methods: string[]): Promise<string> {
  const text = ["disable_checkpoint = true", "provider_installation {", ...methods, "}", ""].join("\n");
  await writeFileAtomic(path, text, { fsync: false });
  return path;
}

/** Installs Terraform, OpenTofu, the AWS provider and moto under .rig, unless they are there. */
export async function provisionRig(version = FIRST_PROVIDER): Promise<Rig> {
  await install(prefix, PACKAGES);
  // One conda environment holds one version of a package, so each later provider gets its own.
  const isFirst = version === FIRST_PROVIDER;
  const providerPrefix = isFirst ? prefix : join(rigFolder, "providers", version);
  await install(providerPrefix, [`terraform-provider-aws=${version}`], ["--no-deps"]);
  const mirror = join(providerPrefix, "plugins");
  const configs = isFirst ? rigFolder : providerPrefix;
  const release = join(mirror, "registry.terraform.io/hashicorp/aws", version);
  const providerFolder = join(release, ...readdirSync(release).slice(0, 1));
  const fromMirror = `  filesystem_mirror { path = ${JSON.stringify(mirror)} }`;
  const inPlace = `  dev_overrides { "registry.terraform.io/hashicorp/aws" = ${JSON.stringify(providerFolder)} }`;
  return {
    bin: join(prefix, "bin"),
    cliConfig: await writeCliConfig(join(configs, "mirror.tfrc"), [fromMirror]),
    quickCliConfig: await writeCliConfig(join(configs, "quick.tfrc"), [inPlace, fromMirror]),
    provider: join(providerFolder, `terraform-provider-aws_v${version}`),
  };
}
