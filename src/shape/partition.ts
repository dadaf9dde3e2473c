import { firstFree, groupBy, sortedBy } from "../model/collections";
import type { Placed } from "../model/project";
import { keyOf, type Resource } from "../model/resource";
import { serviceOrder, type Grouping } from "./grouping";

/** Terraform's cost grows with the square of a stack's import blocks. */
const stackLimit = 1000;

/** When a region is split, a VPC or a topic with fewer resources than this stays in the region's own stack. */
const worthAStack = 100;

/**
 * Gives each new resource a stack: one per account and region, split by VPC and topic where that would be too large.
 * Existing resources never move, and a family stays together if it fits.
 */
export function partition(
  added: readonly Resource[],
  existing: readonly Placed[],
  grouping: Grouping,
): Map<Resource, string> {
  const home = ({ account, region }: Resource): string => `${account}-${region}`;
  const area = (resource: Resource): string => `${home(resource)}-${grouping.groupOf(resource).area}`;
  const all = [...existing, ...added];
  const homeSizes = groupBy(all, home);
  const areaSizes = groupBy(all, area);
  const sizes = new Map(
    [...groupBy(existing, ({ stack }) => stack)].map(([stack, members]) => [stack, members.length]),
  );
  const stackOfFamily = new Map(existing.map((resource) => [keyOf(resource), resource.stack]));
  const stackOfArea = new Map(existing.map((resource) => [area(resource), resource.stack]));

  const stacks = new Map<Resource, string>();
  const inOrder = sortedBy(added, (resource) => serviceOrder(grouping.rootOf(resource).service));
  for (const [root, family] of groupBy(inOrder, (resource) => grouping.rootOf(resource))) {
    const split =
      (homeSizes.get(home(root))?.length ?? 0) > stackLimit && (areaSizes.get(area(root))?.length ?? 0) >= worthAStack;
    for (let start = 0; start < family.length; start += stackLimit) {
      const members = family.slice(start, start + stackLimit);
      const fits = (stack: string | undefined): boolean =>
        stack !== undefined && (sizes.get(stack) ?? 0) + members.length <= stackLimit;
      const stack =
        [stackOfFamily.get(keyOf(root)), stackOfArea.get(area(root))].find(fits) ??
        firstFree(split ? area(root) : home(root), "-", fits);
      sizes.set(stack, (sizes.get(stack) ?? 0) + members.length);
      stackOfArea.set(area(root), stack);
      for (const member of members) stacks.set(member, stack);
    }
  }
  return stacks;
}
