import { generatorIndex } from "../../generators/index.generated";
import { tagFilter } from "../model/ignored-tags";
import { ledgerEntry } from "../model/ledger";
import { stackPath, type FileState, type Placed } from "../model/project";
import { keyOf } from "../model/resource";
import { Folder } from "../project/folder/folder";
import { isHeldByEdit } from "../project/reconcile";
import { updateProject } from "../project/write";
import { masker } from "../shape/secrets/masker";
import { disputeFor } from "./disputes";
import { fixFor, type Fix } from "./fixes";
import type { PlannedStack } from "./plans";

/** One round of fixes: at most one for each resource that is still to be imported and whose file the user has not edited. */
export function nextFixes(folder: Folder, stacks: readonly PlannedStack[]): Fix[] {
  const { project } = folder;
  const isIgnoredTag = tagFilter(project.settings);
  const mask = masker(folder.secrets().values());
  const current = new Map(project.resources.map((resource) => [keyOf(resource), resource]));
  const open = stacks.flatMap(({ addresses, resources }) =>
    addresses.flatMap((examined) => {
      const resource = examined.isPending && examined.resource && current.get(keyOf(examined.resource));
      const synthesized = resources.get(examined.address);
      return resource && !isInEditedFile(resource, folder, false) ? { resource, examined, synthesized } : [];
    }),
  );
  const fixes = open.flatMap(({ resource, examined }): Fix | [] => {
    const fix = fixFor(resource, examined, isIgnoredTag, mask);
    return fix && !(fix.verdict && isInEditedFile(resource, folder, true)) ? fix : [];
  });
  // A difference may follow from another resource's fault, so none is ignored while anything else can be mended.
  if (fixes.length > 0) return fixes;
  return open.flatMap(({ resource, examined, synthesized }) => disputeFor(resource, examined, synthesized) ?? []);
}

/** Whether mending a resource or, with `isLeaving`, removing it would change a file that the user has edited. */
export function isInEditedFile(resource: Placed, { project, stateOf }: Folder, isLeaving: boolean): boolean {
  const inStack = (file: string): FileState => stateOf(stackPath(resource.stack, file));
  return inStack(resource.file) !== "pristine" || (isLeaving && isHeldByEdit(resource, project, inStack));
}

/** Stores the corrections, rewrites the code, and gives the folder as it then is. */
export async function writeFixes(folder: Folder, fixes: readonly Fix[]): Promise<Folder> {
  const leaving = new Set(fixes.flatMap(({ resource, verdict }) => (verdict ? keyOf(resource) : [])));
  const corrections = [...folder.project.corrections, ...fixes.flatMap((fix) => fix.corrections)];
  updateProject(folder, {
    resources: await Promise.all(fixes.flatMap(({ resource, verdict }) => (verdict ? [] : withReadable(resource)))),
    ledger: fixes.flatMap(({ resource, verdict }) => (verdict ? ledgerEntry(resource, verdict) : [])),
    remove: (resource) => leaving.has(keyOf(resource)),
    corrections: [...new Map(corrections.map((correction) => [JSON.stringify(correction), correction])).values()],
  });
  return new Folder(folder.directory);
}

/** The manifest does not store which sensitive arguments hold plain text, and a rewrite would hide their values. */
async function withReadable(resource: Placed): Promise<Placed> {
  const entry = resource.providerRead ? undefined : generatorIndex.find(({ type }) => type === resource.type);
  return { ...resource, readable: (await entry?.load())?.readable };
}
