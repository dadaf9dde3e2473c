import { beingDeleted, type Verdict } from "../kit";

export function ifDeleting({ status }: { status?: string }): Verdict | undefined {
  return status === "DELETING" ? beingDeleted("its status is DELETING") : undefined;
}
