import { ReimportError } from "../model/errors";
import { fullAddress, placeOf, type Placed, type Project } from "../model/project";
import { configuredFor } from "../shape/wishes";

function renamedIn(before: Project, after: Project): { from: Placed; to: Placed }[] {
  const earlier = new Map(before.resources.map((one) => [placeOf(one), one]));
  return after.resources.flatMap((to) => {
    const from = to.movedFrom && earlier.get(placeOf(to));
    return from && from.address !== to.address ? { from, to } : [];
  });
}

/** A rename that reached only some files would leave an import block or a reference without its resource. */
export function guardRenames(before: Project, after: Project): void {
  const [renamed] = renamedIn(before, after);
  const held = after.heldBack.filter(({ path }) => path.endsWith(".ts"));
  if (!renamed || held.length === 0) return;
  throw new ReimportError(
    "rename-held-back",
    `${fullAddress(renamed.from)} cannot be renamed while changes to ${held[0]?.path} are held back by your edits. ` +
      'Nothing was written. Settle those first, or rename it in the code yourself with a moved block, and take it out of "names".',
  );
}

/** Says what a run's settings did to the resources that the project already had, and what they could not do. */
export function remarksOnWishes(before: Project, after: Project): string[] {
  const { stacks, placements } = after.settings;
  const remarks = renamedIn(before, after).map(
    ({ from, to }) => `${fullAddress(from)} in ${to.stack} is now ${fullAddress(to)}. The next apply moves it.`,
  );
  if (before.resources.length > 0 && stacks !== before.settings.stacks)
    remarks.push("--stacks applies to new resources only. Those that the project has stay in their stacks.");
  for (const resource of placements === before.settings.placements ? [] : before.resources) {
    const wanted = configuredFor(resource, placements);
    if (wanted && wanted !== resource.stack)
      remarks.push(
        `${fullAddress(resource)} stays in ${resource.stack}, since "placements" applies to new resources only.`,
      );
  }
  return remarks;
}
