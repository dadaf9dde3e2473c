import { createHash } from "node:crypto";
import { createReadStream, existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import pLimit from "p-limit";
import { httpHandler } from "../aws/http-handler";
import { groupBy } from "../model/collections";
import { fileText } from "../files/text";
import { messageOf } from "../model/errors";
import type { Listener } from "../model/events";
import type { Account } from "../model/project";
import { archivesIn } from "../model/walk";
import type { Survey } from "../survey/survey";
import { keepOutOfGit } from "./folder/git-guard";
import { commit } from "./folder/transaction";

/** From a code package's path in the project to where AWS serves it. */
type Archives = ReadonlyMap<string, string | undefined>;

/** Brings the project's code packages up to date with AWS, and returns whether all of them now are. */
export async function downloadCode(
  directory: string,
  found: Pick<Survey, "resources" | "archives">,
  accounts: readonly Account[],
  listener: Listener,
): Promise<boolean> {
  const used = new Set(found.resources.flatMap(({ config }) => archivesIn(config).map(({ path }) => path)));
  const archives = new Map([...found.archives].filter(([path]) => used.has(path)));
  // A profile may have a CA bundle of its own, and a package's path holds its account.
  const profiles = new Map(
    [...archives].map(([path, url]) => [url, accounts.find(({ id }) => path.startsWith(`code/${id}/`))?.profile]),
  );
  commit(directory, keepOutOfGit(directory, ["code/"]));
  const arrived = await pLimit(4).map([...archives, ...atShortPaths(directory, archives)], async ([path, url]) => {
    try {
      await download(url, join(directory, path), profiles.get(url));
      return true;
    } catch (error) {
      listener({ kind: "warning", message: `Could not download ${path}: ${messageOf(error)}.` });
      return false;
    }
  });
  return arrived.every(Boolean);
}

/**
 * An edited file may name a package as `code/NAME.zip`, with no account or region. It is fetched there too, if it is
 * missing and only one package has that name.
 */
function atShortPaths(directory: string, archives: Archives): [string, string | undefined][] {
  const stacks = join(directory, "stacks");
  if (!existsSync(stacks)) return [];
  const named = new Set(
    readdirSync(stacks, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".ts"))
      .flatMap((path) => fileText(join(stacks, path)).match(/(?<=["'])code\/[\w.-]+(?=["'])/g) ?? []),
  );
  const isOurs = (path: string): boolean => !existsSync(path) || existsSync(receiptOf(path));
  return [...groupBy(archives, ([path]) => `code/${basename(path)}`)]
    .filter(([path, alike]) => named.has(path) && alike.length === 1 && isOurs(join(directory, path)))
    .map(([path, [only]]) => [path, only?.[1]]);
}

/** The file that holds the hash of the last download. With it we can tell the user's own package from a stale one. */
function receiptOf(path: string): string {
  return `${path}.sha256`;
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

async function download(url: string | undefined, target: string, profile: string | undefined): Promise<void> {
  const remedy = "Import again, from AWS itself";
  if (!url) throw new Error(`AWS gave no link to it. ${remedy}`);
  const handler = await httpHandler(profile);
  const [part, receipt] = [`${target}.part`, receiptOf(target)];
  try {
    await mkdir(dirname(target), { recursive: true });
    const { response } = await handler.get(url);
    if (response.statusCode !== 200)
      throw new Error(`its link answered ${response.statusCode}, and such links last ten minutes. ${remedy}`);
    await writeFile(part, response.body);
    const live = await hashOf(part);
    const held = existsSync(target) ? await hashOf(target) : undefined;
    if (held && held !== live && !(existsSync(receipt) && readFileSync(receipt, "utf8") === held)) {
      throw new Error("the file there is not the one that was downloaded. Move it away to get AWS's");
    }
    if (held !== live) await rename(part, target);
    await writeFile(receipt, live);
  } finally {
    handler.destroy();
    await rm(part, { force: true });
  }
}
