import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import pLimit from "p-limit";
import { messageOf } from "../model/errors";
import type { Listener } from "../model/events";

const timeout = 10 * 60_000;

/** Fetches the code packages that the project does not hold yet. Says whether all arrived. */
export async function downloadCode(
  directory: string,
  archives: ReadonlyMap<string, string | undefined>,
  listener: Listener,
): Promise<boolean> {
  const wanted = [...archives].filter(([path]) => !existsSync(join(directory, path)));
  const arrived = await pLimit(4).map(wanted, async ([path, url]) => {
    try {
      await download(url, join(directory, path));
      return true;
    } catch (error) {
      listener({
        kind: "warning",
        message: `Could not download ${path}: ${messageOf(error)}. Import again, from AWS itself.`,
      });
      return false;
    }
  });
  return arrived.every(Boolean);
}

async function download(url: string | undefined, target: string): Promise<void> {
  if (!url) throw new Error("AWS gave no link to it");
  const response = await fetch(url, { signal: AbortSignal.timeout(timeout) });
  if (!response.ok || !response.body)
    throw new Error(`its link answered ${response.status}, and such links last ten minutes`);
  await mkdir(dirname(target), { recursive: true });
  await writeFile(`${target}.part`, response.body);
  await rename(`${target}.part`, target);
}
