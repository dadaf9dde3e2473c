import { join } from "node:path";

/** The bundle defines this as its own folder's parent. */
declare const BUNDLED_ROOT: string | undefined;

/** A file that ships with the package. */
export function packageFile(...path: string[]): string {
  return join(typeof BUNDLED_ROOT === "string" ? BUNDLED_ROOT : join(__dirname, "..", ".."), ...path);
}
