/** Sets up a scratch folder in which Terraform runs the provider outside any project. */
import { copyFileSync, existsSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { init, type Terraform } from "./plan";
import { pluginCache } from "./plugin-cache";
import { tuning } from "./tuning";

/** The user's settings for their own projects, which would break the scratch folder or write outside it. */
const unset = {
  TF_DATA_DIR: undefined,
  TF_WORKSPACE: undefined,
  TF_CLI_ARGS: undefined,
  TF_CLI_ARGS_plan: undefined,
  TF_CLI_ARGS_validate: undefined,
};

const lockFile = ".terraform.lock.hcl";

export function inFolder(terraform: Terraform, cwd: string): Terraform {
  return { ...terraform, cwd, env: { ...unset, ...tuning(), ...pluginCache(), ...terraform.env } };
}

/** A new folder that uses the provider which was installed for `terraform`'s, so that both can plan at once. */
export function besideFolder(terraform: Terraform): Terraform & { readonly cwd: string } {
  const { cwd: home = "" } = terraform;
  const cwd = mkdtempSync(join(home, "plan-"));
  // Terraform writes none for a provider that the user's CLI configuration overrides.
  if (existsSync(join(home, lockFile))) copyFileSync(join(home, lockFile), join(cwd, lockFile));
  return { ...terraform, cwd, env: { ...terraform.env, TF_DATA_DIR: join(home, ".terraform") } };
}

/** The `terraform` block that asks for one version of the provider. */
export function requiring(version: string): object {
  return { required_providers: { aws: { source: "hashicorp/aws", version } } };
}

/** Two installations at once would overwrite each other's files in the plugin cache. */
const inTurn = pLimit(1);

export function installProvider(terraform: Terraform, flags: readonly string[] = []): Promise<void> {
  return inTurn(() => init(terraform, "the provider's scratch folder", flags));
}

/** Fails, without asking any registry, if the plugin cache lacks the provider. */
export function installFromCache(terraform: Terraform): Promise<void> {
  const cache = terraform.env?.TF_PLUGIN_CACHE_DIR ?? ".";
  // Terraform refuses to copy a provider from the cache into the cache.
  const env = { ...terraform.env, TF_PLUGIN_CACHE_DIR: undefined };
  return installProvider({ ...terraform, env }, [`-plugin-dir=${cache}`]);
}

/** Text as a Terraform template that gives it back. */
export function literal(text: string): string {
  return text.replace(/[$%]\{/g, (opening) => opening.charAt(0) + opening);
}
