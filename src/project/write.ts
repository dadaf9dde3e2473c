import { renderFolded, type FoldedCode } from "../code/folded/render";
import { renderCode } from "../code/render";
import { renderReport } from "../code/report/report";
import { topologies } from "../code/report/topology";
import { groupBy, sortedBy } from "../model/collections";
import type { KeptPlacesOf } from "../model/creation-key";
import {
  fullAddress,
  stackOfPath,
  stackPath,
  type FileState,
  type FileStates,
  type LinkedStack,
  type Placed,
  type Project,
  type Stack,
} from "../model/project";
import { keyOf } from "../model/resource";
import { withDefaultTags } from "../shape/default-tags";
import { link } from "../shape/link";
import { chooseLookups } from "../shape/link/choose-lookups";
import { linkContext } from "../shape/link/context";
import { extractLongText } from "../shape/long-text";
import { coverageOf } from "./coverage";
import type { Folder } from "./folder/folder";
import { ignoreFile } from "./folder/git-guard";
import { hashText } from "./folder/hash";
import type { Write } from "./folder/transaction";
import { byFile, differingSecrets, settleConflicts, type Held } from "./held-back";
import { fileFinder, storedPaths } from "./inspect/file-finder";
import { compareWithManifest, owedValues, type Comparison, type Synthesized } from "./lagging";
import { manifestFile, manifestText } from "./manifest/manifest";
import type { Synthesis } from "./merge/runner";
import { Edits } from "./merge/edits";
import { keptPlaces } from "./merge/kept-places";
import { FileMerge, type FileRules } from "./merge/merge-files";
import { mergeReport } from "./merge/merge-report";
import { recoverBases } from "./merge/recover-bases";
import { withoutOldValues } from "./merge/shown-diff";
import { sidesIn } from "./merge/sides";
import { reconcile, type Reconciled, type Update } from "./reconcile";
import { importResult, type ImportResult } from "./result";
import { settleSecrets, type SettledSecrets } from "./secrets/settle";

/** One attempt at merging a run into a project's files. */
export interface Draft {
  readonly update: Update;
  readonly reconciled: Reconciled;
  readonly secrets: SettledSecrets;
  readonly changed: Comparison["changed"];
  readonly project: Project;
  readonly merge: FileMerge;
  readonly paths: Code["paths"];
}

interface Code {
  readonly files: Map<string, string>;
  readonly stacks: Stack[];
  /** Folding chooses each resource's file anew. In the flat style, the manifest has it. */
  readonly paths?: FoldedCode["paths"];
}

export interface PlannedUpdate {
  readonly project: Project;
  readonly writes: readonly Write[];
  readonly result: ImportResult;
}

/** Compares a project's files with what was last written to them. */
export function editsOf(folder: Folder): Edits {
  const { project } = folder;
  // A value that a file lacks is left out of its base, so that the merge brings it again.
  const asWritten = (): Project["resources"] =>
    project.resources.map(({ config, ...resource }) => {
      const fields = Object.entries(config.fields).filter(([name]) => !resource.unwritten?.includes(name));
      return { ...resource, config: { ...config, fields: Object.fromEntries(fields) } };
    });
  const rendered = (): Map<string, string> => code(folder.stateOf, { ...project, resources: asWritten() }, true).files;
  return new Edits(folder, recoverBases(folder, rendered));
}

/** Merges a run into the project, and the project's code into the user's files. Nothing is checked yet. */
export function draftUpdate(edits: Edits, update: Update, isHeld: FileRules["isHeld"]): Draft {
  const { folder } = edits;
  const reconciled = reconcile(folder.project, update, edits.stateOf);
  const secrets = settleSecrets(folder, reconciled.project, update);
  const { resources, changed } = compareWithManifest(
    secrets.previous,
    secrets.project,
    update.resources,
    update.standing,
  );
  const wasGone = new Set(folder.project.gone);
  const learnt = new Set([...reconciled.added, ...changed.map(({ resource }) => resource)].map(keyOf));
  const read = new Set(update.resources.map(keyOf));
  const dated = resources.map((resource) => {
    const isNews = learnt.has(keyOf(resource)) || (wasGone.has(keyOf(resource)) && read.has(keyOf(resource)));
    return isNews ? { ...resource, knownAt: update.readAt?.(resource) ?? resource.knownAt } : resource;
  });

  const lookups = chooseLookups({ ...secrets.project, resources: dated }, update.findables, secrets.holdsSecret);
  const { files, stacks, paths } = code(
    edits.meaningfulStateOf,
    { ...secrets.project, resources: dated, lookups },
    false,
    keptPlaces(edits),
  );
  const project = { ...secrets.project, resources: dated, lookups, stacks };
  const merge = new FileMerge(edits, files, { isHeld, sideFor: sidesIn(edits, update) });
  return { update, reconciled, secrets, changed, project, merge, paths };
}

