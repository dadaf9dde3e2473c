import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Account } from "../../__tests__/rig";
import { child, type Tree } from "../../__tests__/rig/tree";
import type { State } from "../../src/model/state";
import { blame } from "../../src/terraform/isolate";
import { plan } from "../../src/terraform/plan";
import type { ResourceChange } from "../../src/terraform/saved-plan";
import { withScratch } from "../../src/terraform/scratch";
import { markedId, startRelay } from "../absent-fields/relay";
import type { Evidence, Replay } from "./replay";

/** A plan's cost grows with the square of its import blocks. */
const BATCH = 300;

export interface Wanted {
  readonly type: string;
  readonly id: string;
  /** In Terraform's JSON syntax. Without it, the provider only reads the object. */
  readonly config?: Tree;
}

export interface Attempt {
  readonly state?: State;
  readonly change?: ResourceChange["change"];
  readonly error?: string;
  /** Where the provider died on it. */
  readonly crash?: string;
  /** Absent if Terraform never came to it. */
  readonly evidence?: Evidence;
}

/** Imports each object in a real plan. `shared` has the blocks that all of them need, such as the provider's. */
export type Planner = <One extends Wanted>(all: readonly One[], shared: Tree) => Promise<(One & Attempt)[]>;

/** Lends a planner that keeps one provider process for all its plans, and that no object's crash stops. */
export async function withPlanner<Result>(
  account: Account,
  replay: Replay,
  work: (planner: Planner) => Promise<Result>,
): Promise<Result> {
  let batch: readonly Wanted[] = [];
  let current = 0;
  const seen = new Map<number, Attempt>();
  const relay = await startRelay(account.env, {
    onImport(n) {
      seen.set((current = n), { evidence: replay.watch() });
      return batch[n]?.id ?? "";
    },
    onFailure(kind, where) {
      const failure =
        kind === "crash" ? { crash: where || "an unknown place" } : { error: "The provider kept retrying." };
      seen.set(current, { ...seen.get(current), ...failure });
    },
  });

  async function planBatch<One extends Wanted>(some: readonly One[], shared: Tree): Promise<(One & Attempt)[]> {
    batch = some;
    seen.clear();
    const imports = some.map((one, n) => ({ one, id: one.id, address: `${one.type}.r${n}` }));
    const resource: Tree = {};
    for (const [n, { type, config }] of some.entries()) if (config) child(resource, type)[`r${n}`] = config;
    const generate = Object.keys(resource).length === 0;
    const blocks = imports.map(({ address }, n) => ({ to: address, id: markedId(n) }));
    const { states, changes, errors } = await withScratch((cwd) => {
      const stack = { ...shared, ...(!generate && { resource }), import: blocks };
      writeFileSync(join(cwd, "main.tf.json"), JSON.stringify(stack, null, 1));
      return plan({ binary: "terraform", cwd, env: { ...account.env, ...relay.env } }, { generate });
    });
    const unread = imports.filter(({ address }) => !states.has(address));
    const messages = new Map(
      errors.map((error) => [error.address ?? blame(error, unread, true)?.address, error.message]),
    );
    if (messages.has(undefined)) console.error(`  An error names no object: ${messages.get(undefined)}`);
    const attempts = imports.map(({ one, address }, n) => ({
      ...one,
      state: states.get(address),
      change: changes.find((change) => change.address === address)?.change,
      error: messages.get(address),
      ...seen.get(n),
    }));
    if (seen.size > 0) return attempts;
    // An invalid resource stops the plan before any is read, so the others get another round.
    const invalid = attempts.filter(({ error }) => error);
    if (invalid.length === 0) throw new Error(`Terraform planned nothing: ${errors[0]?.message}`);
    const valid = some.filter((_, n) => !attempts[n]?.error);
    return valid.length > 0 ? [...invalid, ...(await planBatch(valid, shared))] : invalid;
  }

  try {
    return await work(async (all, shared) => {
      const attempts = [];
      for (let start = 0; start < all.length; start += BATCH) {
        console.error(`  ${start} of ${all.length}`);
        attempts.push(...(await planBatch(all.slice(start, start + BATCH), shared)));
      }
      return attempts;
    });
  } finally {
    await relay.stop();
  }
}
