import { mapOutcomes } from "../../model/choice";
import { isDeferred, operation } from "../../model/expression";
import { is, type Value } from "../../model/value";
import { equality } from "./conditions";
import type { ConvertedResource } from "./conversion";
import type { Addition } from "./source";
import { entry, type Term } from "./term";

/** What the lifecycle of a main resource takes from an addition and from policies that a function gives. */
export function lifecycleOf(
  resource: ConvertedResource,
  definition: Term,
  addition: Addition | undefined,
  evaluate: (term: Term) => Value,
): Record<string, Value> {
  const policies = ["DeletionPolicy", "UpdateReplacePolicy"].flatMap((key) => entry(definition, key) ?? []);
  const isComputed = resource.holdsData && policies.some(({ kind }) => kind !== "leaf");
  const values = isComputed ? policies.map(evaluate) : [];
  return {
    ...(addition?.createsBeforeDestroying && { createBeforeDestroy: true }),
    // Terraform takes only a constant here, so a policy that only it would know protects the resource.
    ...(isComputed && !isDeferred(values) && { preventDestroy: anyOf(values.map(retains)) }),
  };
}

function retains(policy: Value): Value {
  const value = mapOutcomes(policy, (one) => one !== null && equality(one, "Delete", true, true));
  if (!is(value, "choice") || typeof value.whenTrue !== "boolean" || typeof value.whenFalse !== "boolean") return value;
  return value.whenTrue ? value.condition : operation("!", value.condition);
}

function anyOf(conditions: readonly Value[]): Value {
  const open = [...new Map(conditions.map((one) => [JSON.stringify(one), one])).values()].filter(
    (one) => one !== false,
  );
  return open.includes(true) || (open.length > 1 ? operation("||", ...open) : (open[0] ?? false));
}
