import { beingDeleted, type Verdict } from "../kit";
import { ended } from "../vpc/values";

/** Like `ended`, with the words that instances, attachments and propagations use. */
export function goneByState(state: string | undefined): Verdict | undefined {
  return state && /^(shutting-down|terminated|detach|disabl|rejecting)/.test(state)
    ? beingDeleted(`its state is ${state}`)
    : ended(state);
}