/** Gives a draft its report and its manifest. `synthesis` is of the merged code, if that was run. */
export function finishUpdate(draft: Draft, synthesis: Synthesis | undefined, withheld: readonly Held[]): PlannedUpdate {
  const { update, secrets, changed, merge } = draft;
  const { folder } = merge.edits;
  const sideFor = sidesIn(merge.edits, update);
  const owed = owedValues(
    { resources: draft.project.resources, changed },
    update.resources,
    synthesized(draft, synthesis),
  );
  const { settled, unwritten, held } = settleConflicts(merge.conflicts, draft.project.resources, owed, {
    fileOf: fileFinder(folder),
    isKept: (path) => sideFor(path) === "mine",
  });
  const heldBack = byFile([...held, ...withheld, ...differingSecrets(secrets.differing)]).map((one) => ({
    ...one,
    changes: one.changes.map(secrets.mask),
  }));
  const project: Project = {
    ...draft.project,
    resources: draft.project.resources.map((one) =>
      owed.has(one) ? { ...one, unwritten: unwritten.get(keyOf(one)) } : one,
    ),
    heldBack: heldBack.map(({ path, changes }) => ({ path, changes })),
  };
  const earlierReport = (): Map<string, string> => reportOf(folder.project, storedPaths(merge.edits));
  const report = mergeReport(folder, reportOf(project, draft.paths), earlierReport, sideFor);

  const bases = new Map(merge.bases);
  const standing = new Set(merge.conflicts.filter((one) => !settled.includes(one)).map(({ path }) => path));
  for (const { path } of settled) if (!standing.has(path)) bases.set(path, merge.generated.get(path) ?? "");
  const summary = secrets.summary(merge);
  // A base that lags behind may hold a value that has become a secret. So may one that a format 1 project had.
  if (summary.moved.length > 0 || (summary.hidden > 0 && folder.bases.size === 0)) {
    for (const [path, base] of bases) {
      const next = merge.generated.get(path) ?? "";
      if (base !== next && /^(?!aws\/|lib\/).*\.ts$|^files\//.test(path))
        bases.set(path, withoutOldValues(path, base, next));
    }
  }
  const changes = new Map(merge.changes);
  // The lines that protect the secrets are being added to the file as it is, so its merge waits for the next run.
  if (summary.addedToGitignore.length > 0 && changes.delete(ignoreFile))
    bases.set(ignoreFile, merge.edits.bases.get(ignoreFile) ?? "");
  const hashes = new Map([...[...bases].map(([path, base]) => [path, hashText(base)] as const), ...report.hashes]);
  const manifest = manifestText({ project, hashes, bases: new Map([...bases, ...report.bases]) });

  const merged = sortedBy(
    [...[...changes].map(([path, text]) => ({ path, text })), ...report.writes],
    ({ path }) => path,
  );
  // The secrets go after .gitignore, and the manifest last.
  const writes = [
    ...(update.writes ?? []),
    ...merged.map(({ path, text }) => ({ path, text: text && folder.inOwnForm(path, text) })),
    ...secrets.writes,
    ...(hashText(manifest) === folder.hashOf(manifestFile) ? [] : [{ path: manifestFile, text: manifest }]),
  ];
  const plan = { project, writes, changed, heldBack: [...heldBack, ...report.held], secrets: summary };
  const diffs = { values: secrets.values, changes: update.showsDiff ? changes : undefined };
  return { project, writes, result: importResult(folder, draft.reconciled, plan, diffs) };
}

function reportOf(project: Project, paths: Code["paths"]): Map<string, string> {
  const coverage = coverageOf(project.selections, project.catalog);
  return renderReport(project, topologies(project.resources), coverage, (one) => paths?.get(keyOf(one)) ?? one.file);
}

/** The merged code's arguments. Where the merge changes no code, the run's first look at the project has them. */
function synthesized({ update: { standing }, merge, project }: Draft, synthesis: Synthesis | undefined): Synthesized {
  const changedStacks = new Set(
    [...merge.changes.keys()].filter((path) => /^(?!aws\/).*\.ts$|^files\//.test(path)).map(stackOfPath),
  );
  let exposed: Map<string, Placed> | undefined;
  return {
    argumentsOf(resource) {
      const stack = synthesis?.get(resource.stack);
      const address = fullAddress(resource);
      if (stack) return stack.resources.get(stack.moved.get(address) ?? address);
      return changedStacks.has(undefined) || changedStacks.has(resource.stack)
        ? undefined
        : standing?.synthesized(resource);
    },
    attribute(stack, address, name) {
      exposed ??= new Map(project.resources.map((one) => [`${one.stack} ${fullAddress(one)}`, one]));
      return exposed.get(`${stack} ${address}`)?.exposes[name] ?? standing?.attribute(stack, address, name);
    },
  };
}

/** The project's code, from path to text. With `asStored`, each flat module takes and returns what the manifest says. */
export function code(states: FileStates, project: Project, asStored = false, keptOf?: KeptPlacesOf): Code {
  if (project.settings.style !== "flat") return { ...renderFolded(project, keptOf), stacks: [...project.stacks] };
  const texts = new Map<string, string>();
  const stacks: Stack[] = [];
  const byStack = groupBy(project.resources, ({ stack }) => stack);
  const context = linkContext(project);
  // One stack at a time, so that a large account's linked copies are not all held at once.
  function* linked(): Generator<LinkedStack> {
    for (const stack of project.stacks) {
      const stateOf = (file: string): FileState => states(stackPath(stack.name, file));
      const { resources: untagged, ...defaults } = withDefaultTags(stack, byStack.get(stack.name) ?? []);
      const modules = link(untagged, stack, context, stateOf, asStored).map((module) => ({
        ...module,
        resources: module.resources.map((resource) => extractLongText(resource, texts)),
      }));
      stacks.push({ ...stack, modules: modules.map(({ resources, lookups, uses, ...module }) => module) });
      yield { ...stack, modules, defaults };
    }
  }
  const files = renderCode(project, linked());
  return { files: new Map([...files, ...texts]), stacks };
}
