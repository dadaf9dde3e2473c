import { accessSync, constants, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, ReimportError, UsageError } from "../model/errors";
import { bugReportFormat } from "./bug-report";

/** Checks that a bug report may be written here, before the long plans begin, and gives the function that writes it. */
export function reportWriter(path: string): (text: string) => void {
  if (existsSync(path) && !isReplaceable(path)) {
    throw new UsageError(`${path} exists and is not a bug report, so it is left as it is. Give --report another name.`);
  }
  const attempt = (write: () => void): void => {
    try {
      write();
    } catch (error) {
      const remedy = "Name a file in a folder that you can write to.";
      throw new ReimportError("write-failed", `Cannot write ${path}: ${messageOf(error)}. ${remedy}`);
    }
  };
  attempt(() => accessSync(dirname(path), constants.W_OK));
  return (text) => attempt(() => writeFileSync(path, text));
}

function isReplaceable(path: string): boolean {
  const file = statSync(path);
  if (!file.isFile() || file.size > 2 ** 24) return false;
  return file.size === 0 || readFileSync(path, "utf8").slice(0, 100).includes(`"${bugReportFormat}"`);
}
