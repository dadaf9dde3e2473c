import { generatorIndex } from "../../generators/index.generated";
import { tagFilter } from "../model/ignored-tags";
import { ledgerEntry } from "../model/ledger";
import { type Placed } from "../model/project";
import { keyOf } from "../model/resource";
import type { Folder } from "../project/folder/folder";
import { commit } from "../project/folder/transaction";
import type { Update } from "../project/reconcile";
import { planUpdate } from "../project/update";
import { masker } from "../shape/secrets/masker";
import { disputeFor } from "./disputes";
import { isEdited } from "./edited";
import { fixFor, type Fix } from "./fixes";
import type { PlannedStack } from "./plans";

/** One round of fixes: at most one for each resource that is still to be imported and whose code the user has not changed. */
export function nextFixes(folder: Folder, stacks: readonly PlannedStack[]): Fix[] {
  const { project } = folder;
  const isIgnoredTag = tagFilter(project.settings);
  const mask = masker(folder.secrets().values());
  const current = new Map(project.resources.map((resource) => [keyOf(resource), resource]));
  const open = stacks.flatMap(({ addresses, resources }) =>
    addresses.flatMap((examined) => {
      const resource = examined.isPending && examined.resource && current.get(keyOf(examined.resource));
      const synthesized = resources.get(examined.address);
      return resource && !isEdited(resource, folder) ? { resource, examined, synthesized } : [];
    }),
  );
  const fixes = open.flatMap(({ resource, examined }) => fixFor(resource, examined, isIgnoredTag, mask) ?? []);
  // A difference may follow from another resource's fault, so none is ignored while anything else can be mended.
  if (fixes.length > 0) return fixes;
  return open.flatMap(({ resource, examined, synthesized }) => disputeFor(resource, examined, synthesized) ?? []);
}

/** Stores the corrections and merges them into the code. Gives the fixes that were made. */
export async function writeFixes(folder: Folder, fixes: readonly Fix[]): Promise<readonly Fix[]> {
  const { project, writes } = await planUpdate(folder, await updateFor(folder, fixes));
  const kept = new Set(project.resources.map(keyOf));
  // A resource that the user's own code uses cannot leave.
  const possible = fixes.filter(({ resource, verdict }) => !(verdict && kept.has(keyOf(resource))));
  if (possible.length < fixes.length) return possible.length > 0 ? writeFixes(folder, possible) : [];
  commit(folder.directory, writes);
  return fixes;
}

async function updateFor(folder: Folder, fixes: readonly Fix[]): Promise<Update> {
  const leaving = new Set(fixes.flatMap(({ resource, verdict }) => (verdict ? keyOf(resource) : [])));
  const corrections = [...folder.project.corrections, ...fixes.flatMap((fix) => fix.corrections)];
  return {
    resources: await Promise.all(fixes.flatMap(({ resource, verdict }) => (verdict ? [] : withReadable(resource)))),
    ledger: fixes.flatMap(({ resource, verdict }) => (verdict ? ledgerEntry(resource, verdict) : [])),
    remove: (resource) => leaving.has(keyOf(resource)),
    corrections: [...new Map(corrections.map((correction) => [JSON.stringify(correction), correction])).values()],
  };
}

/** The manifest does not store which sensitive arguments hold plain text, and a rewrite would hide their values. */
async function withReadable(resource: Placed): Promise<Placed> {
  const entry = resource.providerRead ? undefined : generatorIndex.find(({ type }) => type === resource.type);
  return { ...resource, readable: (await entry?.load())?.readable };
}
