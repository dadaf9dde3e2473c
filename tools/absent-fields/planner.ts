import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Account } from "../../__tests__/rig";
import { ignoredTags } from "../../src/model/ignored-tags";
import type { Resource } from "../../src/model/resource";
import { schemaOf } from "../../src/model/schema";
import { terraformJson } from "../../src/project/validation/terraform-json";
import { plan } from "../../src/terraform/plan";
import type { ResourceChange } from "../../src/terraform/saved-plan";
import { withScratch } from "../../src/terraform/scratch";
import { isReal, planDifferences } from "../../src/verify/plan-differences";
import { markedId, startRelay } from "./relay";

/** A plan's cost grows with the square of its import blocks. */
const BATCH = 400;

const { keys, keyPrefixes } = ignoredTags({});

export interface Trial {
  readonly resource: Resource;
  /** Called when the provider begins to read the object. */
  begin(): void;
}

export interface Outcome {
  readonly kind: "clean" | "set aside" | "update" | "replace" | "error" | "timeout" | "crash";
  readonly detail: string;
}

function outcomeOf({ change }: ResourceChange, resource: Resource): Outcome {
  if (change.actions.includes("no-op")) return { kind: "clean", detail: "" };
  if (change.replace_paths)
    return { kind: "replace", detail: change.replace_paths.map((path) => path.join(".")).join(", ") };
  const all = planDifferences(change.before, change.after, change.after_unknown, schemaOf(resource).arguments);
  const differences = all.some(isReal) ? all.filter(isReal) : all;
  return { kind: "update", detail: differences.map(({ path }) => path).join(", ") };
}

/** Lends a function that plans the import of each trial's object with real Terraform, and tells how each went. */
export async function withPlanner<Result>(
  account: Account,
  work: (planAll: (trials: readonly Trial[]) => Promise<Outcome[]>) => Promise<Result>,
): Promise<Result> {
  let batch: readonly Trial[] = [];
  let current = 0;
  const failures = new Map<number, Outcome>();
  const relay = await startRelay(account.env, {
    onImport(n) {
      current = n;
      batch[n]?.begin();
      return batch[n]?.resource.importId ?? "";
    },
    onFailure: (kind, detail) => failures.set(current, { kind, detail }),
  });

  const planBatch = (cwd: string): Promise<Outcome[]> => {
    const address = (n: number): string => `${batch[n]?.resource.type}.r${n}`;
    const resource = batch.map(({ resource: one }, n) => ({
      [one.type]: {
        [`r${n}`]: { ...terraformJson(one), lifecycle: { ignore_changes: Object.keys(one.ignore ?? {}) } },
      },
    }));
    const imports = batch.map((_, n) => ({ to: address(n), id: markedId(n) }));
    writeFileSync(
      join(cwd, "main.tf.json"),
      JSON.stringify(
        { provider: { aws: { ignore_tags: { keys, key_prefixes: keyPrefixes } } }, resource, import: imports },
        null,
        1,
      ),
    );
    failures.clear();
    return plan({ binary: "terraform", cwd, env: relay.env }).then(({ changes, errors }) => {
      if (changes.length === 0 && failures.size === 0) throw new Error(`Nothing was planned: ${errors[0]?.message}`);
      return batch.map((trial, n): Outcome => {
        const change = changes.find((one) => one.address === address(n));
        const error = errors.find((one) => one.address === address(n))?.message ?? "the provider cannot read it";
        return failures.get(n) ?? (change ? outcomeOf(change, trial.resource) : { kind: "error", detail: error });
      });
    });
  };

  try {
    return await work(async (trials) => {
      const outcomes: Outcome[] = [];
      for (let start = 0; start < trials.length; start += BATCH) {
        console.error(`Planning ${start} of ${trials.length}`);
        batch = trials.slice(start, start + BATCH);
        outcomes.push(...(await withScratch(planBatch)));
      }
      return outcomes;
    });
  } finally {
    await relay.stop();
  }
}
