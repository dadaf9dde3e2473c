import type { NetworkOptions } from "../aws/connect";
import { isAboutStack, mergeHandovers, retainTemplateWrites } from "../cloudformation/adopt/selection";
import type { Listener } from "../model/events";
import type { Selection, Settings } from "../model/selection";
import { archivesIn } from "../model/walk";
import { downloadCode } from "../project/download-code";
import { Folder, withFolder } from "../project/folder/folder";
import { keepOutOfGit } from "../project/folder/git-guard";
import { commit } from "../project/folder/transaction";
import type { Update } from "../project/reconcile";
import type { ImportResult } from "../project/result";
import { liveJobs, snapshotJobs, storedJobs } from "../survey/connections";
import type { Job } from "../survey/job";
import { managedIn } from "../terraform/managers";
import { completeSettings, selectionOf, settingsOf } from "./options";
import { surveyProject, writeSurvey } from "./survey-project";

export interface ImportOptions extends Selection, Settings, NetworkOptions {
  /** The project's folder: new, empty, or written by an earlier import. */
  readonly out: string;
  /** Snapshots to read instead of AWS. */
  readonly fromSnapshot?: readonly string[];
  /** Terraform states, or the output of `terraform show -json`. What they manage is skipped, by later runs too. */
  readonly excludeStates?: readonly string[];
  /** Take everything, although the project has stored a narrower selection. */
  readonly all?: boolean;
  /** Remove from the code what is confirmed gone from AWS. */
  readonly prune?: boolean;
  readonly downloadCode?: boolean;
  readonly dryRun?: boolean;
}

/** Reads AWS, or snapshots of it, into a project. Run again on the same folder, it adds and updates, and loses nothing. */
export async function importAccount(options: ImportOptions): Promise<ImportResult> {
  const { onEvent: listener = () => undefined } = options;
  const selection = selectionOf(options);
  const given = settingsOf(options);

  const run = async (folder: Folder): Promise<ImportResult> => {
    const excluded = managedIn(options.excludeStates ?? [], listener);
    const jobs = options.fromSnapshot
      ? snapshotJobs(options.fromSnapshot, selection)
      : await jobsFor(folder, selection, options, listener);
    const found = await surveyProject(folder, jobs, completeSettings(given, folder, jobs), options, excluded);
    const remove: Update["remove"] = (resource) => Boolean(options.prune && found.isGone(resource));
    const handovers = mergeHandovers(folder.project.handovers ?? [], found.adoptions);
    const isOutdated: Update["isOutdated"] = (entry) => isAboutStack(entry, found.adoptions);
    const update = { ...found, handovers, isOutdated, remove };
    const written = await writeSurvey(folder, update, options, retainTemplateWrites(found.adoptions, folder));
    const refused =
      (selection.ids ?? selection.cloudformationStacks)
        ? found.fates.flatMap((fate) => (fate.kind === "taken" ? [] : fate.entry))
        : [];
    for (const { type, id, owner, reason } of refused) {
      const whose = owner && owner !== "nobody" ? `${owner}: ` : "";
      listener({ kind: "warning", message: `${type} ${id} is not imported: ${whose}${reason}` });
    }
    const result = { ...written, hasFindings: written.hasFindings || refused.length > 0 };
    if (!options.downloadCode || options.dryRun) return result;

    commit(folder.directory, keepOutOfGit(folder.directory, ["code/"]));
    const used = new Set(found.resources.flatMap(({ config }) => archivesIn(config).map(({ path }) => path)));
    const complete = await downloadCode(
      folder.directory,
      new Map([...found.archives].filter(([path]) => used.has(path))),
      listener,
    );
    return { ...result, hasFindings: result.hasFindings || !complete };
  };
  return options.dryRun ? run(new Folder(options.out)) : withFolder(options.out, run);
}

/** With nothing selected, a run on an existing project repeats what was selected before. */
async function jobsFor(
  folder: Folder,
  selection: Selection,
  options: ImportOptions,
  listener: Listener,
): Promise<Job[]> {
  const { profiles, ...narrowing } = selection;
  const { project } = folder;
  if (project.selections.length === 0 || options.all || Object.keys(narrowing).length > 0)
    return liveJobs([selection], options);
  listener({ kind: "notice", message: "Repeating this project's stored selection. --all takes everything instead." });
  return storedJobs(project, profiles, options);
}
