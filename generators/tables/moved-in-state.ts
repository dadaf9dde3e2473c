import type { State } from "../kit/hooks";
import { holds } from "../kit/listed/condition";
import { MOVED_BY_UPGRADES } from "../kit/moved";
import { typeFacts } from "./types.generated";

/** For an object that the provider read: the arguments that someone other than Terraform moves, with the reasons. */
export function movedInState(type: string, state: State): Record<string, string> {
  // ElastiCache's types hold the switch as text.
  const isUpgraded = String(state.auto_minor_version_upgrade) === "true" && Boolean(state.engine_version);
  const own = Object.entries(typeFacts[type]?.moves ?? {}).flatMap(([path, move]) => {
    if (typeof move === "string") return [[path, move]];
    return holds(move.when, state) ? [[path, move.reason]] : [];
  });
  return { ...(isUpgraded && { engine_version: MOVED_BY_UPGRADES }), ...Object.fromEntries(own) };
}
