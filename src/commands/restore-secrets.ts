import type { NetworkOptions } from "../aws/connect";
import { lastingKey } from "../model/resource";
import { withCorrections } from "../project/corrections";
import { Folder, withFolder } from "../project/folder/folder";
import { exposureOf, keepOutOfGit } from "../project/folder/git-guard";
import { commit } from "../project/folder/transaction";
import { holderFinder } from "../project/holders";
import { secretPlaces, secretsWrite } from "../project/secrets/file";
import { liveEntries } from "../shape/secrets/hidden-value";
import { namesIn } from "../shape/secrets/hide-project";
import { survey } from "../survey/survey";
import { readOptions } from "./options";
import { openScopes } from "./scopes";

export interface RestoreOptions extends NetworkOptions {
  readonly directory: string;
  /** AWS profiles to use instead of those that the project stores. */
  readonly profiles?: string[];
}

export interface RestoreResult {
  readonly directory: string;
  readonly restored: readonly string[];
  /** Entries that the file had already, and for which AWS has another value. They are left as they are. */
  readonly differing: readonly string[];
  readonly missing: readonly { readonly name: string; readonly reason: string }[];
  readonly addedToGitignore: readonly string[];
  readonly hasFindings: boolean;
}

/** Reads from AWS the entries that a project's secrets file lacks. It changes neither the code nor the manifest. */
export async function restoreSecrets(options: RestoreOptions): Promise<RestoreResult> {
  Folder.existing(options.directory);
  return withFolder(options.directory, async (folder) => {
    const { project, directory } = folder;
    const { network, listener } = readOptions(options);
    const holders = project.resources.filter((resource) => namesIn(resource).length > 0);
    const source = { kind: "project", project, profiles: options.profiles } as const;
    const { scopes } =
      holders.length > 0 ? await openScopes(source, project.catalog, network, listener) : { scopes: [] };
    const held = new Set(holders.map(lastingKey));
    const surveyed = await survey({ scopes, held, ignoreTags: project.settings.ignoreTags, listener });
    const found = await withCorrections(surveyed, project, scopes, listener);
    const holderOf = holderFinder(holders);
    const read = new Map(found.resources.map((resource) => [holderOf(resource), resource.config]));

    const stored = folder.secrets();
    const live = new Map<string, string>();
    const missing = holders.flatMap((resource) => {
      const config = read.get(resource);
      for (const [name, value] of config ? liveEntries(resource.config, config, stored) : []) live.set(name, value);
      const reason = config
        ? "AWS no longer has a value in that place; import again"
        : found.isGone(resource)
          ? "its resource is gone from AWS"
          : "its resource could not be read with these credentials";
      return namesIn(resource).flatMap((name) => (live.has(name) || stored.has(name) ? [] : { name, reason }));
    });

    const restored = [...live.keys()].filter((name) => !stored.has(name)).sort();
    const exposure = restored.length > 0 ? exposureOf(directory, secretPlaces) : { tracked: [], missing: [] };
    if (restored.length > 0)
      commit(directory, [
        ...keepOutOfGit(directory, secretPlaces, exposure),
        secretsWrite(new Map([...live, ...stored])),
      ]);
    return {
      directory,
      restored,
      differing: [...live].flatMap(([name, value]) => ((stored.get(name) ?? value) === value ? [] : name)).sort(),
      missing,
      addedToGitignore: exposure.missing,
      hasFindings: missing.length > 0,
    };
  });
}
