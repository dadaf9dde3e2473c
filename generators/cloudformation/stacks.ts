import {
  CloudFormationClient,
  GetTemplateCommand,
  paginateListStackResources,
  paginateListStacks,
  StackStatus,
} from "@aws-sdk/client-cloudformation";
import { listAll, need, shared, type Aws } from "../kit";
import type { Declarations } from "./declarations";
import { declaredKeys } from "./declared-keys";
import type { Member } from "./members";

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
  const needsTemplate = resources.some(({ ResourceType = "" }) => ResourceType in declaredKeys);
  const declarations = needsTemplate ? await declarationsOf(stack, aws) : undefined;
  return resources
    .filter(({ ResourceStatus }) => ResourceStatus !== "DELETE_COMPLETE" && ResourceStatus !== "DELETE_SKIPPED")
    .map(({ LogicalResourceId, ResourceType, PhysicalResourceId: physicalId = "" }) => {
      const logicalId = need(LogicalResourceId, "LogicalResourceId");
      const type = need(ResourceType, "ResourceType");
      const keys = declaredKeys[type]?.(physicalId, declarations?.[logicalId]?.Properties);
      return { stackName: stack.name, logicalId, type, physicalId, keys };
    });
}

export async function templateOf({ id }: LiveStack, aws: Aws, stage: "Original" | "Processed"): Promise<string> {
  const command = new GetTemplateCommand({ StackName: id, TemplateStage: stage });
  return need((await aws.client(CloudFormationClient).send(command)).TemplateBody, "TemplateBody");
}

/** Nothing, if the template may not be read. */
async function declarationsOf(stack: LiveStack, aws: Aws): Promise<Declarations | undefined> {
  const text = await templateOf(stack, aws, "Processed").catch(() => undefined);
  return text === undefined ? undefined : (await import("./declarations")).parseDeclarations(text);
}
