import type { NetworkOptions } from "../aws/connect";
import type { Listener } from "../model/events";
import type { Managed } from "../model/other-states";
import type { Settings } from "../model/selection";
import { withCorrections } from "../project/corrections";
import type { Folder } from "../project/folder/folder";
import { commit, type Write } from "../project/folder/transaction";
import { guardBackend } from "../project/inspect/backend-guard";
import { projectFindings } from "../project/inspect/findings";
import { inspectProject, type Inspection } from "../project/inspect/inspect";
import type { Update } from "../project/reconcile";
import type { ImportResult } from "../project/result";
import { heldAgainst, watching, type Watched } from "../project/watch";
import { planUpdate } from "../project/write";
import type { Job } from "../survey/job";
import { survey } from "../survey/survey";
import { managerFinder, mergeManaged } from "../terraform/managers";
import { masker } from "../verify/masking";

export interface ProjectSurvey extends Watched, Pick<Update, "standing" | "settings"> {
  readonly managed: readonly Managed[];
  readonly inspection: Inspection;
  readonly isLive: boolean;
}

/** Reads AWS on a project's behalf: all that it holds, and what the jobs select that nothing else manages. */
export async function surveyProject(
  folder: Folder,
  asked: readonly Job[],
  settings: Settings,
  options: NetworkOptions & { readonly profiles?: readonly string[] },
  excluded: readonly Managed[] = [],
): Promise<ProjectSurvey> {
  const { onEvent: listener = () => undefined } = options;
  const { project } = folder;
  const inspection = await inspectProject(folder, options);
  const { standing } = inspection;
  const ownLineages = new Set(standing.stacks.flatMap(({ state }) => (state.kind === "read" && state.lineage) || []));
  const unknown = new Set(standing.stacks.flatMap(({ name, state }) => (state.kind === "read" ? [] : name)));
  // A teammate's clone may lack the state, so the manifest remembers what the user's own resources manage.
  const managed = [
    ...mergeManaged(project.managed ?? [], excluded).filter(({ stack, lineage }) =>
      stack ? lineage && unknown.has(stack) : !ownLineages.has(lineage ?? ""),
    ),
    ...standing.usersOwn,
  ];

  const jobs = watching(asked, project, managed);
  const found = await withCorrections(await survey(jobs, settings, listener), project, jobs, listener);
  if (excluded.length > 0 || asked.some(({ selection, isStored }) => selection.ids && !isStored)) {
    warnOfTwoManagers(found, managed, listener);
  }
  const isLive = jobs.some(({ live }) => live);
  return { ...heldAgainst(found, project, standing, jobs), settings, managed, standing, inspection, isLive };
}

function warnOfTwoManagers(
  { resources }: Pick<Update, "resources">,
  managed: readonly Managed[],
  listener: Listener,
): void {
  const managerOf = managerFinder(managed.filter(({ stack }) => !stack));
  for (const resource of resources) {
    const manager = managerOf(resource, resource.config);
    if (!manager) continue;
    const message = `${resource.type} ${resource.importId} is in this project and is also managed as ${manager.address} in ${manager.state}. Remove it from one of the two.`;
    listener({ kind: "warning", message });
  }
}

/** Writes a survey into its project, unless that would point a stack at the wrong state. */
export async function writeSurvey(
  folder: Folder,
  update: ProjectSurvey & Update,
  { dryRun, onEvent }: { readonly dryRun?: boolean; readonly onEvent?: Listener },
  also: readonly Write[] = [],
): Promise<ImportResult> {
  onEvent?.({ kind: "progress", activity: "Writing the project" });
  const { project, writes, result } = planUpdate(folder, update, also);
  const unchecked = await guardBackend(folder.project, project, update.inspection);
  // A snapshot needs no credentials, and the first import of one must not come to need them.
  if (!update.isLive) for (const { message } of unchecked) onEvent?.({ kind: "warning", message });
  const findings = [
    ...projectFindings(folder, update.inspection, project, masker(folder.secrets().values())),
    ...update.findings,
    ...(update.isLive ? unchecked : []),
  ];
  if (!dryRun) commit(folder.directory, writes);
  return { ...result, findings, hasFindings: result.hasFindings || findings.length > 0 };
}
