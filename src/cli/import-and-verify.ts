import { importAccount, type ImportOptions } from "../commands/import";
import { verifyProject } from "../commands/verify";
import { findTerraform } from "../terraform/binary";
import { importSummary } from "./import-summary";
import { draw, finish, sayAll } from "./terminal";
import { verifySummary } from "./verify-summary";

/** `import --verify`. The import's summary comes first, so that it is not lost if verifying cannot start. */
export async function importAndVerify(options: ImportOptions, json: boolean | undefined): Promise<void> {
  const { endpointUrl, pace, profiles = [] } = options;
  const terraform = await findTerraform(options, "for --verify");
  // The plan validates everything, and --fix mends the same faults.
  const imported = await importAccount({ ...options, validate: false, onEvent: draw });
  if (!json) sayAll([...importSummary(imported, false, false), ""]);
  const profile = profiles.length === 1 ? profiles[0] : undefined;
  const { directory } = imported;
  const verification = await verifyProject({
    directory,
    terraform,
    endpointUrl,
    pace,
    profile,
    fix: true,
    onEvent: draw,
  });
  const hasFindings = imported.hasFindings || !verification.passed;
  finish({ ...imported, hasFindings, verification }, json, () => verifySummary(verification, true), hasFindings);
}
