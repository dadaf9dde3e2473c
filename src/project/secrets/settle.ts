import { isUsers, secretsFile, type Project } from "../../model/project";
import type { SecretRecord } from "../../model/secret-record";
import { secretsIn } from "../../model/walk";
import { hideProject, namesIn } from "../../shape/secrets/hide-project";
import { masker } from "../../shape/secrets/masker";
import type { Folder } from "../folder/folder";
import { exposureOf, ignoreFile, keepOutOfGit } from "../folder/git-guard";
import type { Write } from "../folder/transaction";
import { ignoredBy, isIgnored } from "../lagging";
import type { FileMerge } from "../merge/merge-files";
import type { Update } from "../reconcile";
import { secretPlaces, secretsWrite } from "./file";
import { leftovers, type StillHeld } from "./leftovers";

/** What a run tells the user about hidden values. It holds no value. */
export interface SecretsSummary {
  readonly hidden: number;
  /** Entries whose values stood in tracked files until this run. If those were committed, they are to be rotated. */
  readonly moved: readonly string[];
  readonly stillHeld: readonly StillHeld[];
  /** The lines that this run added to the user's .gitignore. */
  readonly addedToGitignore: readonly string[];
  /** Git tracks the secrets file. */
  readonly isTracked: boolean;
  /** Git tracks the secrets file, or a value that this run hid remains in a file. */
  readonly hasFindings: boolean;
}

export interface SettledSecrets {
  /** The project with its secrets hidden, which is safe to write. */
  readonly project: Project;
  /** The earlier project, hidden by the same rules, so that comparing the two shows only what changed in AWS. */
  readonly previous: Project;
  /** Write these after the code and before the manifest. Reading them throws if git tracks the secrets file. */
  readonly writes: readonly Write[];
  /** The entries of the secrets file for which AWS now has another value. */
  readonly differing: readonly string[];
  /** The secrets file as it will be. */
  readonly values: ReadonlyMap<string, string>;
  readonly summary: (merge: FileMerge) => SecretsSummary;
  /** Takes the secrets out of a message. */
  readonly mask: (text: string) => string;
  /** Whether a text has a hidden value in it, or anything that looks like a secret. */
  readonly holdsSecret: (text: string) => boolean;
}

export interface SecretsUpdate extends Update {
  /** The values to reveal and to hide, instead of those that the project stores. */
  readonly secretChoices?: SecretRecord;
}

/** Hides the secrets of a project into which `update` has just been merged. */
export function settleSecrets(folder: Folder, merged: Project, update: SecretsUpdate): SettledSecrets {
  const stored = folder.secrets();
  const hidden = hideProject({
    previous: folder.project,
    merged,
    seen: update.seen ?? [],
    choices: update.secretChoices ?? merged.secrets ?? { reveal: [], hide: [] },
    stored,
  });
  const { project, previous } = hidden;
  const names = new Set(project.resources.flatMap(namesIn));
  const inUse = new Set([...names, ...previous.resources.flatMap(namesIn)]);
  const found = [...hidden.found].filter(([name]) => inUse.has(name));
  // The file is the user's to edit, as when they rotate a value, so an entry that it has is never replaced.
  const all = new Map([...found, ...stored]);
  const moved = hidden.moved.map(({ name }) => name);

  const exposure = all.size > 0 ? exposureOf(folder.directory, secretPlaces) : { tracked: [], missing: [] };
  const tracked = exposure.tracked.filter((path) => path === secretsFile);
  // Only the user's own .gitignore can lack these lines, since ours is written again with the code.
  const missing = isUsers(folder.stateOf(ignoreFile)) ? exposure.missing : [];
  // Compare only secrets in arguments that the code manages. A deploy is expected to change the ignored ones.
  const managed = new Set(
    (found.length > 0 ? project.resources : [])
      .flatMap((resource) =>
        Object.entries(resource.config.fields).filter(([name]) => !isIgnored(name, ignoredBy(resource))),
      )
      .flatMap(([, value]) => secretsIn(value).map(({ name }) => name)),
  );
  const isGrowing = all.size > stored.size;
  const mask = masker(hidden.distinctive.map(([, value]) => value));
  return {
    project,
    previous,
    holdsSecret: (text) => mask(text) !== text,
    get writes() {
      return [
        ...keepOutOfGit(folder.directory, [secretsFile], { tracked: isGrowing ? tracked : [], missing }),
        ...(isGrowing ? [secretsWrite(all)] : []),
      ];
    },
    differing: found.flatMap(([name, value]) => (all.get(name) === value || !managed.has(name) ? [] : name)).sort(),
    values: all,
    mask,
    summary(merge) {
      const stillHeld = leftovers(merge, hidden);
      return {
        hidden: names.size,
        moved,
        stillHeld,
        addedToGitignore: missing,
        isTracked: tracked.length > 0,
        hasFindings: tracked.length > 0 || stillHeld.some((held) => held.names.some((name) => moved.includes(name))),
      };
    },
  };
}
