import {
  AutoScalingClient,
  paginateDescribeAutoScalingGroups,
  type AutoScalingGroup,
} from "@aws-sdk/client-auto-scaling";
import { beingDeleted, defineGenerator, listAll, ownedBy, tagMap, type Verdict } from "../kit";
import { groupConfig } from "./group-config";
import { schedulesByGroup } from "./listings";

function owner({ Status, Operator, Tags }: AutoScalingGroup): Verdict | undefined {
  if (Status === "Delete in progress") return beingDeleted("it is being deleted");
  if (Operator?.Principal) return ownedBy(Operator.Principal, "it is the group's Operator");
  // A blue/green deployment makes a copy of the group, and the next one deletes it.
  const tag = "CodeDeployProvisioningDeploymentId";
  return tag in tagMap(Tags) ? ownedBy("CodeDeploy", `it has the tag ${tag}`) : undefined;
}

const terraformOnly = "only Terraform holds these, so import leaves them unset";
const scheduled = "a scheduled action moves it";

export const autoscalingGroup = defineGenerator({
  type: "aws_autoscaling_group",
  service: "auto_scaling",
  permissions: ["autoscaling:DescribeAutoScalingGroups", "autoscaling:DescribeScheduledActions"],
  list: (aws) =>
    listAll(
      aws.client(AutoScalingClient),
      paginateDescribeAutoScalingGroups,
      { MaxRecords: 100 },
      (page) => page.AutoScalingGroups,
    ),
  importId: (group) => group.AutoScalingGroupName,
  owner,
  read: async (group, aws) => ({
    ...group,
    schedules: (await schedulesByGroup(aws)).get(group.AutoScalingGroupName) ?? [],
  }),
  identify: ({ AutoScalingGroupName: name, AutoScalingGroupARN: arn, Tags }) => ({
    name,
    exposes: { name, arn },
    tags: tagMap(Tags),
  }),
  config: (group) => groupConfig(group),
  links: {
    vpcZoneIdentifier: "aws_subnet",
    launchConfiguration: "aws_launch_configuration",
    "launchTemplate.id": "aws_launch_template",
    "mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.launchTemplateId": "aws_launch_template",
    "mixedInstancesPolicy.launchTemplate.override.launchTemplateSpecification.launchTemplateId": "aws_launch_template",
    loadBalancers: "aws_elb",
    targetGroupArns: "aws_lb_target_group",
    "trafficSource.identifier": ["aws_lb_target_group", "aws_elb"],
    terminationPolicies: ["aws_lambda_function", "aws_lambda_alias"],
    placementGroup: "aws_placement_group",
  },
  ignore: ({ schedules }) => ({
    min_size: schedules.some(({ MinSize }) => MinSize !== undefined) ? scheduled : undefined,
    max_size: schedules.some(({ MaxSize }) => MaxSize !== undefined) ? scheduled : undefined,
    force_delete: terraformOnly,
    force_delete_warm_pool: terraformOnly,
    ignore_failed_scaling_activities: terraformOnly,
    wait_for_capacity_timeout: terraformOnly,
  }),
});
