import { sortedBy } from "../model/collections";
import { fullAddress, secretsFile, stackOfPath, stackPath, type HeldBack, type Placed } from "../model/project";
import { keyOf } from "../model/resource";
import { describeDifference, type Change } from "../shape/differences";
import { ignoredBy, isIgnored, type Owed } from "./lagging";
import type { Fault } from "./merge/check-text";
import { conflictFinder, type Conflict } from "./merge/conflict";
import type { FileMerge } from "./merge/merge-files";
import type { Reconciled } from "./reconcile";

/** A change that was not written. */
export interface Held extends HeldBack {
  /** The file as it would be with the change. `null` if it would be deleted. */
  readonly wanted?: string | null;
}

interface Settlement {
  readonly conflicts: readonly Conflict[];
  /** The conflicts that need no change, because the user's code gives the values that AWS has. */
  readonly settled: readonly Conflict[];
  /** By each resource's key, the arguments whose values the code lacks. */
  readonly unwritten: ReadonlyMap<string, string[]>;
  readonly held: readonly Held[];
}

/** Works out which of AWS's values the merged code lacks, and which conflicts stand. */
export function settleConflicts(
  all: readonly Conflict[],
  resources: readonly Placed[],
  owed: ReadonlyMap<Placed, readonly Owed[]>,
  { fileOf, isKept }: { fileOf: (resource: Placed) => string; isKept: (path: string) => boolean },
): Settlement {
  const conflictsOf = conflictFinder(all, resources);
  const [satisfied, unsatisfied] = [new Set<Conflict>(), new Set<Conflict>()];
  const unwritten = new Map<string, string[]>();
  const held: Held[] = [];
  for (const [resource, values] of owed) {
    const conflicts = conflictsOf(resource);
    const isExpected = ({ path }: Owed): boolean => isIgnored(path, ignoredBy(resource));
    const lacking = values.filter(({ code }) => (conflicts.length > 0 ? code !== "has" : code === "lacks"));
    for (const conflict of conflicts) (lacking.length > 0 ? unsatisfied : satisfied).add(conflict);
    const path = conflicts[0]?.location ?? fileOf(resource);
    const listed = conflicts.length > 0 ? lacking : lacking.filter((one) => !isExpected(one) && !isKept(path));
    if (listed.length === 0) continue;
    unwritten.set(
      keyOf(resource),
      listed.map(({ path }) => path),
    );
    held.push({ path, changes: listed.map((one) => `${fullAddress(resource)}: ${describeDifference(one)}`) });
  }
  const settled = all.filter((one) => one.isOfArguments && satisfied.has(one) && !unsatisfied.has(one));
  const conflicts = all.filter((conflict) => !settled.includes(conflict));
  const explained = new Set(held.map(({ path }) => path));
  for (const { location: path, wanted = null } of conflicts)
    held.push({ path, wanted, changes: explained.has(path) ? [] : [wanted === null ? unneeded : conflicting] });
  return { conflicts, settled, unwritten, held };
}

export const conflicting = "a change conflicts with your edit";
const unneeded = "it is no longer generated, and would be deleted";

interface Attempt {
  readonly reconciled: Reconciled;
  readonly changed: readonly Change[];
  readonly merge: FileMerge;
}

/** What the first attempt at a merge would have written, and the last one does not. */
export function withheld(first: Attempt, last: Attempt, faults: readonly Fault[]): Held[] {
  const wanted = new Map(first.merge.changes);
  for (const conflict of first.merge.conflicts) wanted.set(conflict.location, conflict.wanted);
  const files = [...wanted].filter(([path, text]) => text !== last.merge.textAt(path));
  const fileIn = (stack: string | undefined): string =>
    first.merge.conflicts.find(({ path }) => [undefined, stack].includes(stackOfPath(path)))?.location ??
    files.find(([path]) => stackOfPath(path) === stack)?.[0] ??
    files[0]?.[0] ??
    stackPath(stack ?? "", "");
  const missing = (side: "added" | "removed"): Held[] => {
    const done = new Set(last.reconciled[side].map(keyOf));
    return first.reconciled[side]
      .filter((resource) => !done.has(keyOf(resource)))
      .map((resource) => ({ path: fileIn(resource.stack), changes: [`${fullAddress(resource)} would be ${side}`] }));
  };
  const made = new Set(last.changed.map(({ resource }) => keyOf(resource)));
  const unmade = first.changed.filter(({ resource }) => !made.has(keyOf(resource)));
  return [
    ...unmade.map(({ resource, differences }) => ({
      path: fileIn(resource.stack),
      changes: differences.map((difference) => `${fullAddress(resource)}: ${describeDifference(difference)}`),
    })),
    ...missing("added"),
    ...missing("removed"),
    ...faults.map(({ stack, reason }) => ({ path: fileIn(stack), changes: [`not merged, since ${reason}`] })),
    ...files.map(([path, text = null]) => ({ path, wanted: text, changes: [] })),
  ];
}

export function differingSecrets(names: readonly string[]): Held[] {
  const changes = names.map((name) => `${name} differs in AWS; delete the entry and import again to take that value`);
  return names.length > 0 ? [{ path: secretsFile, changes }] : [];
}

/** One entry for each file. */
export function byFile(held: readonly Held[]): Held[] {
  const files = new Map<string, { changes: Set<string>; wanted?: string | null }>();
  for (const { path, changes, wanted } of held) {
    const file = files.get(path) ?? { changes: new Set() };
    for (const change of changes) file.changes.add(change);
    files.set(path, wanted === undefined ? file : { ...file, wanted });
  }
  return sortedBy(files, ([path]) => path).map(([path, { changes, wanted }]) => ({
    path,
    changes: changes.size > 0 ? [...changes] : ["it changes only together with the other files"],
    wanted,
  }));
}
