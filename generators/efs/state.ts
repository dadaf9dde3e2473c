import type { LifeCycleState } from "@aws-sdk/client-efs";
import { ownedBy, type Verdict } from "../kit";

export function deleted({ LifeCycleState }: { LifeCycleState?: LifeCycleState | undefined }): Verdict | undefined {
  return LifeCycleState?.startsWith("delet") ? ownedBy("nobody", "its state is deleted") : undefined;
}
