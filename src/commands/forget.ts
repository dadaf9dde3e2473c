import { UsageError } from "../model/errors";
import type { Forgotten } from "../model/forgotten";
import type { LedgerEntry } from "../model/ledger";
import { fullAddress, type Project } from "../model/project";
import { keyOf } from "../model/resource";
import { Folder, withFolder } from "../project/folder/folder";
import { commit } from "../project/folder/transaction";
import { choose, matching, type Choice } from "../project/forget/choose";
import type { Update } from "../project/reconcile";
import type { ImportResult, ResourceSummary } from "../project/result";
import { planUpdate } from "../project/update";
import { selectionOf } from "./options";

export interface ForgetOptions extends Choice {
  readonly directory: string;
  /** Choose among what was forgotten instead, and let the next import take that again. */
  readonly undo?: boolean;
  readonly dryRun?: boolean;
}

export interface ForgetResult extends Pick<ImportResult, "directory" | "files" | "heldBack" | "hasFindings"> {
  readonly forgotten: readonly ResourceSummary[];
  /** Chosen, but still in the project, because the user's own code needs them. `heldBack` says where. */
  readonly kept: readonly ResourceSummary[];
  /** With `undo`, what the next import may take again. */
  readonly released: readonly ResourceSummary[];
}

/** Takes resources out of a project and keeps them out of later imports. It destroys nothing, and calls no AWS API. */
export async function forgetResources(options: ForgetOptions): Promise<ForgetResult> {
  const { directory, undo, dryRun, addresses, resources, excludes } = options;
  // The chooser checks the names of types, since a project may hold types that no scan lists.
  const { regions, ids, vpcs, tags, excludeTags, filters } = options;
  const choice: Choice = {
    ...selectionOf({ regions, ids, vpcs, tags, excludeTags, filters }),
    resources: resources?.length ? resources : undefined,
    excludes,
    addresses,
  };
  const run = async (folder: Folder): Promise<ForgetResult> => {
    const { chosen, update } = (undo ? undoing : forgetting)(folder.project, choice);
    const { project, writes, result } = await planUpdate(folder, { ...update, showsDiff: dryRun });
    if (!dryRun) commit(folder.directory, writes);
    const held = new Set(project.resources.map(keyOf));
    const kept = chosen.filter((one) => held.has(keyOf(one))).map(summaryOf);
    const changed = chosen.filter((one) => !held.has(keyOf(one))).map(summaryOf);
    return {
      directory: folder.directory,
      forgotten: undo ? [] : changed,
      kept,
      released: undo ? changed : [],
      heldBack: result.heldBack,
      files: result.files,
      hasFindings: kept.length + result.heldBack.length > 0,
    };
  };
  const folder = Folder.existing(directory);
  return dryRun ? run(folder) : withFolder(directory, run);
}

interface Chosen {
  readonly chosen: readonly Forgotten[];
  readonly update: Update;
}

function forgetting({ resources, forgotten = [] }: Project, choice: Choice): Chosen {
  const chosen = choose(resources, choice, () => matching(resources, choice), "in this project");
  const keys = new Set(chosen.map(keyOf));
  const update: Update = {
    resources: [],
    ledger: [],
    remove: (resource) => keys.has(keyOf(resource)),
    forgotten: [...forgotten, ...chosen],
  };
  return { chosen, update };
}

function undoing({ forgotten = [] }: Project, choice: Choice): Chosen {
  if (choice.vpcs ?? choice.tags ?? choice.excludeTags ?? choice.filters) {
    throw new UsageError(
      "The project keeps no tags or arguments of what it forgot. Give --undo addresses, ids or types.",
    );
  }
  const chosen = choose(forgotten, choice, () => forgotten, "among what this project has forgotten");
  const released = new Set(chosen);
  const byKey = new Map<string | undefined, Forgotten>(forgotten.map((one) => [keyOf(one), one]));
  for (const child of chosen) {
    const parent = byKey.get(child.parent);
    if (!parent || released.has(parent)) continue;
    throw new UsageError(`${fullAddress(child)} belongs to ${fullAddress(parent)}, which is forgotten too. Name that.`);
  }
  const update: Update = {
    resources: [],
    ledger: [],
    forgotten: forgotten.filter((one) => !released.has(one)),
    isOutdated: ({ code }: LedgerEntry) => code === "forgotten",
  };
  return { chosen, update };
}

function summaryOf(one: Forgotten): ResourceSummary {
  return { stack: one.stack, address: fullAddress(one), type: one.type, id: one.importId };
}
