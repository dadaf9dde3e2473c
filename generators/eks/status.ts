import { ownedBy, type Verdict } from "../kit";

export function beingDeleted({ status }: { status?: string }): Verdict | undefined {
  return status === "DELETING" ? ownedBy("nobody", "its status is DELETING") : undefined;
}
