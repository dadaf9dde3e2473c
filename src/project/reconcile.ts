import { groupBy, sortedBy } from "../model/collections";
import type { Forgotten } from "../model/forgotten";
import { entryKey, taggedResource, type LedgerEntry } from "../model/ledger";
import {
  fullAddress,
  stackPath,
  type Account,
  type FileState,
  type FileStates,
  type Placed,
  type Project,
  type Retired,
} from "../model/project";
import { keyOf, listingOf, type Resource } from "../model/resource";
import type { Selection } from "../model/selection";
import type { Standing } from "../model/standing";
import { rename } from "../shape/names/rename";
import { isApplied, openImportFile, place } from "../shape/place";
import type { Survey } from "../survey/survey";
import { typesDropped } from "./coverage";
import type { Write } from "./folder/transaction";
import { stillForgotten, withForgottenEntries } from "./forget/forgotten";
import { holderFinder } from "./holders";
import type { Sides } from "./merge/sides";
import { mergeSelections } from "./selections";

/** What a run brings to a project. A part that is left out changes nothing. */
export interface Update
  extends
    Sides,
    Partial<
      Pick<
        Project,
        "accounts" | "selections" | "settings" | "corrections" | "managed" | "migrated" | "handovers" | "app"
      >
    >,
    Pick<Survey, "resources" | "ledger">,
    Partial<Pick<Survey, "seen" | "findables" | "listings" | "isGone">> {
  /** Replaces the stored selections, to which `selections` is then added. */
  readonly storedSelections?: readonly Selection[];
  /** Replaces what the project has forgotten. */
  readonly forgotten?: readonly Forgotten[];
  /** Marks earlier ledger entries to drop, in addition to those of `listings`. */
  readonly isOutdated?: (entry: LedgerEntry) => boolean;
  /** Which resources are to leave the code. */
  readonly remove?: (resource: Placed) => boolean | undefined;
  /** What the code and the states show. Without it, the manifest is believed. */
  readonly standing?: Standing;
  /** When AWS was read for a resource. */
  readonly readAt?: (resource: Resource) => string | undefined;
  /** Give each changed file's diff in the result. */
  readonly showsDiff?: boolean;
  /** More files to write with the project's. */
  readonly writes?: readonly Write[];
}

export interface Reconciled {
  readonly project: Project;
  readonly added: readonly Placed[];
  readonly removed: readonly Placed[];
}

/**
 * Merges what a run read into a project. A resource that the run did not see stays as it was, because Terraform
 * destroys what leaves the code.
 */
