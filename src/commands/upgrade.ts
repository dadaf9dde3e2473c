import type { NetworkOptions } from "../aws/connect";
import { frameworkOf } from "../code/packages";
import { messageOf, ReimportError } from "../model/errors";
import type { Listener } from "../model/events";
import type { Placed, Project } from "../model/project";
import { globalRegion, keyOf, lastingKey, type Resource } from "../model/resource";
import type { Catalog } from "../model/schema";
import { Folder, withFolder } from "../project/folder/folder";
import { commit } from "../project/folder/transaction";
import type { Sides } from "../project/merge/sides";
import { summaryOf, type ImportResult, type ResourceSummary } from "../project/result";
import { idsIn } from "../project/selections";
import { catalogToReach } from "../project/upgrade/destination";
import { atRisk, needingReading } from "../project/upgrade/configs";
import { planUpgrade } from "../project/upgrade/plan";
import { RenamedFolder } from "../project/upgrade/renamed-folder";
import { survey } from "../survey/survey";
import { readOptions } from "./options";
import { openScopes } from "./scopes";

export interface UpgradeOptions extends NetworkOptions, Sides {
  readonly directory: string;
  /** AWS profiles to use instead of those that the project stores. */
  readonly profiles?: string[];
  /** Do not ask AWS for the values of the arguments that the newer provider adds. */
  readonly offline?: boolean;
  readonly dryRun?: boolean;
}

interface Footing {
  readonly target: "cdktf" | "cdktn";
  /** The AWS provider's version. */
  readonly provider: string;
}

export interface UpgradeResult extends Pick<ImportResult, "directory" | "changed" | "heldBack" | "files"> {
  readonly from: Footing;
  readonly to: Footing;
  /** Resources that were not read from AWS, and may have a setting that the newer provider would remove. The next import reads them. */
  readonly unread: readonly ResourceSummary[];
  /** Whether anything is unread or held back. */
  readonly hasFindings: boolean;
}

/** Moves a project to CDK Terrain and the newest provider, with its edits and addresses. It writes all or nothing. */
export async function upgradeProject(options: UpgradeOptions): Promise<UpgradeResult> {
  const { directory, offline, dryRun, keepMine, takeNew } = options;
  const { selection, network, listener } = readOptions(options);

  const run = async (folder: Folder): Promise<UpgradeResult> => {
    const { project } = folder;
    const to = frameworkOf({ target: "cdktn" }, await catalogToReach(folder, listener));
    const renamed = new RenamedFolder(folder, to);
    const wanted = needingReading(project, to.catalog);
    const reading = { project, profiles: selection.profiles, wanted, catalog: to.catalog };
    const live = offline || wanted.length === 0 ? [] : await readAgain(reading, network, listener);
    const { writes, ...result } = await planUpgrade({ folder, renamed, to, live, keepMine, takeNew, dryRun, listener });
    if (!dryRun) commit(folder.directory, writes);
    const read = new Set(live.map(keyOf));
    const unread = atRisk(project, to.catalog)
      .filter((resource) => !read.has(keyOf(resource)))
      .map(summaryOf);
    return {
      directory: folder.directory,
      from: { target: project.settings.target ?? "cdktf", provider: project.catalog.providerVersion },
      to: { target: "cdktn", provider: to.catalog.providerVersion },
      unread,
      ...result,
      hasFindings: unread.length + result.heldBack.length > 0,
    };
  };
  const folder = Folder.existing(directory);
  return dryRun ? run(folder) : withFolder(folder.directory, run);
}

interface Reading {
  readonly project: Project;
  readonly profiles?: string[];
  readonly wanted: readonly Placed[];
  readonly catalog: Catalog;
}

/** Reads some of a project's resources by their ids. */
async function readAgain(
  { project, profiles, wanted, catalog }: Reading,
  network: NetworkOptions,
  listener: Listener,
): Promise<readonly Resource[]> {
  try {
    const opened = await openScopes({ kind: "project", project, profiles }, catalog, network, listener);
    const scopes = [...new Set(opened.scopes.map(({ connection }) => connection))].flatMap((connection) => {
      const here = wanted.filter(({ region }) => region === globalRegion || connection.regions.includes(region));
      const ids = idsIn(connection.account.id, here);
      return ids.length > 0 ? { connection, catalog, selection: { ids } } : [];
    });
    const held = new Set(wanted.map(lastingKey));
    return (await survey({ scopes, held, ignoreTags: project.settings.ignoreTags, listener })).resources;
  } catch (error) {
    if (!(error instanceof ReimportError)) throw error;
    throw new ReimportError(
      "upgrade-blocked",
      "Nothing was changed. The newer provider would remove settings that the code does not name, so the upgrade reads " +
        `them from AWS, and that failed: ${messageOf(error)}\nWith --offline it upgrades without them.`,
    );
  }
}
