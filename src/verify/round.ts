import { generatorIndex } from "../../generators/index.generated";
import { tagFilter } from "../model/ignored-tags";
import { ledgerEntry } from "../model/ledger";
import { stackPath, type Placed } from "../model/project";
import { keyOf } from "../model/resource";
import { Folder } from "../project/folder/folder";
import { isHeldByEdit } from "../project/reconcile";
import { updateProject } from "../project/write";
import { masker } from "../shape/secrets/masker";
import type { ExaminedStack } from "./examine";
import { fixFor, type Fix } from "./fixes";

/** One round of fixes: at most one for each resource that is still to be imported and whose file the user has not edited. */
export function nextFixes(folder: Folder, stacks: readonly ExaminedStack[]): Fix[] {
  const { project, stateOf } = folder;
  const isIgnoredTag = tagFilter(project.settings);
  const mask = masker(folder.secrets().values());
  const current = new Map(project.resources.map((resource) => [keyOf(resource), resource]));
  return stacks
    .flatMap(({ addresses }) => addresses)
    .flatMap((examined): Fix | [] => {
      const resource = examined.isPending && examined.resource && current.get(keyOf(examined.resource));
      if (!resource || stateOf(stackPath(resource.stack, resource.file)) !== "pristine") return [];
      const fix = fixFor(resource, examined, isIgnoredTag, mask);
      const isHeld =
        fix?.verdict && isHeldByEdit(resource, project, (file) => stateOf(stackPath(resource.stack, file)));
      return fix && !isHeld ? fix : [];
    });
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
