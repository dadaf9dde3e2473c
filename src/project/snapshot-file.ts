import { createReadStream, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { buffer } from "node:stream/consumers";
import writeFileAtomic from "write-file-atomic";
import { decodeText } from "../files/text";
import { messageOf, ReimportError, UsageError } from "../model/errors";
import type { Listener } from "../model/events";
import { exposureOf, keepOutOfGit } from "./folder/git-guard";
import type { Write } from "./folder/transaction";

/** Checks that a snapshot may be written here, before a long scan begins, and gives the function that writes it. */
export async function snapshotWriter(out: string, listener: Listener): Promise<(text: string) => Promise<void>> {
  if (existsSync(out) && !(await isReplaceable(out))) {
    throw new UsageError(`${out} exists and is not a snapshot, so it is left as it is. Give --out another name.`);
  }
  const ignoreWrites = hidingFromGit(out);
  return async (text) => {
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
  };
}

/** The writes that make git ignore a snapshot, if it is saved inside a repository. */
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
  const start = decodeText(await buffer(createReadStream(path, { end: 1023 })));
  return start === "" || /^\s*\{\s*"format"\s*:\s*"cdktf-reimport snapshot"/.test(start);
}
