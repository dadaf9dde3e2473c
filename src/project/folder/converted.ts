import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileText } from "../../files/text";
import { manifestFile } from "../manifest/manifest";

/** The first line of a converted project's report. */
export const conversionTitle = "# Conversion report";

/** The lack of a manifest is not proof enough: an imported project that has lost its own must not pass by creating. */
export function isConverted(directory: string): boolean {
  const report = join(directory, "REPORT.md");
  return (
    !existsSync(join(directory, manifestFile)) && existsSync(report) && fileText(report).startsWith(conversionTitle)
  );
}
