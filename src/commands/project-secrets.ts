import { sortedBy } from "../model/order";
import { secretsFile, type Project } from "../model/project";
import { keyOf } from "../model/resource";
import { secretsIn } from "../model/walk";
import type { Update } from "../passes/reconcile";
import { extractSecrets } from "../passes/secrets/extract";
import type { Folder } from "../workspace/folder";
import type { Write } from "../workspace/transaction";

/** What a run tells the user about hidden values. It holds no value. */
export interface SecretsSummary {
  readonly hidden: number;
}

export interface SettledSecrets {
  /** The project as it may be written. */
  readonly project: Project;
  /** The folder's own project under the same rules, so that comparing the two shows only what changed in AWS. */
  readonly previous: Project;
  /** These go after the code and before the manifest. */
  readonly writes: readonly Write[];
  /** The entries of the secrets file for which AWS now has another value. */
  readonly differing: readonly string[];
  readonly summary: SecretsSummary;
}

/** Takes the secrets out of a project that has just taken in `update`. */
export function settleSecrets(folder: Folder, merged: Project, update: Update): SettledSecrets {
  const read = new Set(update.resources.map(keyOf));
  const live = new Map<string, string>();
  const resources = merged.resources.map((resource) =>
    read.has(keyOf(resource)) ? extractSecrets(resource, merged.settings.secrets, live) : resource,
  );
  // The file is the user's to edit, as when they rotate a value, so an entry that it has is never replaced.
  const stored = folder.secrets();
  const all = sortedBy(new Map([...live, ...stored]), ([name]) => name);
  const text = `${JSON.stringify(Object.fromEntries(all), null, 2)}\n`;
  return {
    project: { ...merged, resources },
    previous: folder.project,
    writes: all.length > stored.size ? [{ path: secretsFile, text, isPrivate: true }] : [],
    differing: all.filter(([name, value]) => live.has(name) && live.get(name) !== value).map(([name]) => name),
    summary: { hidden: resources.flatMap(({ config }) => secretsIn(config)).length },
  };
}
