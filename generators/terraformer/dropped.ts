import type { State } from "../kit/hooks";
import { holds } from "../kit/listed/condition";
import { typeFacts } from "../tables/types.generated";

/** Why a resource that terraformer wrote has no place in a project, where its state alone shows that. */
export function whyDropped(type: string, state: State): string | undefined {
  const dropped = typeFacts[type]?.dropped;
  return dropped?.when && !holds(dropped.when, state) ? undefined : dropped?.reason;
}
