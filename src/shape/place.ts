import { firstFree, sortedBy } from "../model/collections";
import { stackFile, stackPath, type FileState, type FileStates, type Placed, type Stack } from "../model/project";
import { keyOf, type Resource } from "../model/resource";
import type { Standing } from "../model/standing";
import { assignFiles } from "./assign-files";
import { commonTagKeys } from "./default-tags";
import { Grouping } from "./grouping";
import { needsAmong } from "./link/stack";
import { namePrefixOf } from "./name-prefix";
import { nameApart } from "./names/name-apart";
import { nameResources } from "./names/name-resources";
import { partition } from "./stacks/partition";
import { noWishes, withConfiguredName, type Wishes } from "./wishes";

/** Gives each new resource a stack, a name, a file and an import file, and returns the stacks as they then stand. */
export function place(
  added: readonly Resource[],
  existing: readonly Placed[],
  stored: readonly Stack[],
  states: FileStates,
  standing?: Standing,
  wishes: Wishes = noWishes,
): { placed: Placed[]; stacks: Stack[] } {
  const inOrder = sortedBy(added, keyOf).map((resource) => withConfiguredName(resource, wishes.settings));
  const grouping = new Grouping([...existing, ...inOrder]);
  const isForeign = (name: string): boolean => states(stackPath(name, stackFile)) === "foreign";
  const contents = partition(inOrder, { existing, stored, grouping, wishes, isForeign });
  const inUse = (name: string): readonly string[] => standing?.addressesIn(name) ?? [];
  const names = (standing?.isInApp ? nameApart : nameResources)(contents, inUse);
  const stacks = new Map(stored.map((stack) => [stack.name, stack]));

  const placed = contents.flatMap(({ stack, added: members, existing: present }) => {
    if (members.length === 0) return [];
    const { name } = stack;
    const stateOf = (file: string): FileState => states(stackPath(name, file));
    const { modules, files } = assignFiles(members, present, stack.modules, {
      grouping,
      stateOf,
      targets: needsAmong([...present, ...members], (one) => names.get(one)?.address),
      variables: new Set([...present, ...members].flatMap((one) => names.get(one)?.variable ?? [])),
    });
    const defaultTags = stacks.has(name) || standing?.isInApp ? stack.defaultTags : commonTagKeys(members);
    stacks.set(name, { ...stack, modules, defaultTags });
    const importFile = openImportFile(stateOf);
    return members.map((resource): Placed => {
      const { address = "", variable = "" } = names.get(resource) ?? {};
      const isNamedByPrefix = namePrefixOf(resource) ? true : undefined;
      return {
        ...resource,
        stack: name,
        file: files.get(resource) ?? "",
        address,
        variable,
        isNamedByPrefix,
        importFile,
      };
    });
  });
  return { placed, stacks: sortedBy(stacks.values(), ({ name }) => name) };
}

/** The first import file that is not the user's own. With `isUnedited`, it is not one that they have edited either. */
export function openImportFile(stateOf: (file: string) => FileState, isUnedited = false): string {
  const isOpen = (state: FileState): boolean => state !== "foreign" && !(isUnedited && state === "edited");
  return `${firstFree("imports", "-", (name) => isOpen(stateOf(`${name}.ts`)))}.ts`;
}

/** Users delete an import file once they have applied it. If the whole stack is gone, it is written again instead. */
export function isApplied(importFile: string | undefined, stateOf: (file: string) => FileState): boolean {
  return importFile === undefined || (stateOf(importFile) === "deleted" && stateOf(stackFile) !== "deleted");
}
