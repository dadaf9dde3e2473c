/** The last resort of `--fix`, for an argument that plans a change although the code holds all that it can. */
import { isDeepStrictEqual } from "node:util";
import type { Correction } from "../model/correction";
import { withoutIndexes } from "../model/omission";
import type { Placed } from "../model/project";
import { keyOf } from "../model/resource";
import { argumentAt } from "../model/schema";
import { isState, type State } from "../model/state";
import { secretsIn } from "../model/walk";
import { terraformJson } from "../project/validation/terraform-json";
import { withDisputed } from "../shape/correct";
import type { Examined } from "./examine";
import type { Fix } from "./fixes";
import { isReal, type PlanDifference } from "./plan-differences";

/** Why a difference may be what the user wants, so that ignoring it would undo their work. */
export function doubtAbout(
  { argument, path }: PlanDifference,
  resource: Placed,
  synthesized: State | undefined,
): "secret" | "set-elsewhere" | undefined {
  if (secretsIn(resource.config.fields[argument] ?? null).length > 0) return "secret";
  const isAsImported = isDeepStrictEqual(jsonAt(synthesized, path), jsonAt(terraformJson(resource), path));
  // The provider adds its default tags to `tags_all`.
  return isAsImported && argument !== "tags_all" ? undefined : "set-elsewhere";
}

/** The part of a resource's JSON at a path. A block that stands alone is an object there, and not a list. */
function jsonAt(json: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown => {
    if (Array.isArray(value)) return value[Number(key)];
    return key === "0" ? value : isState(value) ? value[key] : undefined;
  };
  return (path.match(/\w+/g) ?? []).reduce(step, json) ?? null;
}

/** Ignores each argument that still differs, as narrowly as Terraform allows. */
export function disputeFor(
  resource: Placed,
  { reading, errors, differences }: Examined,
  synthesized: State | undefined,
): Fix | undefined {
  if (reading?.kind !== "read" || errors.length > 0) return undefined;
  // An unknown value follows from another change.
  const known = differences.filter(({ isUnknown }) => !isUnknown);
  const corrections = (known.some(isReal) ? known.filter(isReal) : known)
    .filter(({ path }) => !resource.ignore?.[path] && argumentAt(resource, withoutIndexes(path)))
    .filter((difference) => !doubtAbout(difference, resource, synthesized))
    .map(({ argument, path }): Correction & { kind: "disputed" } => ({
      key: keyOf(resource),
      kind: "disputed",
      argument: path,
      value: resource.config.fields[argument] ?? null,
    }));
  if (corrections.length === 0) return undefined;
  return { resource: corrections.reduce((one, { argument }) => withDisputed(one, argument), resource), corrections };
}
