import {
  AutoScalingClient,
  paginateDescribeAutoScalingGroups,
  type AutoScalingGroup,
  type LaunchTemplateSpecification,
} from "@aws-sdk/client-auto-scaling";
import {
  beingDeleted,
  defineGenerator,
  leftToOthers,
  listAll,
  MOVED_BY_DEPLOYMENTS,
  MOVED_BY_SCALING,
  MOVED_BY_SCHEDULE,
  ownedBy,
  tagMap,
  type Verdict,
} from "../kit";
import { groupConfig } from "./group-config";
import { schedulesByGroup } from "./listings";

function owner({ Status, Operator, Tags }: AutoScalingGroup): Verdict | undefined {
  if (Status === "Delete in progress") return beingDeleted("it is being deleted");
  if (Operator?.Principal) return ownedBy(Operator.Principal, "it is the group's Operator");
  // A blue/green deployment makes a copy of the group, and the next one deletes it.
  const tag = "CodeDeployProvisioningDeploymentId";
  return tag in tagMap(Tags) ? ownedBy("CodeDeploy", `it has the tag ${tag}`) : undefined;
}

/** An instance refresh moves a numbered version on. `$Latest` and `$Default` stay as they are. */
function ifPinned(template: LaunchTemplateSpecification | undefined): string | undefined {
  return /^\d+$/.test(template?.Version ?? "") ? MOVED_BY_DEPLOYMENTS : undefined;
}

const attached = leftToOthers("Deployments attach and detach load balancers");
const terraformOnly = "only Terraform holds these, so import leaves them unset";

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
  ignore: ({
    schedules,
    LaunchTemplate,
    MixedInstancesPolicy,
    TargetGroupARNs,
    LoadBalancerNames,
    TrafficSources,
  }) => ({
    "launch_template[0].version": ifPinned(LaunchTemplate),
    "mixed_instances_policy[0].launch_template[0].launch_template_specification[0].version": ifPinned(
      MixedInstancesPolicy?.LaunchTemplate?.LaunchTemplateSpecification,
    ),
    // A list that the code leaves out is already left alone.
    target_group_arns: TargetGroupARNs?.length ? attached : undefined,
    load_balancers: LoadBalancerNames?.length ? attached : undefined,
    traffic_source: TrafficSources?.some(({ Type }) => Type === "vpc-lattice") ? attached : undefined,
    min_size: schedules.some(({ MinSize }) => MinSize !== undefined) ? MOVED_BY_SCHEDULE : undefined,
    max_size: schedules.some(({ MaxSize }) => MaxSize !== undefined) ? MOVED_BY_SCHEDULE : undefined,
    force_delete: terraformOnly,
    force_delete_warm_pool: terraformOnly,
    ignore_failed_scaling_activities: terraformOnly,
    wait_for_capacity_timeout: terraformOnly,
  }),
  unreadWithout: { CapacityReservationSpecification: "capacity_reservation_specification" },
  named: { attribute: "name", key: /(^|_)(auto_?scaling_group|asg)$/ },
  terraformer: "auto_scaling",
  cloudFormation: "AWS::AutoScaling::AutoScalingGroup",
  moves: { desired_capacity: MOVED_BY_SCALING },
  diagram: { label: "Auto Scaling group", rank: 130 },
});
