import { createReadStream, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { text as textOf } from "node:stream/consumers";
import type { NetworkOptions } from "../aws/connect";
import { snapshotText } from "../aws/snapshot";
import { messageOf, ReimportError, UsageError } from "../model/errors";
import type { LedgerEntry } from "../model/ledger";
import type { Selection } from "../model/selection";
import { exposureOf, keepOutOfGit } from "../project/folder/git-guard";
import type { Write } from "../project/folder/transaction";
import { holdsSecrets, textMayHoldSecrets } from "../shape/secrets";
import { liveJobs } from "../survey/connections";
import { survey } from "../survey/survey";
import { selectionOf } from "./options";

import writeFileAtomic from "write-file-atomic";

export interface ScanOptions extends Selection, NetworkOptions {
  /** The snapshot's file. */
  readonly out: string;
}

export interface ScanResult {
  readonly file: string;
  readonly account: string;
  readonly regions: readonly string[];
  /** How many resources an import of the snapshot would write. */
  readonly importable: number;
  readonly failures: readonly LedgerEntry[];
  readonly holdsSecrets: boolean;
}

/** Records one account's replies in a snapshot, from which `importAccount` needs no credentials. */
export async function scanAccount(options: ScanOptions): Promise<ScanResult> {
  const { out, onEvent: listener = () => undefined } = options;
  const selection = selectionOf(options);
  if (existsSync(out) && !(await isReplaceable(out))) {
    throw new UsageError(`${out} exists and is not a snapshot, so it is left as it is. Give --out another name.`);
  }
  const ignoreWrites = hidingFromGit(out);
  const [job, ...others] = await liveJobs([selection], options);
  if (!job || others.length > 0) throw new UsageError("A snapshot holds one account. Scan each into its own file.");
  const { resources, ledger } = await survey([{ ...job, live: undefined }], {}, listener);
  const text = await snapshotText(job);
  try {
    mkdirSync(dirname(out), { recursive: true });
    for (const { path, text = "" } of ignoreWrites) {
      await writeFileAtomic(path, text);
      listener({ kind: "notice", message: `A snapshot may hold secrets, so ${path} now names it.` });
    }
    await writeFileAtomic(out, text, { mode: 0o600 });
  } catch (error) {
    throw new ReimportError(
      "write-failed",
      `Cannot write ${out}: ${messageOf(error)}. Name a file in a folder that you can write to.`,
    );
  }

  // Replies also hold what was skipped, and fields that no config uses.
  const secret = resources.some(holdsSecrets) || textMayHoldSecrets(text);
  if (secret)
    listener({ kind: "warning", message: `${out} holds values that look secret. Keep it out of version control.` });
  return {
    file: out,
    account: job.connection.account.id,
    regions: job.connection.regions,
    importable: resources.length,
    failures: ledger.filter(({ status }) => status === "failed"),
    holdsSecrets: secret,
  };
}

/** What keeps a snapshot out of the repository in which it would lie, if there is one. */
function hidingFromGit(out: string): Write[] {
  let folder = dirname(resolve(out));
  while (!existsSync(folder)) folder = dirname(folder);
  const entries = [relative(folder, resolve(out)).replaceAll(sep, "/")];
  const exposure = exposureOf(folder, entries);
  const writes = exposure.isInRepository ? keepOutOfGit(folder, entries, exposure) : [];
  return writes.map((write) => ({ ...write, path: join(folder, write.path) }));
}

/** Whether a file is empty or starts as a snapshot does. One that was cut short may be replaced too. */
async function isReplaceable(path: string): Promise<boolean> {
  if (!statSync(path).isFile()) return false;
  const start = await textOf(createReadStream(path, { end: 1023 }));
  return start === "" || /^\s*\{\s*"format"\s*:\s*"cdktf-reimport snapshot"/.test(start);
}
