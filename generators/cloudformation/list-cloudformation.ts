import {
  CloudFormationClient,
  paginateDescribeStacks,
  paginateListStackInstances,
  paginateListStackSets,
} from "@aws-sdk/client-cloudformation";
import { defineListing, joinId, listAll, orUnknown, ownedBy, unsupported, type Verdict } from "../kit";
import { goneIf } from "../ownership/gone";
import { stackHooks } from "./hooks";

/** The names that services give to the stacks and stack sets that they deploy. */
const deployers: readonly (readonly [RegExp, string])[] = [
  [/^StackSet-.+-[0-9a-f-]{36}$/, "a CloudFormation stack set"],
  [/^awseb-e-\w+-/, "Elastic Beanstalk"],
  [/^aws-cloud9-/, "Cloud9"],
  [/^SC-\d{12}-pp-/, "Service Catalog"],
  [/^awsconfigconforms-/, "AWS Config"],
  [/^AWSAccelerator-\w+-\d{12}-/, "Landing Zone Accelerator"],
  [/^AWSControlTower/, "Control Tower"],
  [/^AWS-QuickSetup-/, "Systems Manager Quick Setup"],
];

function deployer(name = ""): Verdict | undefined {
  const [, owner] = deployers.find(([pattern]) => pattern.test(name)) ?? [];
  return owner ? ownedBy(owner, "its name says so") : undefined;
}

/** What a stack holds is skipped as the stack's, so nothing gets two owners. */
export const stack = defineListing({
  type: "aws_cloudformation_stack",
  service: "cloudformation",
  permissions: ["cloudformation:DescribeStacks", "cloudformation:ListStacks"],
  list: (aws) => listAll(aws.client(CloudFormationClient), paginateDescribeStacks, {}, (page) => page.Stacks),
  importId: ({ StackName }) => StackName,
  owner({ StackName, StackStatus, ParentId, Parameters }) {
    if (ParentId)
      return ownedBy(`CloudFormation stack ${ParentId.split("/")[1] ?? ParentId}`, "it is nested in that stack");
    const masked = Parameters?.find(({ ParameterValue }) => ParameterValue === "****");
    return (
      goneIf(StackStatus, "DELETE_IN_PROGRESS", "DELETE_COMPLETE", "ROLLBACK_COMPLETE", "REVIEW_IN_PROGRESS") ??
      deployer(StackName) ??
      (masked &&
        unsupported(`AWS masks its parameter ${orUnknown(masked.ParameterKey)}, so the code could never update it`))
    );
  },
  identify: ({ StackName }) => ({ name: StackName }),
  stateId: "{name}",
  terraformer: "cloudformation",
  cloudFormation: { type: "AWS::CloudFormation::Stack", otherId: true },
  note: "Destroying it deletes what the stack holds.",
  hooks: stackHooks,
});

export const stackSet = defineListing({
  type: "aws_cloudformation_stack_set",
  service: "cloudformation",
  permissions: ["cloudformation:ListStackSets"],
  list: (aws) =>
    listAll(
      aws.client(CloudFormationClient),
      paginateListStackSets,
      { Status: "ACTIVE", MaxResults: 100 },
      (page) => page.Summaries,
    ),
  importId: ({ StackSetName }) => StackSetName,
  owner: ({ StackSetName }) => deployer(StackSetName),
  identify: ({ StackSetName }) => ({ name: StackSetName, exposes: { name: StackSetName } }),
  terraformer: "cloudformation",
});

export const stackSetInstance = defineListing({
  type: "aws_cloudformation_stack_set_instance",
  service: "cloudformation",
  permissions: ["cloudformation:ListStackInstances"],
  parents: [stackSet],
  async list(aws, { StackSetName, PermissionModel }) {
    const instances = await listAll(
      aws.client(CloudFormationClient),
      paginateListStackInstances,
      { StackSetName, MaxResults: 100 },
      (page) => page.Summaries,
    );
    // One resource stands for all the accounts of an organizational unit. The scan drops the repeats.
    return instances.map(({ Account, OrganizationalUnitId, Region }) => ({
      StackSetName,
      target: PermissionModel === "SERVICE_MANAGED" ? OrganizationalUnitId : Account,
      Region,
    }));
  },
  importId: ({ StackSetName, target, Region }) => joinId(",", StackSetName, target, Region),
  identify: ({ target, Region }) => ({ suffix: joinId(" ", target, Region) }),
  foreignRegion: true,
  terraformer: "cloudformation",
});
