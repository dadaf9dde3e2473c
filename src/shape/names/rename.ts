import { groupBy } from "../../model/collections";
import { UsageError } from "../../model/errors";
import { addressesOf, fullAddress, type Placed, type Stack } from "../../model/project";
import type { Settings } from "../../model/selection";
import type { Standing } from "../../model/standing";
import { camelCase } from "../../model/words";
import { configuredFor } from "../wishes";
import { namerFor } from "./stack-naming";

interface Renaming {
  readonly resources: readonly Placed[];
  readonly stacks: readonly Stack[];
}

/** Gives resources the addresses that `names` asks for. Each remembers its old one, for a `moved` block. */
export function rename(project: Renaming, names: Settings["names"], standing?: Standing): Renaming {
  if (!names) return project;
  const byStack = groupBy(project.resources, ({ stack }) => stack);
  const renamed = new Map<Placed, Placed>();
  const stacks = project.stacks.map((stack) => {
    const members = byStack.get(stack.name) ?? [];
    const wishes = members.flatMap((resource) => {
      const address = configuredFor(resource, names);
      return address && address !== resource.address ? { resource, address } : [];
    });
    if (wishes.length === 0) return stack;

    const inUse = standing?.addressesIn(stack.name) ?? [];
    const taken = new Set([...members.flatMap(addressesOf), ...stack.retired.map(fullAddress), ...inUse]);
    const namer = namerFor(stack, members, inUse);
    const variables = new Map<string, string>();
    for (const { resource, address } of wishes) {
      const [from, to] = [fullAddress(resource), fullAddress({ ...resource, address })];
      // A new resource gets a number if the name that it asks for is taken. The same file must work on the next run.
      if (taken.has(to) && resource.address.replace(/_\d+$/, "") === address) continue;
      const refuse = (cause: string): never => {
        throw new UsageError(`"names" cannot rename ${from} in ${stack.name} to ${address}: ${cause}`);
      };
      if (taken.has(to))
        refuse("the stack has or once had that address, and a state may hold it. Choose another name.");
      if (standing && !standing.keepsAddress(resource))
        refuse("your code no longer declares it at that address. Rename it there, with a moved block.");
      const variable = namer.isFree(address) ? camelCase(address) : resource.variable;
      taken.add(to);
      namer.variables.add(variable);
      variables.set(resource.variable, variable);
      const movedFrom = [...(resource.movedFrom ?? []), resource.address];
      renamed.set(resource, { ...resource, address, variable, movedFrom });
    }
    const updated = (some: readonly string[]): string[] => some.map((one) => variables.get(one) ?? one);
    const modules = stack.modules.map((one) => ({ ...one, needs: updated(one.needs), gives: updated(one.gives) }));
    return { ...stack, modules };
  });
  return { resources: project.resources.map((one) => renamed.get(one) ?? one), stacks };
}
