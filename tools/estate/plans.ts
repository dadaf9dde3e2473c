import { isDeepStrictEqual } from "node:util";
import type { Project } from "../../__tests__/rig";
import { planStack, type StackPlan, summarise } from "../../__tests__/rig/terraform";
import { unless } from "./log";

type Change = StackPlan["changes"][number];

/** These only steer what Terraform does later, so an update of them changes nothing in AWS. */
const TERRAFORM_ONLY = [
  "skip_final_snapshot",
  "final_snapshot_identifier",
  "track_latest",
  "skip_destroy",
  "delete_automated_backups",
  "apply_immediately",
];

export async function planStacks(project: Project): Promise<StackPlan[]> {
  const plans: StackPlan[] = [];
  for (const folder of Object.values(project.synth())) plans.push(await planStack(folder, project.account));
  return plans;
}

function leavesAwsAlone({ change: { actions, before, after } }: Change): boolean {
  if (actions.every((action) => action === "no-op" || action === "forget")) return true;
  if (!isDeepStrictEqual(actions, ["update"])) return false;
  const changed = Object.keys({ ...before, ...after }).filter((key) => !isDeepStrictEqual(before?.[key], after?.[key]));
  return changed.length > 0 && changed.every((key) => TERRAFORM_ONLY.includes(key));
}

/** Describes the plans' errors, and each change that an apply would make in AWS. */
export function changesInAws(plans: StackPlan[]): string[] {
  const inAws = plans.map((plan) => ({ ...plan, changes: plan.changes.filter((change) => !leavesAwsAlone(change)) }));
  return summarise(inAws).problems;
}

/** The resources of a type that the project would hold after an apply, and that have this value. */
export function holding(plans: StackPlan[], type: string, argument: string, value: string): Change[] {
  return plans
    .flatMap(({ changes }) => changes)
    .filter((resource) => resource.type === type && resource.change.after?.[argument] === value);
}

export function unlessOne(found: Change[], what: string): string[] {
  const addresses = found.map(({ address }) => address).join(", ");
  return unless(found.length === 1, `${what} has ${found.length} addresses: ${addresses}`);
}
