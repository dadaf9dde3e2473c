import type { NetworkOptions } from "../aws/connect";
import type { Project } from "../model/project";
import { findTerraform } from "../terraform/binary";
import { endpointEnv } from "../terraform/object-reader";
import type { Terraform } from "../terraform/plan";
import { pluginCache } from "../terraform/plugin-cache";
import { tuning } from "../terraform/tuning";

export type ProviderOptions = Pick<NetworkOptions, "terraform" | "endpointUrl" | "pace">;

/** How a project's plans reach AWS. */
export interface Access {
  readonly terraform: Terraform;
  /** For the providers that name no profile. */
  readonly profile?: string;
  readonly endpointUrl?: string;
}

export async function accessFor(
  { accounts }: Project,
  options: ProviderOptions & { readonly profile?: string | false },
): Promise<Access> {
  const binary = await findTerraform(options, "to verify a project");
  // The stacks of a project with one account name no profile, so the environment has to.
  const profile = (options.profile ?? (accounts.length === 1 ? accounts[0]?.profile : undefined)) || undefined;
  // Keys in the environment would outrank the profile.
  const noKeys = { AWS_ACCESS_KEY_ID: undefined, AWS_SECRET_ACCESS_KEY: undefined, AWS_SESSION_TOKEN: undefined };
  const env = {
    ...tuning(),
    ...pluginCache(),
    ...(profile && { AWS_PROFILE: profile, ...noKeys }),
    ...endpointEnv(options),
  };
  return { terraform: { binary, env, pace: options.pace }, profile, endpointUrl: options.endpointUrl };
}
