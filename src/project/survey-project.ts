import type { NetworkOptions } from "../aws/connect";
import { UsageError } from "../model/errors";
import type { Listener } from "../model/events";
import type { Finding } from "../model/finding";
import { entryKey, type LedgerEntry } from "../model/ledger";
import type { Managed } from "../model/other-states";
import type { Project } from "../model/project";
import { lastingKey, type Resource } from "../model/resource";
import type { Settings } from "../model/selection";
import type { Scope } from "../survey/scope";
import { survey, type Survey } from "../survey/survey";
import { managerFinder, mergeManaged } from "../terraform/managers";
import { withoutDeclared } from "./app/declared";
import { settingsInApp } from "./app/fit";
import { inspectApp } from "./app/inspect-app";
import { appAround, type OpenedApp } from "./app/open-app";
import { withCorrections } from "./corrections";
import type { Folder } from "./folder/folder";
import { withoutForgotten } from "./forget/forgotten";
import { inspectProject, stateAccess, type Inspection } from "./inspect/inspect";
import type { ProjectStanding } from "./inspect/standing";
import type { Update } from "./reconcile";
import { screen } from "./screen";
import { validated } from "./validation/validated";
import { withValidator } from "./validation/validator";

interface ProjectRequest {
  readonly scopes: readonly Scope[];
  /** The scopes are the project's stored selections, so they should reach all that it holds. */
  readonly isStored?: boolean;
  /** The settings that this run gives. The rest come from the project. */
  readonly settings?: Settings;
  /** What the states given to `--exclude-state` manage. */
  readonly excluded?: readonly Managed[];
  /** Have the provider validate what is new or changed. */
  readonly validate?: boolean;
  /** The app that the project is in, if the command has opened it already. */
  readonly app?: OpenedApp;
  /** Resume an unfinished survey, and let a later run resume this one. `false` discards an unfinished one. */
  readonly resume?: boolean;
  readonly network: NetworkOptions;
  readonly listener: Listener;
}

export interface ProjectSurvey extends Update, Pick<Survey, "named" | "archives"> {
  readonly inspection: Inspection;
  readonly findings: readonly Finding[];
  readonly isLive: boolean;
}

/** Surveys AWS for a project: all that it holds, and what the scopes select that nothing else manages. */
export async function surveyProject(folder: Folder, request: ProjectRequest): Promise<ProjectSurvey> {
  const { scopes, isStored = false, excluded = [], listener } = request;
  const { project } = folder;
  const app = request.app ?? (await appAround(folder, listener));
  const settings = app ? settingsInApp(project, request.settings ?? {}, app, listener) : settingsFor(folder, request);
  const profiles = scopes.flatMap(({ connection }) => (connection.network && connection.account.profile) || []);
  const inspection = app
    ? await inspectApp(folder, app, stateAccess(folder, request.network, profiles))
    : await inspectProject(folder, request.network, profiles, listener);
  const { standing } = inspection;
  const managed = managedElsewhere(project, excluded, standing);

  const held = new Set(project.resources.map(lastingKey));
  const resume = request.resume === undefined ? undefined : { isOn: request.resume, notBefore: lastKnown(project) };
  const isLive = scopes.some(({ connection }) => connection.network);
  const read = async (): ReturnType<typeof withCorrections> => {
    const surveyed = await survey({ scopes, held, managed, ignoreTags: settings.ignoreTags, resume, listener });
    const free = withoutDeclared(withoutForgotten(surveyed, project), project, inspection.unapplied ?? []);
    return withCorrections(free, project, scopes, listener);
  };
  const validation = {
    terraform: request.network.terraform,
    providerVersion: project.catalog.providerVersion,
    isOffline: !isLive,
    isEager: folder.isNew,
  };
  const found = request.validate
    ? await withValidator(validation, async (validator) => validated(await read(), project, validator, listener))
    : await read();
  const screened = screen(found, project, standing, scopes, isStored);

  const isByHand = !isStored && scopes.some(({ selection }) => selection.ids ?? selection.cloudformationStacks);
  if (excluded.length > 0 || isByHand) warnOfTwoManagers(found.resources, managed, listener);
  const refused = isByHand ? found.named.flatMap(({ entry }) => entry ?? []) : [];
  // An `--id` that was not imported is not stored, so its ledger entry must lapse, or no later run would clear it.
  const lapsing = new Set(scopes.some(({ selection }) => selection.ids) ? refused.map(entryKey) : []);
  return {
    ...found,
    ...screened,
    ledger: screened.ledger.map((entry) => (lapsing.has(entryKey(entry)) ? { ...entry, lapses: true } : entry)),
    findings: [...screened.findings, ...refused.map(notImported)],
    accounts: scopes.map(({ connection }) => connection.account),
    settings,
    app: app?.app,
    managed,
    standing,
    inspection,
    isLive,
  };
}

function lastKnown({ resources }: Project): string {
  return resources.reduce((latest, { knownAt = "" }) => (knownAt > latest ? knownAt : latest), "");
}

function settingsFor({ project, isNew }: Folder, { settings: given, scopes }: ProjectRequest): Settings {
  const settings = { ...project.settings, ...given };
  if (!isNew && (settings.target ?? "cdktf") !== (project.settings.target ?? "cdktf")) {
    throw new UsageError(
      settings.target === "cdktn"
        ? 'This project is for CDKTF. Run "cdktf-reimport upgrade" on it to move it to CDK Terrain.'
        : "This project is for CDK Terrain, and cannot go back to CDKTF. Leave out --target, or import into a new folder.",
    );
  }
  const backendRegion = settings.backendRegion ?? scopes[0]?.connection.regions[0];
  return settings.backend ? { ...settings, backendRegion } : settings;
}

/** What other states manage, and what the user has added to this project's own. */
function managedElsewhere(project: Project, excluded: readonly Managed[], standing: ProjectStanding): Managed[] {
  const ownLineages = new Set(standing.stacks.flatMap(({ state }) => (state.kind === "read" && state.lineage) || []));
  const unread = new Set(standing.stacks.flatMap(({ name, state }) => (state.kind === "read" ? [] : name)));
  // A teammate's clone may lack a stack's state, so fall back on what the manifest remembers of it.
  const remembered = mergeManaged(project.managed ?? [], excluded).filter(({ stack, lineage }) =>
    stack ? lineage && unread.has(stack) : !ownLineages.has(lineage ?? ""),
  );
  return [...remembered, ...standing.usersOwn];
}

function notImported({ type, id, code, owner, reason }: LedgerEntry): Finding {
  const whose = owner && code !== "deleted" && code !== "superseded" ? `${owner}: ` : "";
  return { code: "not-imported", message: `${type} ${id} is not imported: ${whose}${reason}` };
}

function warnOfTwoManagers(resources: readonly Resource[], managed: readonly Managed[], listener: Listener): void {
  const managerOf = managerFinder(managed.filter(({ stack }) => !stack));
  for (const resource of resources) {
    const manager = managerOf(resource, resource.config);
    if (!manager) continue;
    const message = `${resource.type} ${resource.importId} is in this project and is also managed as ${manager.address} in ${manager.state}. Remove it from one of the two.`;
    listener({ kind: "warning", message });
  }
}
