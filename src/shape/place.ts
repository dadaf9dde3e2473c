import { firstFree, groupBy, sortedBy } from "../model/collections";
import {
  isUsers,
  stackFile,
  stackPath,
  type FileState,
  type FileStates,
  type Placed,
  type Stack,
} from "../model/project";
import { keyOf, type Resource } from "../model/resource";
import type { Standing } from "../model/standing";
import { assignFiles } from "./assign-files";
import { Grouping } from "./grouping";
import { needsAmong } from "./link/stack";
import { nameResources } from "./name";
import { partition } from "./partition";

/** Gives each new resource a stack, a name, a file and an import file, and returns the stacks as they then stand. */
export function place(
  added: readonly Resource[],
  existing: readonly Placed[],
  stored: readonly Stack[],
  states: FileStates,
  standing?: Standing,
): { placed: Placed[]; stacks: Stack[] } {
  const inOrder = sortedBy(added, keyOf);
  const grouping = new Grouping([...existing, ...inOrder]);
  const stackOf = partition(inOrder, existing, grouping);
  const existingByStack = groupBy(existing, ({ stack }) => stack);
  const stacks = new Map(stored.map((stack) => [stack.name, stack]));

  const placed = [...groupBy(inOrder, (resource) => stackOf.get(resource) ?? "")].flatMap(([name, members]) => {
    const { account = "", region = "" } = members[0] ?? {};
    const stack = stacks.get(name) ?? { name, account, region, modules: [], retired: [] };
    const present = existingByStack.get(name) ?? [];
    const stateOf = (file: string): FileState => states(stackPath(name, file));
    const names = nameResources(members, present, stack, standing?.addressesIn(name));
    const { modules, files } = assignFiles(members, present, stack.modules, {
      grouping,
      stateOf,
      targets: needsAmong([...present, ...members], (one) => names.get(one)?.address),
      variables: new Set([...names.values()].map(({ variable }) => variable)),
    });
    stacks.set(name, { ...stack, modules });
    const importFile = openImportFile(stateOf);
    return members.map((resource): Placed => {
      const { address = "", variable = "" } = names.get(resource) ?? {};
      return { ...resource, stack: name, file: files.get(resource) ?? "", address, variable, importFile };
    });
  });
  return { placed, stacks: sortedBy(stacks.values(), ({ name }) => name) };
}

/** The first import file that we may write, because the user has not made it their own. */
export function openImportFile(stateOf: (file: string) => FileState): string {
  return `${firstFree("imports", "-", (name) => !isUsers(stateOf(`${name}.ts`)))}.ts`;
}

/** Users delete an import file once they have applied it. If the whole stack is gone, it is written again instead. */
export function isApplied(importFile: string | undefined, stateOf: (file: string) => FileState): boolean {
  return importFile === undefined || (stateOf(importFile) === "deleted" && stateOf(stackFile) !== "deleted");
}
