import { chmodSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "../../tools/rig/provision";
import { seed } from "../seeds/shop";
import { expectCleanImport, openProject, runCli, startAccount, tempFolder } from ".";

/** Records the demo's snapshot from a freshly seeded emulator, and proves that the project it gives plans clean. */
async function record() {
  const snapshot = join(repoRoot, "demo", "account.snapshot.json");
  const account = await startAccount({ id: "111122223333" });
  try {
    await seed(account);
    const recorded = join(tempFolder(), "snapshot.json");
    const args = ["scan", "--out", recorded, "--pace", "off", "--request-timeout", "300"];
    const scan = await account.provider.use((env) => runCli(args, { account, env }));
    if (scan.code !== 0) throw new Error(scan.stdout + scan.stderr);
    copyFileSync(recorded, snapshot);
    chmodSync(snapshot, 0o644);
    const directory = tempFolder();
    console.log((await runCli(["demo", "--out", directory])).stdout.split("\n")[0]);
    const plan = await expectCleanImport(openProject(directory, account));
    console.log(
      `Plan: ${plan.imports} to import, ${plan.add} to add, ${plan.change} to change, ${plan.destroy} to destroy.`,
    );
  } finally {
    await account.close();
  }
}

void record();
