import assert from "node:assert";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openProject, startAccount } from "../../__tests__/rig";
import { seedDemo } from "../rig/demo-seed";
import { measure, newFolder, type Cost, type Run } from "./measure";
import { cli, fullTypes } from "./product";
import type { Result } from "./report";
import { latency } from "./server";

function inAll(runs: readonly Run[]): Cost {
  const sum = (of: (run: Run) => number): number => runs.reduce((total, run) => total + of(run), 0);
  return {
    seconds: sum(({ seconds }) => seconds),
    cpuSeconds: sum(({ cpuSeconds }) => cpuSeconds),
    megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
    requests: sum(({ requests = 0 }) => requests),
  };
}

/** `verify` on the demo's account in the emulator, against a bare `terraform plan` of each stack in turn. */
export async function verify(): Promise<Result> {
  const account = await startAccount();
  try {
    await seedDemo(account, "shop");
    const directory = newFolder();
    await cli(["import", "--out", directory, ...fullTypes, "--pace", "off"], account);
    openProject(directory, account);
    account.intercept(async () => void (await sleep(latency)));

    const ours = await cli(["verify", directory], account);
    const stacks = join(directory, "cdktf.out", "stacks");
    const plans: Run[] = [];
    for (const stack of readdirSync(stacks)) {
      const plan = await measure(["terraform", "plan", "-no-color"], { cwd: join(stacks, stack), account });
      assert.match(plan.stdout, /Plan: \d+ to import, 0 to add, 0 to change, 0 to destroy/);
      plans.push(plan);
    }
    const bare = inAll(plans);
    return {
      runs: { "The demo: `verify`": ours, [`The demo: ${plans.length} bare plans`]: bare },
      targets: [{ name: "The demo: `verify`, times the bare plans", value: ours.seconds / bare.seconds, atMost: 1.5 }],
    };
  } finally {
    await account.close();
  }
}
