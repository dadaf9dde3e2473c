import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openProject, runCli, startAccount, type Account } from "../../__tests__/rig";
import type { Reading } from "../../src/model/state";
import { manifestFile, readManifest } from "../../src/project/manifest/manifest";
import { readingOf } from "../../src/terraform/isolate";
import { outcomeOf, type Outcome } from "./outcome";
import { ACCOUNT, type Recorded } from "./placebo";
import { withPlanner, type Attempt, type Planner } from "./planner";
import { Replay } from "./replay";
import { splitStack } from "./stack";

/** Runs the CLI. Exit code 3 is usual, since recordings lack many calls. */
async function cli(account: Account, args: string[], env?: NodeJS.ProcessEnv): Promise<string> {
  const { code, stdout, stderr } = await runCli(args, { account, env });
  if (code !== 0 && code !== 3) throw new Error(`"${args[0]}" exited with ${code}:\n${stderr}`);
  return stdout + stderr;
}

function readingFrom({ state, crash, error = "Terraform's error does not name it.", evidence }: Attempt): Reading {
  if (state) return { kind: "read", state };
  if (crash) return { kind: "failed", reason: `the provider crashed in ${crash}`, isPassing: false };
  const lacking = [...(evidence?.lacking ?? [])].join(", ");
  // An object that is missing only from the recordings must not pass for a deleted one.
  const reading = readingOf({ message: error });
  const reason = lacking ? `not recorded: ${lacking}` : reading.kind === "failed" ? reading.reason : "it was not found";
  return { kind: "failed", reason, isPassing: false };
}

/** Fills in the provider's readings. The CLI would do so itself, but it spends several plans on each crash. */
async function addReadings(file: string, planner: Planner): Promise<void> {
  const snapshot: { readings: [string, Reading][] } = JSON.parse(readFileSync(file, "utf8"));
  const objects = snapshot.readings.map(([key]) => {
    const [, , type = "", ...id] = key.split("/");
    return { key, type, id: id.join("/") };
  });
  const attempts = await planner(objects, { provider: { aws: {} } });
  writeFileSync(file, JSON.stringify({ ...snapshot, readings: attempts.map((one) => [one.key, readingFrom(one)]) }));
}

/** Scans the recordings with the CLI, imports them into `folder`, and plans the code that it wrote. */
export async function tryRecordings(
  recorded: readonly Recorded[],
  folder: string,
  resources?: string,
): Promise<Outcome[]> {
  const [snapshot, out] = [join(folder, "snapshot.json"), join(folder, "infra")];
  const replay = new Replay(recorded);
  const account = await startAccount({ id: ACCOUNT });
  account.intercept(replay.handler);
  try {
    return await withPlanner(account, replay, async (planner) => {
      console.error("Scanning");
      const selection = ["--include-defaults", ...(resources ? ["--resources", resources] : [])];
      const noTerraform = ["--terraform", join(folder, "no-terraform")];
      await cli(account, ["scan", "--out", snapshot, "--pace", "off", ...noTerraform, ...selection]);
      console.error("Reading with the provider");
      await addReadings(snapshot, planner);

      console.error("Importing");
      const args = ["import", "--from-snapshot", snapshot, "--out", out, "--style", "flat", "--stacks", "region"];
      writeFileSync(join(folder, "import.log"), await cli(account, [...args, ...selection, "--validate"]));
      const { project } = readManifest(join(out, manifestFile));
      const outcomes = project.ledger
        .filter(({ status, id }) => status !== "skipped" && id !== "*")
        .map(({ type, id, status, reason }): Outcome => {
          return { type, id, kind: status === "failed" ? "unread" : "unsupported", cause: reason };
        });
      if (project.resources.length === 0) return outcomes;

      for (const [name, synthesized] of Object.entries(openProject(out, account).synth())) {
        console.error(`Planning ${name}`);
        const { wanted, shared } = splitStack(name, synthesized, project);
        outcomes.push(...(await planner(wanted, shared)).map(outcomeOf));
      }
      return outcomes;
    });
  } finally {
    await account.close();
  }
}
