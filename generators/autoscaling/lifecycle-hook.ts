import { AutoScalingClient, DescribeLifecycleHooksCommand } from "@aws-sdk/client-auto-scaling";
import type { AutoscalingLifecycleHookConfig } from "@cdktf/provider-aws/lib/autoscaling-lifecycle-hook";
import { checked, defineGenerator, exactJson, joinId, ownedBy, type Draft } from "../kit";
import { autoscalingGroup } from "./group";
import { slashIn } from "./slash";

const serviceHooks = [
  { service: "CodeDeploy", prefix: "CodeDeploy-managed-automatic-" },
  { service: "ECS", prefix: "ecs-managed-draining-termination-hook" },
];

export const autoscalingLifecycleHook = defineGenerator({
  type: "aws_autoscaling_lifecycle_hook",
  service: "auto_scaling",
  permissions: ["autoscaling:DescribeLifecycleHooks"],
  parents: [autoscalingGroup],
  list: async (aws, { AutoScalingGroupName }) =>
    (await aws.client(AutoScalingClient).send(new DescribeLifecycleHooksCommand({ AutoScalingGroupName })))
      .LifecycleHooks,
  importId: (hook) => joinId("/", hook.AutoScalingGroupName, hook.LifecycleHookName),
  owner(hook) {
    const known = serviceHooks.find(({ prefix }) => hook.LifecycleHookName?.startsWith(prefix));
    return known ? ownedBy(known.service, `its name starts with ${known.prefix}`) : slashIn(hook.AutoScalingGroupName);
  },
  identify: (hook) => ({ suffix: hook.LifecycleHookName }),
  config: (hook): Draft<AutoscalingLifecycleHookConfig, "aws_autoscaling_lifecycle_hook"> => ({
    autoscalingGroupName: hook.AutoScalingGroupName,
    name: hook.LifecycleHookName,
    lifecycleTransition: checked(hook.LifecycleTransition),
    defaultResult: checked(hook.DefaultResult),
    heartbeatTimeout: hook.HeartbeatTimeout,
    notificationTargetArn: hook.NotificationTargetARN,
    roleArn: hook.RoleARN,
    notificationMetadata: exactJson(hook.NotificationMetadata),
  }),
  links: {
    autoscalingGroupName: "aws_autoscaling_group",
    notificationTargetArn: ["aws_sqs_queue", "aws_sns_topic", "aws_lambda_function"],
    roleArn: "aws_iam_role",
  },
  stateId: "{autoscaling_group_name}/{name}",
  cloudFormation: {
    type: "AWS::AutoScaling::LifecycleHook",
    otherId: true,
    isCompound: true,
    parents: ["AutoScalingGroupName"],
  },
  physicalId: "{id|last|generated}",
});
