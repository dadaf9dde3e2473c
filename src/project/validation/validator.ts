import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ReimportError } from "../../model/errors";
import type { Resource } from "../../model/resource";
import { findTerraform } from "../../terraform/binary";
import type { PlanError, Terraform } from "../../terraform/plan";
import { inFolder, installFromCache, installProvider, requiring } from "../../terraform/provider-folder";
import { withScratch } from "../../terraform/scratch";
import { validate } from "../../terraform/validate";
import { terraformJson } from "./terraform-json";

/** Gives each resource's errors or, if the provider cannot be asked, the reason. */
export type Validator = (resources: readonly Resource[]) => Promise<PlanError[][] | string>;

interface ValidatorOptions {
  readonly terraform?: string;
  readonly providerVersion: string;
  /** Use the provider only if it is already on this machine. */
  readonly isOffline: boolean;
  /** Install the provider while the other work runs, and not when it is first needed. */
  readonly isEager: boolean;
}

/** The longest wait for the provider's installation, and again for each validation. */
const maxSeconds = 120;

/** Lends a validator that works in a scratch folder. */
export function withValidator<Result>(
  options: ValidatorOptions,
  work: (validator: Validator) => Promise<Result>,
): Promise<Result> {
  return withScratch(async (cwd) => {
    const stopping = new AbortController();
    const inTime = <Outcome>(running: Promise<Outcome>): Promise<Outcome> => {
      const timer = setTimeout(() => stopping.abort(), maxSeconds * 1000);
      return running.finally(() => clearTimeout(timer));
    };
    const late = `took more than ${maxSeconds} seconds`;
    const start = async (): Promise<Terraform | string> => {
      try {
        const binary = await findTerraform(options, "to validate", stopping.signal);
        const terraform = inFolder({ binary, env: { CHECKPOINT_DISABLE: "1" }, signal: stopping.signal }, cwd);
        writeFileSync(join(cwd, "main.tf.json"), JSON.stringify({ terraform: requiring(options.providerVersion) }));
        await (options.isOffline ? installFromCache(terraform) : installProvider(terraform));
        return terraform;
      } catch (error) {
        if (stopping.signal.aborted) return `installing the provider ${late}`;
        if (error instanceof ReimportError && error.code === "terraform-missing") return "no Terraform was found";
        return options.isOffline
          ? "the provider is not in the plugin cache"
          : "Terraform could not install the provider";
      }
    };

    let started = options.isEager ? inTime(start()) : undefined;
    try {
      return await work(async (resources) => {
        const terraform = await (started ??= inTime(start()));
        if (typeof terraform === "string") return terraform;
        const blocks = resources.map((resource) => ({ type: resource.type, body: terraformJson(resource) }));
        const errors = await inTime(validate(terraform, blocks));
        return errors ?? (stopping.signal.aborted ? `the provider ${late}` : "the provider failed");
      });
    } finally {
      stopping.abort();
      await started;
    }
  });
}
