import { isDeepStrictEqual } from "node:util";
import type { Argument, Arguments } from "../model/schema";
import { isBlank, isState } from "../model/state";

/** One value that a plan would change. */
export interface PlanDifference {
  /** The top-level argument that it lies in. */
  readonly argument: string;
  /** As `ignore_changes` spells it. It stops at a set, a map or a list of another length. */
  readonly path: string;
  readonly live: unknown;
  readonly planned: unknown;
  /** Terraform would know the planned value only after applying. */
  readonly isUnknown: boolean;
}

/** How the planned state differs from the live one. `unknown` is Terraform's mask of what it cannot know yet. */
export function planDifferences(
  live: unknown,
  planned: unknown,
  unknown: unknown,
  schema: Arguments,
): PlanDifference[] {
  const inBlock = (sides: readonly unknown[], fields: Arguments, prefix: string): Omit<PlanDifference, "argument">[] =>
    [...new Set(sides.flatMap((side) => (isState(side) ? Object.keys(side) : [])))].flatMap((name) =>
      inValue(
        sides.map((side) => (isState(side) ? (side[name] ?? null) : null)),
        fields[name],
        prefix + name,
      ),
    );
  const inValue = (
    sides: unknown[],
    argument: Argument | undefined,
    path: string,
  ): Omit<PlanDifference, "argument">[] => {
    const [old, now, open] = sides;
    const isUnknown = anyTrue(open);
    if (!isUnknown && isDeepStrictEqual(old, now)) return [];
    const { fields, collection } = argument ?? {};
    if (fields && collection !== "set" && Array.isArray(old) && Array.isArray(now) && old.length === now.length) {
      return old.flatMap((item, n) =>
        inBlock([item, now[n], Array.isArray(open) && open[n]], fields, `${path}[${n}].`),
      );
    }
    return [{ path, live: old, planned: now, isUnknown }];
  };
  const all = inBlock([live, planned, unknown], schema, "").map((difference) => ({
    ...difference,
    argument: difference.path.replace(/\[.*/, ""),
  }));
  return all.some(({ path }) => path === "tags") ? all.filter(({ path }) => path !== "tags_all") : all;
}

/** False for a change between blanks, such as from null to "". The provider lists those beside any real difference. */
export function isReal({ live, planned, isUnknown }: PlanDifference): boolean {
  return isUnknown || !isBlank(live) || !isBlank(planned);
}

/** Whether any part of one of Terraform's masks is set. */
export function anyTrue(mask: unknown): boolean {
  return typeof mask === "object" && mask !== null ? Object.values(mask).some(anyTrue) : mask === true;
}
