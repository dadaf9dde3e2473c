import type { NetworkOptions } from "../aws/connect";
import { withHandovers } from "../cloudformation/adopt/handovers";
import type { Project } from "../model/project";
import type { Selection, Settings } from "../model/selection";
import { downloadCode } from "../project/download-code";
import { Folder, withFolder } from "../project/folder/folder";
import type { ImportResult } from "../project/result";
import { selectionsToStore } from "../project/selections";
import { surveyProject } from "../project/survey-project";
import { writeSurvey } from "../project/write-survey";
import { managedIn } from "../terraform/managers";
import { readOptions } from "./options";
import { openScopes, type Source } from "./scopes";

export interface ImportOptions extends Selection, Settings, NetworkOptions {
  /** The project's folder: new, empty, or written by an earlier import. */
  readonly out: string;
  /** Snapshots to read instead of AWS. */
  readonly fromSnapshot?: readonly string[];
  /** Terraform states, or the output of `terraform show -json`. What they manage is skipped, by later runs too. */
  readonly excludeStates?: readonly string[];
  /** Select everything, although the project has stored a narrower selection. */
  readonly all?: boolean;
  /** Remove from the code what is confirmed gone from AWS. */
  readonly prune?: boolean;
  readonly downloadCode?: boolean;
  readonly dryRun?: boolean;
}

/** Reads AWS, or snapshots of it, into a project. Run again on the same folder, it adds and updates, and loses nothing. */
export async function importAccount(options: ImportOptions): Promise<ImportResult> {
  const { selection, settings, network, listener } = readOptions(options);
  const { out, prune, dryRun } = options;

  const run = async (folder: Folder): Promise<ImportResult> => {
    const excluded = managedIn(options.excludeStates ?? [], listener);
    const source = sourceOf(options, selection, folder.project);
    const isStored = source.kind === "project";
    if (isStored) listener({ kind: "notice", message: repeating });
    const { scopes, adoption } = await openScopes(source, folder.project.catalog, network, listener);
    const found = await surveyProject(folder, { scopes, isStored, settings, excluded, network, listener });
    const selections = isStored ? [] : selectionsToStore(scopes, found);
    const update = withHandovers(
      { ...found, selections, types: isStored ? selection.types : undefined },
      adoption,
      folder,
    );
    const result = await writeSurvey(folder, update, { prune, dryRun, listener });
    const isComplete = !options.downloadCode || dryRun || (await downloadCode(folder.directory, found, listener));
    return { ...result, hasFindings: result.hasFindings || !isComplete };
  };
  return dryRun ? run(new Folder(out)) : withFolder(out, run);
}

const repeating = "Repeating this project's stored selection. --all takes everything instead.";

/** With nothing selected, a run on an existing project repeats what was selected before. */
function sourceOf({ fromSnapshot, all }: ImportOptions, selection: Selection, project: Project): Source {
  if (fromSnapshot) return { kind: "snapshots", paths: fromSnapshot, selection };
  const { profiles, types, ...narrowing } = selection;
  const isNew = project.selections.length === 0 || all || Object.keys(narrowing).length > 0;
  return isNew ? { kind: "aws", selection } : { kind: "project", project, profiles, types };
}
