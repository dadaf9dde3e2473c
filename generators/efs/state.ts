import type { LifeCycleState } from "@aws-sdk/client-efs";
import { beingDeleted, type Verdict } from "../kit";

export function deleted({ LifeCycleState }: { LifeCycleState?: LifeCycleState | undefined }): Verdict | undefined {
  return LifeCycleState?.startsWith("delet") ? beingDeleted("its state is deleted") : undefined;
}
