import {
  CloudFormationClient,
  GetTemplateCommand,
  paginateDescribeStacks,
  paginateListStackResources,
  paginateListStacks,
  StackStatus,
} from "@aws-sdk/client-cloudformation";
import { listAll, need, shared, type Aws } from "../kit";
import type { Declarations, Declared, References } from "./declarations";
import { declaredKeys } from "./declared-keys";
import { matchesByProperties } from "./matches";
import type { Member } from "./members";
import { settingMatches } from "./owned-arguments";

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
  "cloudformation:DescribeStacks",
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
  const members = resources
    .filter(({ ResourceStatus }) => ResourceStatus !== "DELETE_COMPLETE" && ResourceStatus !== "DELETE_SKIPPED")
    .map(({ LogicalResourceId, ResourceType, PhysicalResourceId: physicalId = "" }) => ({
      stackName: stack.name,
      logicalId: need(LogicalResourceId, "LogicalResourceId"),
      type: need(ResourceType, "ResourceType"),
      physicalId,
    }));
  if (!members.some(needsProperties)) return members;
  // Without the template, the physical ids alone decide.
  const propertiesOf = await propertyReader(stack, members, aws).catch(() => undefined);
  return members.map((member) =>
    needsProperties(member) ? { ...member, properties: propertiesOf?.(member.logicalId) } : member,
  );
}

function needsProperties({ type }: Member): boolean {
  return type in declaredKeys || matchesByProperties(type) || settingMatches.has(type);
}

export async function templateOf({ id }: LiveStack, aws: Aws, stage: "Original" | "Processed"): Promise<string> {
  const command = new GetTemplateCommand({ StackName: id, TemplateStage: stage });
  return need((await aws.client(CloudFormationClient).send(command)).TemplateBody, "TemplateBody");
}

async function propertyReader(
  stack: LiveStack,
  members: readonly Member[],
  aws: Aws,
): Promise<((logicalId: string) => Declared | undefined) | undefined> {
  const { parseDeclarations, propertiesOf } = await import("./declarations");
  const declarations = parseDeclarations(await templateOf(stack, aws, "Processed"));
  if (!declarations) return undefined;
  const references: References = new Map([
    ...Object.entries({
      StackName: stack.name,
      AccountId: aws.account,
      Region: aws.region,
      Partition: aws.partition,
    }).map(([name, value]) => [`AWS::${name}`, value] as const),
    ...members.map(({ logicalId, physicalId }) => [logicalId, physicalId] as const),
    ...(await parametersOf(stack, declarations, aws)),
  ]);
  return (logicalId) => propertiesOf(declarations, logicalId, references);
}

/** One listing gives the parameters of every stack in the region. */
const describedStacks = shared((aws) =>
  listAll(aws.client(CloudFormationClient), paginateDescribeStacks, {}, (page) => page.Stacks),
);

/** None, if they may not be read. */
async function parametersOf({ id }: LiveStack, { Parameters }: Declarations, aws: Aws): Promise<References> {
  const stacks = Object.keys(Parameters).length > 0 ? await describedStacks(aws).catch(() => []) : [];
  const given = stacks.find(({ StackId }) => StackId === id)?.Parameters ?? [];
  return new Map(
    given.map(({ ParameterKey: name = "", ParameterValue = "", ResolvedValue: value = ParameterValue }) => [
      name,
      Parameters[name]?.Type.includes("List") ? value.split(",").map((item) => item.trim()) : value,
    ]),
  );
}
