import { packageFile } from "../files/package-file";
import type { ImportResult } from "../project/result";
import { importAccount, type ImportOptions } from "./import";

/** Imports the bundled snapshot of an emulated account. It needs no credentials and no Terraform. */
export function demo(options: Omit<ImportOptions, "fromSnapshot">): Promise<ImportResult> {
  return importAccount({ ...options, validate: false, fromSnapshot: [packageFile("demo", "account.snapshot.json")] });
}
