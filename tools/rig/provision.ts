import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import writeFileAtomic from "write-file-atomic";

const PROVIDER_VERSION = "6.25.0";
const PACKAGES = ["terraform=1.15.5", "opentofu=1.11.5", `terraform-provider-aws=${PROVIDER_VERSION}`, "moto=5.1.22"];

export const repoRoot = resolve(__dirname, "../..");
export const rigFolder = join(repoRoot, ".rig");
const prefix = join(rigFolder, "env");
const mirror = join(prefix, "plugins");

export interface Rig {
  /** The folder that holds terraform, tofu and python. */
  bin: string;
  /** A Terraform CLI config that installs the provider from the local mirror. */
  cliConfig: string;
  /** The same, but the provider runs where it lies, so that no command hashes its 1.2 GB. */
  quickCliConfig: string;
  provider: string;
}

function isInstalled(): boolean {
  const records = join(prefix, "conda-meta");
  const installed = existsSync(records) ? readdirSync(records) : [];
  return PACKAGES.every((spec) => installed.some((record) => record.startsWith(`${spec.replace("=", "-")}-`)));
}

async function install(): Promise<void> {
  const args = ["create", "-y", "-p", prefix, "-c", "conda-forge", "--override-channels", ...PACKAGES];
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

async function writeCliConfig(name: string, methods: string[]): Promise<string> {
  const path = join(rigFolder, name);
  const text = ["disable_checkpoint = true", "provider_installation {", ...methods, "}", ""].join("\n");
  await writeFileAtomic(path, text, { fsync: false });
  return path;
}

/** Installs Terraform, OpenTofu, the AWS provider and moto under .rig, unless they are there. */
export async function provisionRig(): Promise<Rig> {
  if (!isInstalled()) await install();
  const release = join(mirror, "registry.terraform.io/hashicorp/aws", PROVIDER_VERSION);
  const providerFolder = join(release, ...readdirSync(release).slice(0, 1));
  const fromMirror = `  filesystem_mirror { path = ${JSON.stringify(mirror)} }`;
  const inPlace = `  dev_overrides { "registry.terraform.io/hashicorp/aws" = ${JSON.stringify(providerFolder)} }`;
  return {
    bin: join(prefix, "bin"),
    cliConfig: await writeCliConfig("mirror.tfrc", [fromMirror]),
    quickCliConfig: await writeCliConfig("quick.tfrc", [inPlace, fromMirror]),
    provider: join(providerFolder, `terraform-provider-aws_v${PROVIDER_VERSION}`),
  };
}
