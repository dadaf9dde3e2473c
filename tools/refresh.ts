import { copyFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { configSchema } from "../src/commands/config-file";
import { demo } from "../src/commands/demo";
import { measuredProofs } from "./rig/proofs";
import { repoRoot } from "./rig/provision";

/** Rewrites the committed files that are derived from the code. CI fails if this changes any. */
async function refresh(): Promise<void> {
  if (existsSync(measuredProofs))
    copyFileSync(measuredProofs, join(repoRoot, "generators", "tables", "proven-types.json"));
  // Loaded only now, since it reads that file.
  const { coveragePage } = await import("./coverage-page");
  writeFileSync(join(repoRoot, "docs", "coverage.md"), await coveragePage());
  writeFileSync(join(repoRoot, "config.schema.json"), `${JSON.stringify(z.toJSONSchema(configSchema), null, 2)}\n`);
  rmSync(join(repoRoot, "stacks"), { recursive: true, force: true });
  await demo({ out: join(repoRoot, "stacks") });
}

void refresh();
