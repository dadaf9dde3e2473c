import { basename, resolve } from "node:path";
import { ReimportError } from "../model/errors";
import { run } from "./run";

interface TerraformOptions {
  /** The binary to run. By default TERRAFORM_BINARY_NAME, then `terraform` or `tofu` from PATH. */
  readonly terraform?: string;
}

const remedy = "Install Terraform or OpenTofu 1.5 or later and put it on PATH, or name it with --terraform PATH.";

/** Finds a binary that supports import blocks. `purpose` completes the sentence "Terraform is needed ...". */
export async function findTerraform(
  { terraform }: TerraformOptions,
  purpose: string,
  signal?: AbortSignal,
): Promise<string> {
  const named = terraform || process.env.TERRAFORM_BINARY_NAME;
  // Make a relative path absolute, since the binary will run in other folders.
  const candidates = named ? [basename(named) === named ? named : resolve(named)] : ["terraform", "tofu"];
  for (const binary of candidates) {
    const { stdout } = await run(binary, ["version", "-json"], { env: { CHECKPOINT_DISABLE: "1" }, signal });
    const [, major, minor] = /"terraform_version": *"(\d+)\.(\d+)/.exec(stdout) ?? [];
    if (!major) continue;
    if (Number(major) > 1 || (major === "1" && Number(minor) >= 5)) return binary;
    throw new ReimportError(
      "terraform-missing",
      `${binary} is version ${major}.${minor}, which has no import blocks. ${remedy}`,
    );
  }
  const cause = named ? `${named} does not run as Terraform` : "neither terraform nor tofu is on PATH";
  throw new ReimportError("terraform-missing", `Terraform is needed ${purpose}, and ${cause}. ${remedy}`);
}
