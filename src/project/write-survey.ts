import { wiringOf } from "../code/app/app-files";
import type { Listener } from "../model/events";
import { masker } from "../shape/secrets/masker";
import { staleBuildWarnings } from "./app/fit";
import type { Folder } from "./folder/folder";
import { commit } from "./folder/transaction";
import { guardBackend } from "./inspect/backend-guard";
import { projectFindings } from "./inspect/findings";
import type { Sides } from "./merge/sides";
import type { ImportResult } from "./result";
import type { ProjectSurvey } from "./survey-project";
import { planUpdate } from "./update";
import { guardRenames, remarksOnWishes } from "./wishes";

interface Writing extends Sides {
  /** Remove from the code what is confirmed gone from AWS. */
  readonly prune?: boolean;
  readonly dryRun?: boolean;
  readonly listener: Listener;
}

/** Writes a survey into its project, unless that would point a stack at the wrong state. */
export async function writeSurvey(
  folder: Folder,
  found: ProjectSurvey,
  { prune, dryRun, keepMine, takeNew, listener }: Writing,
): Promise<ImportResult> {
  listener({ kind: "progress", activity: "Writing the project" });
  const update = { ...found, remove: prune ? found.isGone : undefined, keepMine, takeNew, showsDiff: dryRun };
  const { project, writes, result } = await planUpdate(folder, update, listener);
  guardRenames(folder.project, project);
  const unchecked = project.app ? [] : await guardBackend(folder.project, project, found.inspection);
  // Importing a snapshot must work without credentials, so a backend that could not be checked is only a warning then.
  const warnings = [
    ...(found.isLive ? [] : unchecked),
    ...found.findings.filter(({ code }) => code === "not-imported"),
  ];
  for (const { message } of warnings) listener({ kind: "warning", message });
  for (const message of remarksOnWishes(folder.project, project)) listener({ kind: "notice", message });
  const findings = [
    ...projectFindings(folder, found.inspection, project, masker(folder.secrets().values())),
    ...found.findings,
    ...(found.isLive ? unchecked : []),
  ];
  if (!dryRun) commit(folder.directory, writes);
  const { app, stacks } = project;
  for (const message of app && !dryRun ? staleBuildWarnings(folder.directory, writes) : [])
    listener({ kind: "warning", message });
  const { wired = stacks.map(({ name }) => name) } = found.inspection;
  const wiring = app && stacks.filter(({ name }) => !wired.includes(name)).map((one) => wiringOf(one, project, app));
  return { ...result, wiring, findings, hasFindings: result.hasFindings || findings.length > 0 };
}
