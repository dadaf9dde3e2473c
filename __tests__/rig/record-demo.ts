import { chmodSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "../../tools/rig/provision";
import { seed as everyArea } from "../seeds/every-area";
import { seed as shop } from "../seeds/shop";
import { expectCleanImport, importProject, runCli, startAccount, tempFolder } from ".";

/** The demo's accounts, by the name of their snapshot. */
const recordings = {
  shop: { id: "777788889999", seed: shop, flags: ["--types", "full"] },
  account: { id: "111122223333", seed: everyArea, flags: [] },
};

/** Records a snapshot from a freshly seeded emulator, and proves that the project it gives plans clean. */
async function record(name: string, { id, seed, flags }: (typeof recordings)["shop"]) {
  const snapshot = join(repoRoot, "demo", `${name}.snapshot.json`);
  const account = await startAccount({ id });
  try {
    await seed(account);
    const recorded = join(tempFolder(), "snapshot.json");
    const args = ["scan", "--out", recorded, "--pace", "off", "--request-timeout", "300", ...flags];
    const scan = await account.provider.use((env) => runCli(args, { account, env }));
    if (scan.code !== 0) throw new Error(scan.stdout + scan.stderr);
    copyFileSync(recorded, snapshot);
    chmodSync(snapshot, 0o644);
    const plan = await expectCleanImport(await importProject(account, ["--from-snapshot", snapshot]));
    console.log(
      `${name}: ${plan.imports} to import, ${plan.add} to add, ${plan.change} to change, ${plan.destroy} to destroy.`,
    );
  } finally {
    await account.close();
  }
}

/** Records the snapshots that the arguments name, or else both. */
async function main(names: string[]) {
  for (const [name, recording] of Object.entries(recordings))
    if (names.length === 0 || names.includes(name)) await record(name, recording);
}

void main(process.argv.slice(2));
