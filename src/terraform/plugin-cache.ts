import { mkdirSync } from "node:fs";
import { cacheFolder } from "../files/cache-folder";

/** Makes Terraform keep the provider, which is very large, in one place for this user instead of in each run's folder. */
export function pluginCache(): Record<string, string> {
  const folder = process.env.TF_PLUGIN_CACHE_DIR || cacheFolder("plugins");
  try {
    mkdirSync(folder, { recursive: true });
  } catch {
    // A read-only home costs a download on each run, and nothing else.
    return {};
  }
  // Without a lock file that names the provider's hash, Terraform would download it again to learn that hash.
  return { TF_PLUGIN_CACHE_DIR: folder, TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "1" };
}