export function reconcile(previous: Project, update: Update, states: FileStates): Reconciled {
  const settings = { ...previous.settings, ...update.settings };
  const inStack =
    (stack: string) =>
    (file: string): FileState =>
      states(stackPath(stack, file));
  const { standing } = update;
  // Deleting an import file means that it was applied, unless the state shows otherwise.
  const settled = <Entry extends { importFile?: string }>(entry: Entry, stack: string, isPending: boolean): Entry => {
    // If the user took the block out of a file, a merge would respect that, so it goes in another.
    if (isPending) return { ...entry, importFile: openImportFile(inStack(stack), true) };
    return isApplied(entry.importFile, inStack(stack)) ? { ...entry, importFile: undefined } : entry;
  };
  const isRemembered = (stack: string, one: Retired): boolean =>
    isApplied(one.importFile, inStack(stack)) && standing?.stateHolds(stack, fullAddress(one)) === true;

  const removed = new Set(previous.resources.filter((resource) => update.remove?.(resource)));
  const staying = previous.resources
    .filter((resource) => !removed.has(resource))
    .map((one) => settled(one, one.stack, standing?.wouldCreate(one) ?? false));
  const stored = previous.stacks.map((stack) => {
    const importFile = openImportFile(inStack(stack.name));
    const retiring = [...removed]
      .filter((one) => one.stack === stack.name)
      .flatMap(({ type, address, movedFrom = [] }) =>
        [...movedFrom, address].map((one) => ({ type, address: one, importFile })),
      );
    return {
      ...stack,
      retired: [...stack.retired.map((one) => settled(one, stack.name, isRemembered(stack.name, one))), ...retiring],
    };
  });

  const holderOf = holderFinder(staying);
  const readFor = groupBy(update.resources, holderOf);
  const refreshed = staying.map((old) => {
    const live = readFor.get(old)?.at(-1);
    const { stack, file, address, variable, movedFrom, isNamedByPrefix, importFile, knownAt } = old;
    return live ? { ...live, stack, file, address, variable, movedFrom, isNamedByPrefix, importFile, knownAt } : old;
  });

  const fresh = new Map(readFor.get(undefined)?.map((resource) => [keyOf(resource), resource]));
  const selections = mergeSelections(update.storedSelections ?? previous.selections, update.selections ?? []);
  const wishes = { settings, selections };
  // Only names that this run gives can rename. Earlier releases stored some that they then ignored.
  const names = settings.names === previous.settings.names ? undefined : settings.names;
  const kept = rename({ resources: refreshed, stacks: stored }, names, standing);
  const { placed: added, stacks } = place([...fresh.values()], kept.resources, kept.stacks, states, standing, wishes);
  const resources = sortedBy([...kept.resources, ...added], keyOf);
  const wasGone = new Set(previous.gone);
  // No later import could clear an entry of a type that is no longer looked for.
  const dropped = typesDropped(previous.selections, selections);
  const earlier = previous.ledger.filter(({ type }) => !dropped.has(type));
  const forgotten = stillForgotten(update.forgotten ?? previous.forgotten ?? [], resources);
  const project: Project = {
    ...previous,
    settings,
    selections,
    accounts: mergeAccounts(previous.accounts, update.accounts ?? []),
    stacks,
    resources,
    ledger: withForgottenEntries(mergeLedger(earlier, update, resources), forgotten),
    forgotten,
    app: update.app ?? previous.app,
    corrections: update.corrections ?? previous.corrections,
    managed: update.managed ?? previous.managed,
    handovers: update.handovers ?? previous.handovers,
    migrated: update.migrated ?? previous.migrated,
    gone: resources.filter((resource) => update.isGone?.(resource) ?? wasGone.has(keyOf(resource))).map(keyOf),
  };
  return { project, added, removed: [...removed] };
}

/** Keeps an account's stored profile or role when a run gives none, as a run from a snapshot does. */
function mergeAccounts(previous: readonly Account[], seen: readonly Account[]): Account[] {
  const accounts = new Map(previous.map((account) => [account.id, account]));
  for (const account of seen)
    if (account.profile || account.roleArn || !accounts.has(account.id)) accounts.set(account.id, account);
  return sortedBy(accounts.values(), ({ id }) => id);
}

function mergeLedger(previous: readonly LedgerEntry[], update: Update, resources: readonly Placed[]): LedgerEntry[] {
  const imported = new Set(resources.map(keyOf));
  const arns = new Set(resources.map(({ exposes }) => exposes.arn));
  const read = new Set(update.resources.map(keyOf));
  const isImport = update.accounts !== undefined;
  const standing = previous
    .filter(({ lapses }) => !(lapses && isImport))
    .filter(
      (entry) => !update.listings?.has(listingOf(entry)) && !update.isOutdated?.(entry) && !read.has(entryKey(entry)),
    );
  const entries = new Map([...standing, ...update.ledger].map((entry) => [entryKey(entry), entry]));
  // Drop the entries of imported objects, except failures: the user should know that one could not be read again.
  const relevant = [...entries].filter(
    ([key, { status, type, id }]) =>
      status === "failed" || !(type === taggedResource ? arns.has(id) : imported.has(key)),
  );
  return sortedBy(relevant, ([key]) => key).map(([, entry]) => entry);
}
