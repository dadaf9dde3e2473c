import {
  CloudFormationClient,
  GetTemplateCommand,
  paginateListStackResources,
  paginateListStacks,
  StackStatus,
} from "@aws-sdk/client-cloudformation";
import * as z from "zod";
import { listAll, need, shared, type Aws } from "../kit";
import { recordSetType, type Member } from "./members";

export interface LiveStack {
  readonly id: string;
  readonly name: string;
  /** The id of the stack that nests it. */
  readonly parentId: string | undefined;
}

export const stackPermissions = [
  "cloudformation:ListStacks",
  "cloudformation:ListStackResources",
  "cloudformation:GetTemplate",
];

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
  const hasRecords = resources.some(({ ResourceType }) => ResourceType === recordSetType);
  // Without the template, every record of the same name counts as the stack's.
  const recordTypes = hasRecords ? await recordTypesOf(stack, aws).catch(() => undefined) : undefined;
  return resources
    .filter(({ ResourceStatus }) => ResourceStatus !== "DELETE_COMPLETE" && ResourceStatus !== "DELETE_SKIPPED")
    .map((resource) => ({
      stackName: stack.name,
      logicalId: need(resource.LogicalResourceId, "LogicalResourceId"),
      type: need(resource.ResourceType, "ResourceType"),
      physicalId: resource.PhysicalResourceId ?? "",
      recordType: recordTypes?.[resource.LogicalResourceId ?? ""]?.Properties.Type,
    }));
}

export async function templateOf({ id }: LiveStack, aws: Aws, stage: "Original" | "Processed"): Promise<string> {
  const command = new GetTemplateCommand({ StackName: id, TemplateStage: stage });
  return need((await aws.client(CloudFormationClient).send(command)).TemplateBody, "TemplateBody");
}

const record = z.object({ Properties: z.object({ Type: z.string().regex(/^[A-Z]+$/) }) });
const template = z.object({ Resources: z.record(z.string(), record.optional().catch(undefined)) });

async function recordTypesOf(stack: LiveStack, aws: Aws): Promise<z.infer<typeof template>["Resources"]> {
  const { parse } = await import("yaml");
  return template.parse(parse(await templateOf(stack, aws, "Processed"), { logLevel: "error" })).Resources;
}
