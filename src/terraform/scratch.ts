import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

/** Lends a folder that only this user can read. Plans hold secrets, so it goes afterwards, on interrupt too. */
export async function withScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "cdktf-reimport-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  // The programs that write to it have to be killed first.
  const cancelRemoval = onExit(remove, { alwaysLast: true });
  try {
    return await work(folder);
  } finally {
    cancelRemoval();
    remove();
  }
}
