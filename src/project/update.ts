import { isDeepStrictEqual } from "node:util";
import type { Listener } from "../model/events";
import { fullAddress, stackOfPath } from "../model/project";
import { appRunner } from "./app/run-app";
import type { Folder } from "./folder/folder";
import { commit } from "./folder/transaction";
import { withheld } from "./held-back";
import { canSynthesize } from "./inspect/inspect";
import { Trial } from "./merge/check-synthesis";
import { doubtsIn, faultsInText, type Fault } from "./merge/check-text";
import { Limits } from "./merge/limits";
import type { FileMerge } from "./merge/merge-files";
import { projectRunner, type Synthesis } from "./merge/runner";
import { hasSyntax } from "./merge/syntax";
import type { Update } from "./reconcile";
import type { ImportResult } from "./result";
import { secretsWrite } from "./secrets/file";
import { draftUpdate, editsOf, finishUpdate, type Draft, type PlannedUpdate } from "./write";

/**
 * Merges what a source found into a folder's project, and works out the files that this changes. A merge with the
 * user's edits is checked first. If it is faulty, less is merged, and the result says what was left out.
 */
export async function planUpdate(folder: Folder, update: Update, listener?: Listener): Promise<PlannedUpdate> {
  const [edits, limits] = [editsOf(folder), new Limits()];
  const first = draftUpdate(edits, update, limits.isHeld);
  const trial = trialFor(first);
  const faults: Fault[] = [];
  for (let draft = first; ; draft = draftUpdate(edits, limits.applyTo(update), limits.isHeld)) {
    const checked = limits.holdsAll ? { faults: [] } : await check(draft, trial, listener);
    if (checked.faults.length === 0)
      return finishUpdate(draft, checked.synthesis, draft === first ? [] : withheld(first, draft, faults));
    if (draft === first) faults.push(...checked.faults.slice(0, maxReasons));
    const changed = first.changed.map(({ resource }) => resource);
    limits.narrow(checked.faults, { ...first.reconciled, changed }, first.merge);
  }
}

export async function updateProject(folder: Folder, update: Update, listener?: Listener): Promise<ImportResult> {
  const { writes, result } = await planUpdate(folder, update, listener);
  commit(folder.directory, writes);
  return result;
}

const maxReasons = 5;

async function check(
  { merge, reconciled, changed, project, secrets, update }: Draft,
  trial: Trial | undefined,
  listener: Listener | undefined,
): Promise<{ faults: Fault[]; synthesis?: Synthesis }> {
  const faults = faultsInText(merge);
  if (faults.length > 0) return { faults: [...faults, ...doubtsIn(merge)] };
  if (!changesCode({ merge, reconciled }) || isAsGenerated(merge)) return { faults };
  if (trial) listener?.({ kind: "progress", activity: "Checking the merged code" });
  const changes = changed.map(
    ({ resource, differences }) => [`${resource.stack} ${fullAddress(resource)}`, differences] as const,
  );
  const changesAt = new Map(changes);
  const mayChange = (stack: string, address: string, argument: string): boolean =>
    Boolean(update.takeNew?.length) ||
    Boolean(changesAt.get(`${stack} ${address}`)?.some(({ path }) => path.split(".")[0] === argument));
  const writes = [...[...merge.changes].map(([path, text]) => ({ path, text })), secretsWrite(secrets.values)];
  return (
    (await trial?.run(writes, { ...reconciled, stacks: project.stacks.map(({ name }) => name), mayChange })) ?? {
      faults: doubtsIn(merge),
    }
  );
}

function isCode(path: string): boolean {
  return hasSyntax(path) || path.startsWith("files/");
}

function changesCode({ merge, reconciled }: Pick<Draft, "merge" | "reconciled">): boolean {
  return reconciled.added.length + reconciled.removed.length > 0 || [...merge.changes.keys()].some(isCode);
}

/** Whether the merged code is what would be generated, but for comments and layout. Such code needs no trial. */
function isAsGenerated(merge: FileMerge): boolean {
  const { edits, generated, conflicts } = merge;
  if (conflicts.length === 0 && !edits.folder.hasEdits()) return true;
  const paths = [...generated.keys()].filter((path) => path.endsWith(".ts"));
  return (
    conflicts.length === 0 &&
    paths.every((path) => !edits.differs(path, merge.textAt(edits.locationOf(path)) ?? "", generated.get(path)))
  );
}

/** The project can be run if its packages and secrets are here, and the merge does not move it to other packages. */
function trialFor({ merge, reconciled, project, secrets }: Draft): Trial | undefined {
  const { folder } = merge.edits;
  const frameworkOf = ({ settings, catalog }: typeof project): unknown => [
    settings.target ?? "cdktf",
    catalog.providerVersion,
  ];
  if (folder.isNew || !isDeepStrictEqual(frameworkOf(project), frameworkOf(folder.project))) return undefined;
  if (!changesCode({ merge, reconciled }) || !canSynthesize(folder.directory, project, secrets.values))
    return undefined;
  // Classes and helpers serve every stack, but the compiler is what checks those.
  const paths = [...merge.changes.keys(), ...merge.conflicts.map(({ path }) => path)];
  const touched = new Set(paths.filter((path) => isCode(path) && !/^(aws|lib)\//.test(path)).map(stackOfPath));
  const stacks = folder.project.stacks.map(({ name }) => name);
  return new Trial(
    project.app ? appRunner(folder.directory, project, project.app) : projectRunner(folder.directory),
    [secretsWrite(secrets.values)],
    stacks,
    touched.has(undefined) ? undefined : touched,
  );
}
