import { schemaOf, type Typed } from "../../model/schema";
import type { State } from "../../model/state";

/** The names of flags that steer Terraform, and that AWS does not hold. */
const steering = /^(skip|force|wait|retain|prepare)_/;

/**
 * Why the first plan would update an object, if an import leaves an argument with a default unset. No code avoids that:
 * the plugin framework applies defaults after `ignore_changes` has had its effect. Only a computed one has a default.
 */
export function whyFirstPlanUpdates(subject: Typed, state: State): string | undefined {
  const { framework, arguments: all } = schemaOf(subject);
  const unset = Object.entries(all).flatMap(([name, { kind, computed, default: usual }]) => {
    const hasDefault = kind === "boolean" ? usual !== undefined || steering.test(name) : Boolean(usual);
    return computed && hasDefault && state[name] === null ? name : [];
  });
  if (!framework || unset.length === 0) return undefined;
  return `an import leaves ${unset.join(" and ")} unset, so the first plan shows an update that sets the default`;
}
