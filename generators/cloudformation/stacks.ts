import {
  CloudFormationClient,
  paginateListStackResources,
  paginateListStacks,
  StackStatus,
} from "@aws-sdk/client-cloudformation";
import { listAll, need, shared, type Aws } from "../kit";
import type { Member } from "./members";

export interface LiveStack {
  readonly id: string;
  readonly name: string;
  /** The id of the stack that nests it. */
  readonly parentId: string | undefined;
}

export const listingPermissions = ["cloudformation:ListStacks", "cloudformation:ListStackResources"];

/** Deleted stacks stay listed for 90 days, and what they retained is the user's. */
export const liveStacks = shared(async (aws): Promise<LiveStack[]> => {
  const input = { StackStatusFilter: Object.values(StackStatus).filter((status) => status !== "DELETE_COMPLETE") };
  const client = aws.client(CloudFormationClient);
  const summaries = await listAll(client, paginateListStacks, input, (page) => page.StackSummaries);
  return summaries.map(({ StackId, StackName, ParentId }) => ({
    id: need(StackId, "StackId"),
    name: need(StackName, "StackName"),
    parentId: ParentId,
  }));
});

/** What the stack holds now. By its id, a stack that was deleted a moment ago still answers. */
export async function membersOf(stack: LiveStack, aws: Aws): Promise<Member[]> {
  const client = aws.client(CloudFormationClient);
  const input = { StackName: stack.id };
  const resources = await listAll(client, paginateListStackResources, input, (page) => page.StackResourceSummaries);
  return resources
    .filter(({ ResourceStatus }) => ResourceStatus !== "DELETE_COMPLETE" && ResourceStatus !== "DELETE_SKIPPED")
    .map((resource) => ({
      stackName: stack.name,
      logicalId: need(resource.LogicalResourceId, "LogicalResourceId"),
      type: need(resource.ResourceType, "ResourceType"),
      physicalId: resource.PhysicalResourceId ?? "",
    }));
}
