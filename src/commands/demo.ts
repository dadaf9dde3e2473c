import { packageFile } from "../files/package-file";
import type { ImportResult } from "../project/result";
import { importAccount, type ImportOptions } from "./import";

/** Imports the bundled snapshots of two emulated accounts. It needs no credentials and no Terraform. */
export function demo(options: Omit<ImportOptions, "fromSnapshot">): Promise<ImportResult> {
  const fromSnapshot = ["shop", "account"].map((name) => packageFile("demo", `${name}.snapshot.json`));
  return importAccount({ ...options, validate: false, fromSnapshot });
}
