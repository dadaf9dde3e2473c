import { join } from "node:path";

/** The package's folder. The build defines it, so it is undefined when the source runs directly. */
declare const BUNDLED_ROOT: string | undefined;

/** A file that ships with the package. */
export function packageFile(...path: string[]): string {
  return join(typeof BUNDLED_ROOT === "string" ? BUNDLED_ROOT : join(__dirname, "..", ".."), ...path);
}
