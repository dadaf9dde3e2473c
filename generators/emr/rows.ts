import { awsDefault, beingDeleted, defineListed } from "../kit";
import { cluster } from "./list-emr";

const emr = { service: "emr", api: "emr" };

/** A cluster has groups or fleets, and refuses the listing of the other. */
const otherLayout = [{ name: "InvalidRequestException", message: /mutually exclusive|instance (fleet|group)s?/i }];

// The cluster holds its primary and core nodes itself.
export const instanceGroup = defineListed({
  type: "aws_emr_instance_group",
  ...emr,
  parents: [cluster],
  parentFields: ["Id"],
  operation: "ListInstanceGroups",
  input: { ClusterId: "{parent.Id}" },
  noneOn: otherLayout,
  items: "InstanceGroups",
  exists: { field: "InstanceGroupType", equals: "TASK" },
  id: "{parent.Id}/{Id}",
  suffix: "{Name ?? Id}",
  rules: [
    {
      when: { field: "Status.State", equals: ["TERMINATING", "TERMINATED"] },
      verdict: beingDeleted("its state says so"),
    },
  ],
});

export const instanceFleet = defineListed({
  type: "aws_emr_instance_fleet",
  ...emr,
  parents: [cluster],
  parentFields: ["Id"],
  operation: "ListInstanceFleets",
  input: { ClusterId: "{parent.Id}" },
  noneOn: otherLayout,
  items: "InstanceFleets",
  exists: { field: "InstanceFleetType", equals: "TASK" },
  id: "{parent.Id}/{Id}",
  suffix: "{Name ?? Id}",
  rules: [
    {
      when: { field: "Status.State", equals: ["TERMINATING", "TERMINATED"] },
      verdict: beingDeleted("its state says so"),
    },
  ],
});

export const scalingPolicy = defineListed({
  type: "aws_emr_managed_scaling_policy",
  ...emr,
  parents: [cluster],
  parentFields: ["Id"],
  operation: "GetManagedScalingPolicy",
  input: { ClusterId: "{parent.Id}" },
  items: "ManagedScalingPolicy",
  exists: { present: "ComputeLimits" },
  id: "{parent.Id}",
});

export const blockPublicAccess = defineListed({
  type: "aws_emr_block_public_access_configuration",
  ...emr,
  operation: "GetBlockPublicAccessConfiguration",
  items: "BlockPublicAccessConfiguration",
  id: "current",
  name: "account",
  rules: [
    {
      when: {
        all: [
          { field: "BlockPublicSecurityGroupRules", equals: true },
          { present: "PermittedPublicSecurityGroupRuleRanges" },
          {
            not: {
              any: [
                { field: "PermittedPublicSecurityGroupRuleRanges.MinRange", differs: 22 },
                { field: "PermittedPublicSecurityGroupRuleRanges.MaxRange", differs: 22 },
              ],
            },
          },
        ],
      },
      verdict: awsDefault("it blocks every port but 22"),
    },
  ],
});

export const studio = defineListed({
  type: "aws_emr_studio",
  ...emr,
  operation: "ListStudios",
  items: "Studios",
  id: "{StudioId}",
  name: "{Name}",
  vpcId: "{VpcId}",
  exposes: { id: "{StudioId}", arn: "arn:{partition}:elasticmapreduce:{region}:{account}:studio/{StudioId}" },
});

// Only a studio that signs in through Identity Center has them.
export const sessionMapping = defineListed({
  type: "aws_emr_studio_session_mapping",
  ...emr,
  parents: [studio],
  operation: "ListStudioSessionMappings",
  input: { StudioId: "{parent.StudioId}" },
  noneOn: [{ name: "InvalidRequestException", message: /IAM|auth/i }],
  items: "SessionMappings",
  id: "{StudioId}:{IdentityType}:{IdentityId}",
  suffix: "{IdentityName}",
});

const containers = { service: "emrcontainers", api: "emr-containers" };

export const virtualCluster = defineListed({
  type: "aws_emrcontainers_virtual_cluster",
  ...containers,
  operation: "ListVirtualClusters",
  input: { states: ["RUNNING"] },
  items: "virtualClusters",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  tags: "tags",
});

export const jobTemplate = defineListed({
  type: "aws_emrcontainers_job_template",
  ...containers,
  operation: "ListJobTemplates",
  items: "templates",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  tags: "tags",
});

const serverless = { service: "emrserverless", api: "emr-serverless" };

export const application = defineListed({
  type: "aws_emrserverless_application",
  ...serverless,
  operation: "ListApplications",
  items: "applications",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  rules: [{ when: { field: "state", equals: "TERMINATED" }, verdict: beingDeleted("its state says so") }],
});
