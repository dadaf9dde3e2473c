import type { NetworkOptions } from "../aws/connect";
import type { LedgerEntry } from "../model/ledger";
import { keyOf } from "../model/resource";
import { secretsIn } from "../model/walk";
import { changesBetween, type Change } from "../passes/differences";
import { reconcile } from "../passes/reconcile";
import { Folder } from "../workspace/folder";
import { storedJobs } from "./connections";
import { withCorrections } from "./corrections";
import { changeSummary, summaryOf, type ChangeSummary, type ResourceSummary } from "./import-result";
import { skippingManaged } from "./managed-elsewhere";
import { settleSecrets, type SettledSecrets } from "./project-secrets";
import { survey } from "./survey";

export interface DriftOptions extends NetworkOptions {
  readonly directory: string;
  /** Instead of the profiles that the project stores. */
  readonly profiles?: string[];
}

export interface DriftResult {
  /** With the addresses that an import would give them. */
  readonly new: readonly ResourceSummary[];
  readonly changed: readonly ChangeSummary[];
  readonly gone: readonly ResourceSummary[];
  /** What could not be compared. */
  readonly failures: readonly LedgerEntry[];
  readonly hasFindings: boolean;
}

/** Compares AWS with what the last import saw. It writes nothing. */
export async function detectDrift(options: DriftOptions): Promise<DriftResult> {
  const folder = Folder.existing(options.directory);
  const { settings, managed = [] } = folder.project;
  const jobs = skippingManaged(await storedJobs(folder.project, options.profiles, options), managed, folder.project);
  const { onEvent: listener = () => undefined } = options;
  const found = await withCorrections(await survey(jobs, settings, listener), folder.project, jobs, listener);
  const update = { ...found, settings, remove: () => false };
  const reconciled = reconcile(folder.project, update, folder.stateOf);
  const drift = {
    new: reconciled.added.map(summaryOf),
    changed: withChangedSecrets(settleSecrets(folder, reconciled.project, update)).map(changeSummary),
    gone: folder.project.resources.filter(found.isGone).map(summaryOf),
    failures: found.ledger.filter(({ status }) => status === "failed"),
  };
  return { ...drift, hasFindings: Object.values(drift).some(({ length }) => length > 0) };
}

/** The manifest holds only a secret's name, so its value is compared with the secrets file, if that is here. */
function withChangedSecrets({ project, previous, differing }: SettledSecrets): Change[] {
  const changed = changesBetween(previous, project);
  const known = new Map(changed.map(({ resource, differences }) => [keyOf(resource), differences]));
  return project.resources.flatMap((resource) => {
    const rotated = secretsIn(resource.config)
      .filter(({ name }) => differing.includes(name))
      .map((secret) => ({ path: `secret ${secret.name}`, before: secret, after: secret }));
    const differences = [...(known.get(keyOf(resource)) ?? []), ...rotated];
    return differences.length > 0 ? { resource, differences } : [];
  });
}
