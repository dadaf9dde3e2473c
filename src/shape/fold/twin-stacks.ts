import { fullAddress, type Placed } from "../../model/project";
import type { Body } from "./body";
import type { SharedConstructs } from "./shared-constructs";
import { foldTwins } from "./twins";

const minShared = 4;

/** Groups the stacks that have most of their addresses in common. A stack with no twin is a group of its own. */
export function twinStacks(stacks: ReadonlyMap<string, readonly Placed[]>): string[][] {
  const groups: { names: string[]; common: Set<string>; largest: number }[] = [];
  for (const [name, resources] of stacks) {
    const addresses = resources.map(fullAddress);
    const group = groups.find(({ common, largest }) => {
      const { length } = addresses.filter((address) => common.has(address));
      const isMost = length > Math.min(common.size, addresses.length) / 2 && length >= common.size / 3;
      return length >= minShared && isMost && length >= Math.max(largest, addresses.length) / 3;
    });
    if (!group) {
      groups.push({ names: [name], common: new Set(addresses), largest: addresses.length });
      continue;
    }
    group.names.push(name);
    group.common = new Set(addresses.filter((address) => group.common.has(address)));
    group.largest = Math.max(group.largest, addresses.length);
  }
  return groups.map(({ names }) => names);
}

/** Folds what the stacks, given by name, share into one construct. */
export function foldStacks(bodies: ReadonlyMap<string, Body>, className: string, constructs: SharedConstructs): void {
  if (bodies.size < 2) return;
  const twins = [...bodies].map(([name, body]) => {
    return { name, body, members: new Map(body.creations.map((creation) => [creation.key, creation])) };
  });
  foldTwins(twins, {
    key: `twins of ${twins[0]?.name}`,
    areStacks: true,
    constructs,
    className: () => className,
    isWorthIt: ({ length }, props) => length >= minShared && props <= 1.5 * length,
  });
}
