import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, win32 } from "node:path";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod";
import { readVersioned, versionedJson, type StoredFormat } from "../../files/input";
import { messageOf, ReimportError } from "../../model/errors";
import { hashFile } from "./hash";
import { removeEmpty, workFolder } from "./lock";

export interface Write {
  readonly path: string;
  /** Absent to delete the file. */
  readonly text?: string;
  /** Only its owner may read it. */
  readonly isPrivate?: boolean;
}

const format: StoredFormat = {
  name: "journal",
  maxMegabytes: 100,
  remedy: "Delete it and import again.",
  migrations: [],
};
// The user's own files may have any name, but no path may lead out of the project.
const pathInside = z.string().refine((path) => !win32.isAbsolute(path) && !path.split(/[\\/]/).includes(".."));
const journalSchema = z.object({
  steps: z.array(z.object({ path: pathInside, deletes: z.boolean(), replaces: z.string().optional() })),
});

/**
 * Changes many files as one. All are first written to a staging folder, so a full disk leaves the project as it was.
 * A journal then lists the moves into place, so that the next run can finish them if this one is killed.
 */
export function commit(directory: string, writes: readonly Write[]): void {
  if (writes.length === 0) return;
  const staging = stagingOf(directory);
  try {
    mkdirSync(staging, { recursive: true, mode: 0o700 });
    writes.forEach(({ path, text, isPrivate }, n) => {
      const target = join(directory, path);
      // A folder that cannot be written must stop the run now, before any file has moved.
      accessSync(nearestFolder(target), constants.W_OK);
      const mode = isPrivate ? 0o600 : (statSync(target, { throwIfNoEntry: false })?.mode ?? 0o666);
      if (text !== undefined) writeFileSync(join(staging, String(n)), text, { mode, flush: true });
    });
    const steps = writes.map(({ path, text }) => ({
      path,
      deletes: text === undefined,
      replaces: hashFile(join(directory, path)),
    }));
    writeFileAtomic.sync(join(staging, "journal.json"), versionedJson(format, { steps }));
  } catch (error) {
    rmSync(staging, { recursive: true, force: true });
    throw new ReimportError(
      "write-failed",
      `Cannot write to ${directory}: ${messageOf(error)}. Nothing was changed; mend that and run again.`,
    );
  }
  recover(directory);
}

/** Finishes a committed change, and discards one that never got that far. */
export function recover(directory: string): void {
  const staging = stagingOf(directory);
  const journal = join(staging, "journal.json");
  const steps = existsSync(journal) ? readVersioned(format, journal, journalSchema).steps : [];
  steps.forEach(({ path, deletes, replaces }, n) => {
    const target = join(directory, path);
    const staged = join(staging, String(n));
    // Either the step is done, or the user has edited the file since the run was killed.
    if (hashFile(target) !== replaces) return;
    if (deletes) {
      rmSync(target, { force: true });
      removeEmpty(dirname(target), join(directory, "_"));
    } else if (existsSync(staged)) {
      mkdirSync(dirname(target), { recursive: true });
      renameSync(staged, target);
    }
  });
  rmSync(journal, { force: true });
  rmSync(staging, { recursive: true, force: true });
}

function nearestFolder(path: string): string {
  return existsSync(dirname(path)) ? dirname(path) : nearestFolder(dirname(path));
}

function stagingOf(directory: string): string {
  return join(directory, workFolder, "staging");
}
