import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

/** Runs `work` in a private temporary folder. Plans hold secrets, so it is removed afterwards, even on an interrupt. */
export async function withScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "cdktf-reimport-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  // Remove the folder last, after the programs that write to it have been killed.
  const cancelRemoval = onExit(remove, { alwaysLast: true });
  try {
    return await work(folder);
  } finally {
    cancelRemoval();
    remove();
  }
}
