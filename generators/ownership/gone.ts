import { beingDeleted, type Verdict } from "../kit/verdict";

/** Many APIs go on listing what has ended. */
export function goneIf(state: string | undefined, ...ended: string[]): Verdict | undefined {
  return state !== undefined && ended.includes(state) ? beingDeleted(`its state is ${state}`) : undefined;
}
