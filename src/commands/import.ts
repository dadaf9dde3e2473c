import { join, resolve } from "node:path";
import type { NetworkOptions } from "../aws/connect";
import { catalogForNew } from "../catalog/catalog";
import { withHandovers } from "../cloudformation/adopt/handovers";
import { UsageError } from "../model/errors";
import type { Listener } from "../model/events";
import type { Project } from "../model/project";
import type { Selection, Settings } from "../model/selection";
import { shellWord } from "../model/shell-word";
import { warnOfExposedOutput } from "../project/app/fit";
import { folderInApp } from "../project/app/locate";
import { catalogUpTo, openApp } from "../project/app/open-app";
import { downloadCode } from "../project/download-code";
import { Folder, withFolder } from "../project/folder/folder";
import { matching } from "../project/forget/choose";
import type { Sides } from "../project/merge/sides";
import type { ImportResult } from "../project/result";
import { amends, repeat, saysWhat, selectionsToStore } from "../project/selections";
import { surveyProject } from "../project/survey-project";
import { writeSurvey } from "../project/write-survey";
import { excludedTypes } from "../survey/generators";
import type { Scope } from "../survey/scope";
import { managedIn } from "../terraform/managers";
import { readOptions, validates, type ResumeOptions, type ValidationOptions } from "./options";
import { openScopes, openSnapshots, type Source } from "./scopes";

export interface ImportOptions extends Selection, Settings, NetworkOptions, ResumeOptions, ValidationOptions, Sides {
  /** The project's folder: new, empty, or written by an earlier import. */
  readonly out?: string;
  /** A hand-written app to add constructs to. `out` is then a folder in it, by default `imported`. */
  readonly into?: string;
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
  const { into, prune, dryRun, keepMine, takeNew, resume = true } = options;
  const out = options.out ?? (into && join(into, folderInApp(into)));
  if (!out) throw new UsageError("Name the project's folder with --out, or an existing app with --into.");
  const app = into ? await openApp(resolve(into), resolve(out), listener) : undefined;

  const run = async (folder: Folder): Promise<ImportResult> => {
    if (app && !folder.isNew && !folder.project.app)
      throw new UsageError(`${out} is a project of its own. Leave out --into, or name another folder with --out.`);
    const excluded = managedIn(options.excludeStates ?? [], listener);
    const { source, stored } = sourceOf(options, selection, folder.project);
    const isStored = source.kind === "project";
    if (stored) listener({ kind: "notice", message: repeating });
    warnOfExcluded(folder.project, selection, out, listener);
    const { scopes, adoption } = await openScopes(source, folder.project.catalog, network, listener);
    const validate = validates(options);
    const found = await surveyProject(folder, {
      scopes,
      isStored,
      settings,
      excluded,
      validate,
      app,
      resume,
      network,
      listener,
    });
    const isNewAccount = ({ connection }: Scope): boolean =>
      folder.project.accounts.every(({ id }) => id !== connection.account.id);
    const selections = selectionsToStore(stored ? scopes.filter(isNewAccount) : scopes, found);
    const update = withHandovers({ ...found, selections, storedSelections: stored }, adoption, folder);
    const result = await writeSurvey(folder, update, { prune, dryRun, keepMine, takeNew, listener });
    if (app && result.secrets.hidden > 0) warnOfExposedOutput(app, listener);
    const accounts = scopes.map(({ connection }) => connection.account);
    const isComplete =
      !options.downloadCode || dryRun || (await downloadCode(folder.directory, found, accounts, listener));
    return { ...result, hasFindings: result.hasFindings || !isComplete };
  };
  const catalog = app ? catalogUpTo(app.root, app.providerVersion) : catalogForNew(settings);
  return dryRun ? run(new Folder(out, catalog)) : withFolder(out, run, catalog);
}

const repeating = "Repeating this project's stored selection. --all takes everything instead.";

/** What a run reads and, if it repeats the project's selections, what its flags make of those. */
function sourceOf(
  { fromSnapshot, all }: ImportOptions,
  selection: Selection,
  project: Project,
): { source: Source; stored?: Selection[] } {
  const snapshots = fromSnapshot && openSnapshots(fromSnapshot, selection);
  // A snapshot that was scanned with a selection brings that with it, unless the flags amend the stored ones.
  const isScanned = !amends(selection) && snapshots?.some(({ recorded = {} }) => saysWhat(recorded));
  if (project.selections.length === 0 || all || saysWhat(selection) || isScanned) {
    return {
      source: snapshots ? { kind: "snapshots", snapshots, selection } : { kind: "aws", selections: [selection] },
    };
  }
  const regions = selection.regions ?? (snapshots && [...new Set(snapshots.flatMap(({ regions }) => regions))]);
  const { stored, running: selections } = repeat(project.selections, { ...selection, regions });
  if (snapshots) return { stored, source: { kind: "replay", snapshots, selections } };
  if (regions ?? selection.assumeRoles) return { stored, source: { kind: "aws", selections } };
  const { profiles } = selection;
  return { stored, source: { kind: "project", project: { ...project, selections: stored }, profiles } };
}

/** Leaving something out of a selection takes nothing out of the project, which the user may not expect. */
function warnOfExcluded({ resources }: Project, selection: Selection, out: string, listener: Listener): void {
  const { excludes, excludeTags = [] } = selection;
  const types = excludedTypes(selection);
  const matches = [
    {
      flag: `--resources ${excludes?.map(shellWord).join(",")}`,
      held: resources.filter(({ type }) => types.has(type)),
    },
    ...excludeTags.map((tag) => ({ flag: `--tag ${shellWord(tag)}`, held: matching(resources, { tags: [tag] }) })),
  ];
  for (const { flag, held } of matches.filter(({ held }) => held.length > 0)) {
    const message = `The project already holds ${held.length} of the objects that are excluded, and keeps them. To take them out, run "cdktf-reimport forget ${shellWord(out)} ${flag}".`;
    listener({ kind: "warning", message });
  }
}
