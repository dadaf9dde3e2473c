import { mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ReimportError, systemCode } from "../../model/errors";

/** The folder for the lock and unfinished writes. It exists only during a run, or after one was killed. */
export const workFolder = ".reimport";

const held = new Set<string>();

/**
 * Claims a project's folder until the returned function is called or the process ends. Each run leaves a file named
 * by its process id and then looks for others, so a killed run's claim lapses at once and two can never both hold it.
 * Lock libraries renew a claim on a timer instead, which cannot fire during the long synchronous steps of a large import.
 */
export function lock(directory: string): () => void {
  const folder = join(directory, workFolder);
  const own = join(folder, `lock-${process.pid}`);
  if (held.has(own)) throw busy(directory, own);
  const created = mkdirSync(folder, { recursive: true });
  const release = (): void => {
    held.delete(own);
    process.off("exit", release);
    rmSync(own, { force: true });
    removeEmpty(folder, created ?? folder);
  };
  held.add(own);
  process.on("exit", release);
  try {
    writeFileSync(own, "");
    for (const name of readdirSync(folder).filter((name) => name.startsWith("lock-") && join(folder, name) !== own)) {
      if (isRunning(Number(name.slice("lock-".length)))) throw busy(directory, join(folder, name));
      rmSync(join(folder, name), { force: true });
    }
  } catch (error) {
    release();
    throw error;
  }
  return release;
}

function busy(directory: string, file: string): ReimportError {
  return new ReimportError(
    "folder-locked",
    `Another run is working in ${directory}. Wait for it to end, or if there is none, delete ${file}.`,
  );
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}

/** Removes `folder` and its parents up to `last`, for as long as they are empty. */
export function removeEmpty(folder: string, last: string): void {
  try {
    for (let path = folder; path.length >= last.length; path = dirname(path)) rmdirSync(path);
  } catch {
    // It holds something, so it stays.
  }
}
