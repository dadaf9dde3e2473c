import { existsSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { NetworkOptions } from "../../aws/connect";
import { messageOf, ReimportError } from "../../model/errors";
import { describeLocation, type StateLocation } from "../../model/state-location";
import { findTerraform } from "../../terraform/binary";
import { pullState } from "../../terraform/plan";
import { run } from "../../terraform/run";
import { withScratch } from "../../terraform/scratch";
import { parseStateFile, readStateFile, type StateFile } from "../../terraform/state-file";

export type StackState =
  | ({ readonly kind: "read" } & StateFile)
  | { readonly kind: "absent" }
  | { readonly kind: "unreadable"; readonly reason: string };

export interface StateAccess extends NetworkOptions {
  /** The project's folder. */
  readonly directory: string;
  /** The AWS profiles to try in turn. With none, the environment's credentials are used. */
  readonly profiles: readonly string[];
}

/** Reads a stack's state where it lies. It neither locks nor writes it. */
export async function readState(stack: string, location: StateLocation, access: StateAccess): Promise<StackState> {
  try {
    const file = await stateFileAt(stack, location, access);
    return file ? { kind: "read", ...file } : { kind: "absent" };
  } catch (error) {
    return { kind: "unreadable", reason: messageOf(error) };
  }
}

async function stateFileAt(stack: string, at: StateLocation, access: StateAccess): Promise<StateFile | undefined> {
  if (at.kind === "unknown")
    throw new Error('Its code sets a backend. Run "npm install", so that it can be synthesized.');
  if (at.kind === "local") {
    const path = resolve(access.directory, at.path);
    // Terraform leaves an empty file behind when it moves a state elsewhere.
    return statSync(path, { throwIfNoEntry: false })?.size ? readStateFile(path) : undefined;
  }
  if (at.kind === "custom") return pull(stack, at, access);
  const text = await (await import("../../aws/state-bucket")).stateInBucket(at, access.profiles, access);
  return text ? parseStateFile(describeLocation(at), text) : undefined;
}

async function pull(
  stack: string,
  at: Extract<StateLocation, { kind: "custom" }>,
  access: StateAccess,
): Promise<StateFile | undefined> {
  const binary = await findTerraform(access, "to read a state in this backend");
  const [profile] = access.profiles;
  const env = {
    ...(profile && { AWS_PROFILE: profile }),
    ...(access.endpointUrl && { AWS_ENDPOINT_URL: access.endpointUrl }),
  };
  return withScratch(async (cwd) => {
    writeFileSync(join(cwd, "main.tf.json"), JSON.stringify({ terraform: at.settings }));
    // With an empty plugin folder, init sets the backend up and then fails, instead of downloading the provider.
    const init = await run(binary, ["init", "-input=false", "-no-color", `-plugin-dir=${cwd}`], { cwd, env });
    // Settings that the user gave with -backend-config are known only in the stack's own folder, so try that next.
    const initialised = join(access.directory, "cdktf.out/stacks", stack);
    for (const folder of [cwd, initialised].filter((folder) => existsSync(folder))) {
      try {
        return await pullState({ binary, cwd: folder, env }, describeLocation(at));
      } catch (error) {
        if (!(error instanceof ReimportError && error.code === "state-unreadable")) throw error;
      }
    }
    throw new Error(`"${binary} state pull" failed. ${init.stderr.trim().replace(/\s+/g, " ")}`);
  });
}
