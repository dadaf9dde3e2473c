/** Imports and plans replies that were recorded from real accounts. See docs/recordings.md. */
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { recordedProofs } from "../../src/commands/types";
import { selectedEntries } from "../../src/survey/generators";
import { writeProofs } from "../rig/proofs";
import { repoRoot } from "../rig/provision";
import { readRecordings } from "./placebo";
import { proofsIn, summary } from "./summary";
import { tryRecordings } from "./trial";

const proofsFile = join(repoRoot, "generators", "tables", "proven-recorded.json");

async function main(recordings: string, { resources, save }: { resources?: string; save?: boolean }): Promise<void> {
  const tried = new Set(selectedEntries({ resources: resources?.split(",") }).map(({ type }) => type));
  const recorded = readRecordings(resolve(process.env.INIT_CWD ?? ".", recordings));
  const folder = mkdtempSync(join(tmpdir(), "recordings-"));
  console.error(`Read ${recorded.length} replies. The project and each object's outcome go to ${folder}`);
  const outcomes = await tryRecordings(recorded, folder, resources);
  writeFileSync(join(folder, "outcomes.json"), JSON.stringify(outcomes, null, 2));
  console.log(summary(outcomes));
  if (!save) return;
  const kept = Object.entries(recordedProofs).filter(([type]) => !tried.has(type));
  writeProofs(proofsFile, new Map([...kept, ...proofsIn(outcomes)]));
}

void new Command("npm run recordings --")
  .argument("<folder>", "placebo recordings, one folder for each")
  .option("--resources <names>", "services or types (default: all)")
  .option("--save", "store which types planned clean, for the coverage page")
  .action(main)
  .parseAsync();
