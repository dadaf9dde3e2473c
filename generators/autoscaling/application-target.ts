import {
  ApplicationAutoScalingClient,
  ListTagsForResourceCommand,
  type ScalableTarget,
} from "@aws-sdk/client-application-auto-scaling";
import type { AppautoscalingTargetConfig } from "@cdktf/provider-aws/lib/appautoscaling-target";
import { checked, defineGenerator, joinId, MOVED_BY_SCHEDULE, ownedBy, type Aws, type Draft } from "../kit";
import { allTargets, schedulesByTarget, targetId } from "./application-listings";

/** Targets that were registered before they had ARNs have no tags. */
async function readTags({ ScalableTargetARN }: ScalableTarget, aws: Aws): Promise<Record<string, string> | undefined> {
  if (!ScalableTargetARN) return undefined;
  const command = new ListTagsForResourceCommand({ ResourceARN: ScalableTargetARN });
  return (await aws.client(ApplicationAutoScalingClient).send(command)).Tags;
}

/** The resource id names what is scaled, but is none of its attributes. */
function scaledResource({
  ServiceNamespace,
  ResourceId = "",
}: ScalableTarget): { type: string; importId: string | undefined }[] {
  const [, ...names] = ResourceId.split(/[/:]/);
  switch (ServiceNamespace) {
    case "ecs":
      return [{ type: "aws_ecs_service", importId: names.join("/") }];
    case "dynamodb":
      return [{ type: "aws_dynamodb_table", importId: names[0] }];
    case "lambda":
      return [{ type: "aws_lambda_alias", importId: names.join("/") }];
    case "rds":
      return [{ type: "aws_rds_cluster", importId: names[0] }];
    case "elasticache":
      return [{ type: "aws_elasticache_replication_group", importId: names[0] }];
    default:
      return [];
  }
}

export const applicationTarget = defineGenerator({
  type: "aws_appautoscaling_target",
  service: "app_auto_scaling",
  permissions: [
    "application-autoscaling:DescribeScalableTargets",
    "application-autoscaling:DescribeScheduledActions",
    "application-autoscaling:ListTagsForResource",
  ],
  list: allTargets,
  importId: (target) => targetId(target),
  owner: ({ ServiceNamespace }) =>
    ServiceNamespace === "elasticmapreduce" ? ownedBy("EMR", "it scales an EMR instance group") : undefined,
  async read(target, aws) {
    const [tags, schedules] = await Promise.all([readTags(target, aws), schedulesByTarget(aws)]);
    return { ...target, tags, schedules: schedules.get(targetId(target)) ?? [] };
  },
  identify: ({ ServiceNamespace, ResourceId, ScalableDimension }) => ({
    name: joinId(" ", ResourceId?.replace(/^[^/:]+[/:]/, ""), ScalableDimension?.split(":").at(-1)),
    exposes: { resource_id: ResourceId, scalable_dimension: ScalableDimension, service_namespace: ServiceNamespace },
  }),
  config: ({ SuspendedState = {}, ...target }): Draft<AppautoscalingTargetConfig, "aws_appautoscaling_target"> => ({
    serviceNamespace: checked(target.ServiceNamespace),
    resourceId: target.ResourceId,
    scalableDimension: checked(target.ScalableDimension),
    minCapacity: target.MinCapacity,
    maxCapacity: target.MaxCapacity,
    roleArn: target.RoleARN?.includes(":role/aws-service-role/") ? undefined : target.RoleARN,
    suspendedState: {
      dynamicScalingInSuspended: SuspendedState.DynamicScalingInSuspended || undefined,
      dynamicScalingOutSuspended: SuspendedState.DynamicScalingOutSuspended || undefined,
      scheduledScalingSuspended: SuspendedState.ScheduledScalingSuspended || undefined,
    },
    tags: target.tags,
  }),
  links: { roleArn: "aws_iam_role" },
  after: (target) => scaledResource(target),
  ignore: ({ schedules }) => ({
    min_capacity: schedules.some(({ ScalableTargetAction: sets }) => sets?.MinCapacity !== undefined)
      ? MOVED_BY_SCHEDULE
      : undefined,
    max_capacity: schedules.some(({ ScalableTargetAction: sets }) => sets?.MaxCapacity !== undefined)
      ? MOVED_BY_SCHEDULE
      : undefined,
  }),
  stateId: "{service_namespace}/{resource_id}/{scalable_dimension}",
  cloudFormation: {
    type: "AWS::ApplicationAutoScaling::ScalableTarget",
    otherId: true,
    key: "{part3}/{part1}/{part2}",
  },
});
