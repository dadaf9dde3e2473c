import type { NetworkOptions } from "../aws/connect";
import { ledgerWith } from "../cloudformation/adopt/selection";
import type { Finding } from "../model/finding";
import type { LedgerEntry } from "../model/ledger";
import { keyOf } from "../model/resource";
import { secretsIn } from "../model/walk";
import { driftOfValues } from "../project/drifted-values";
import { Folder } from "../project/folder/folder";
import { mendableFindings, projectFindings } from "../project/inspect/findings";
import { reconcile } from "../project/reconcile";
import { changeSummary, summaryOf, type ChangeSummary, type ResourceSummary } from "../project/result";
import { uncompared } from "../project/screen";
import { settleSecrets, type SettledSecrets } from "../project/secrets/settle";
import { staleLookups } from "../project/stale-lookups";
import { surveyProject } from "../project/survey-project";
import type { Change } from "../shape/differences";
import { masker } from "../shape/secrets/masker";
import { readOptions } from "./options";
import { openScopes } from "./scopes";

export interface DriftOptions extends NetworkOptions {
  readonly directory: string;
  /** AWS profiles to use instead of those that the project stores. */
  readonly profiles?: string[];
}

export interface DriftResult {
  /** Objects that the project lacks, with the addresses that an import would give them. */
  readonly new: readonly ResourceSummary[];
  readonly changed: readonly ChangeSummary[];
  /** Changes to arguments that the code ignores, such as those that a deploy makes. They are not findings. */
  readonly ignored: readonly ChangeSummary[];
  readonly gone: readonly ResourceSummary[];
  /** What could not be compared. */
  readonly failures: readonly LedgerEntry[];
  /** Where the code, the states and the manifest disagree. */
  readonly findings: readonly Finding[];
  readonly hasFindings: boolean;
}

/** Compares AWS with the project's code. It writes nothing. */
export async function detectDrift(options: DriftOptions): Promise<DriftResult> {
  const folder = Folder.existing(options.directory);
  const { project } = folder;
  const { network, listener } = readOptions(options);
  const { scopes, adoption } = await openScopes(
    { kind: "project", project, profiles: options.profiles },
    project.catalog,
    network,
    listener,
  );
  const found = await surveyProject(folder, { scopes, isStored: true, network, listener });
  const reconciled = reconcile(project, found, folder.stateOf);
  const secrets = settleSecrets(folder, reconciled.project, found);
  const { changed, ignored } = driftOfValues(secrets, found.resources, found.inspection.standing);
  const drift = {
    new: reconciled.added.map(summaryOf),
    changed: withChangedSecrets(changed, secrets).map(changeSummary),
    gone: project.resources.filter((resource) => found.isGone?.(resource)).map(summaryOf),
    failures: [
      ...ledgerWith(adoption, found.ledger).filter(({ status }) => status === "failed"),
      ...uncompared(found, project),
    ],
    findings: [
      ...projectFindings(folder, found.inspection, project, masker(folder.secrets().values())),
      ...mendableFindings(folder, found.inspection),
      ...staleLookups(project, found.findables),
    ],
  };
  return {
    ...drift,
    ignored: ignored.map(changeSummary),
    hasFindings: Object.values(drift).some(({ length }) => length > 0),
  };
}

/** The manifest holds only a secret's name, so its value is compared with the secrets file, if that is here. */
function withChangedSecrets(changed: readonly Change[], { project, differing }: SettledSecrets): Change[] {
  const known = new Map(changed.map(({ resource, differences }) => [keyOf(resource), differences]));
  return project.resources.flatMap((resource) => {
    const rotated = secretsIn(resource.config)
      .filter(({ name }) => differing.includes(name))
      .map((secret) => ({ path: `secret ${secret.name}`, before: secret, after: secret }));
    const differences = [...(known.get(keyOf(resource)) ?? []), ...rotated];
    return differences.length > 0 ? { resource, differences } : [];
  });
}
