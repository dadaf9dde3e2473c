import { homedir } from "node:os";
import { join } from "node:path";

/** A folder in this user's cache. It may not exist yet. */
export function cacheFolder(name: string): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "cdktf-reimport", name);
}
