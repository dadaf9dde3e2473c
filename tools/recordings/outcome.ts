import { defaultCatalog } from "../../src/catalog/catalog";
import { isReal, planDifferences } from "../../src/verify/plan-differences";
import type { Attempt, Wanted } from "./planner";

/** What became of one recorded object. */
export interface Outcome {
  readonly type: string;
  readonly id: string;
  /**
   * The import set aside what is `unread` or `unsupported`. The rest was planned, and is `unrecorded` where the provider
   * failed on it after a call that no recording answers.
   */
  readonly kind: "clean" | "update" | "replace" | "error" | "crash" | "unrecorded" | "unread" | "unsupported";
  /** The arguments that differ, or the message. */
  readonly cause: string;
  readonly differences?: readonly { path: string; live: unknown; planned: unknown }[];
  /** The provider's calls that a recording of the object answered, and those that none did. */
  readonly recorded?: readonly string[];
  readonly lacking?: readonly string[];
}

export const isPlanned = ({ kind }: Outcome): boolean => kind !== "unread" && kind !== "unsupported";

export function outcomeOf({ type, id, change, error, crash, evidence }: Wanted & Attempt): Outcome {
  const object = { type, id, recorded: [...(evidence?.recorded ?? [])], lacking: [...(evidence?.lacking ?? [])] };
  if (!change && object.lacking.length > 0)
    return { ...object, kind: "unrecorded", cause: object.lacking.at(-1) ?? "" };
  if (crash) return { ...object, kind: "crash", cause: crash };
  if (!change) return { ...object, kind: "error", cause: error ?? "Terraform's error does not name it." };
  const { actions, before, after, after_unknown: unknown, replace_paths: forcing } = change;
  if (actions.includes("no-op") && !error) return { ...object, kind: "clean", cause: "" };
  const all = planDifferences(before, after, unknown, defaultCatalog.schemaOf(type).arguments);
  const real = all.some(isReal) ? all.filter(isReal) : all;
  const differences = forcing ? real.filter(({ argument }) => forcing.some(([first]) => first === argument)) : real;
  const cause = [...new Set(differences.map(({ path }) => path.replace(/\[\d+\]/g, "")))].join(", ");
  return {
    ...object,
    kind: forcing ? "replace" : error ? "error" : "update",
    cause: cause || (error ?? ""),
    differences,
  };
}
