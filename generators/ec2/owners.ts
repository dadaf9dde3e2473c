import type { Instance, OperatorResponse } from "@aws-sdk/client-ec2";
import { ownedBy, tagMap, type Aws, type Verdict } from "../kit";
import { ownerByTags } from "../ownership/tags";
import { instancesById } from "./listings";

export function ownedByOperator(operator: OperatorResponse | undefined): Verdict | undefined {
  return operator?.Managed
    ? ownedBy(operator.Principal ?? "an AWS service", "its Operator.Managed is true")
    : undefined;
}

export function instanceManager({ Operator, Tags }: Instance): Verdict | undefined {
  return ownedByOperator(Operator) ?? ownerByTags("aws_instance", new Map(Object.entries(tagMap(Tags))));
}

/** For what is attached to an instance: whoever manages the instance, if not the user. */
export async function ownedWithInstance(instanceId: string | undefined, aws: Aws): Promise<Verdict | undefined> {
  const instance = instanceId ? (await instancesById(aws)).get(instanceId) : undefined;
  const verdict = instance && instanceManager(instance);
  return verdict?.kind === "owned"
    ? ownedBy(verdict.owner, `it is attached to the managed instance ${instanceId}`)
    : undefined;
}
