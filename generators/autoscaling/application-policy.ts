import type {
  PredictiveScalingCustomizedMetricSpecification,
  PredictiveScalingPolicyConfiguration,
  StepScalingPolicyConfiguration,
  TargetTrackingScalingPolicyConfiguration,
} from "@aws-sdk/client-application-auto-scaling";
import type { AppautoscalingPolicyConfig } from "@cdktf/provider-aws/lib/appautoscaling-policy";
import { checked, defineGenerator, joinId, type BlockOf, type Draft } from "../kit";
import { policiesByTarget, targetId } from "./application-listings";
import { applicationTarget } from "./application-target";
import { dimensions, metricStat, predefinedMetric, queryHead, stepAdjustment } from "./metrics";
import { slashIn } from "./slash";

type PolicyDraft = Draft<AppautoscalingPolicyConfig, "aws_appautoscaling_policy">;
type Predictive = BlockOf<PolicyDraft["predictiveScalingPolicyConfiguration"]>;
type CustomMetric = BlockOf<BlockOf<Predictive["metricSpecification"]>["customizedLoadMetricSpecification"]>;

function steps(scaling: StepScalingPolicyConfiguration): BlockOf<PolicyDraft["stepScalingPolicyConfiguration"]> {
  return {
    adjustmentType: checked(scaling.AdjustmentType),
    cooldown: scaling.Cooldown,
    metricAggregationType: checked(scaling.MetricAggregationType),
    minAdjustmentMagnitude: scaling.MinAdjustmentMagnitude,
    stepAdjustment: scaling.StepAdjustments?.map(stepAdjustment),
  };
}

function targetTracking(
  tracking: TargetTrackingScalingPolicyConfiguration,
): BlockOf<PolicyDraft["targetTrackingScalingPolicyConfiguration"]> {
  const custom = tracking.CustomizedMetricSpecification;
  return {
    targetValue: tracking.TargetValue,
    scaleInCooldown: tracking.ScaleInCooldown,
    scaleOutCooldown: tracking.ScaleOutCooldown,
    disableScaleIn: tracking.DisableScaleIn || undefined,
    predefinedMetricSpecification: predefinedMetric(tracking.PredefinedMetricSpecification),
    customizedMetricSpecification: custom && {
      namespace: custom.Namespace,
      metricName: custom.MetricName,
      dimensions: dimensions(custom.Dimensions),
      statistic: checked(custom.Statistic),
      unit: custom.Unit,
      metrics: custom.Metrics?.map(({ MetricStat: stat, ...query }) => ({
        ...queryHead(query),
        metricStat: stat && metricStat(stat),
      })),
    },
  };
}

function customMetric(metric: PredictiveScalingCustomizedMetricSpecification | undefined): CustomMetric {
  return {
    metricDataQuery: metric?.MetricDataQueries?.map(({ MetricStat: stat, ...query }) => ({
      ...queryHead(query),
      metricStat: stat && {
        metric: {
          namespace: stat.Metric?.Namespace,
          metricName: stat.Metric?.MetricName,
          dimension: dimensions(stat.Metric?.Dimensions),
        },
        stat: stat.Stat,
        unit: stat.Unit,
      },
    })),
  };
}

function predictive(scaling: PredictiveScalingPolicyConfiguration): Predictive {
  return {
    mode: checked(scaling.Mode),
    schedulingBufferTime: scaling.SchedulingBufferTime,
    maxCapacityBreachBehavior: checked(scaling.MaxCapacityBreachBehavior),
    maxCapacityBuffer: scaling.MaxCapacityBuffer,
    metricSpecification: scaling.MetricSpecifications?.map((metrics) => ({
      targetValue: metrics.TargetValue?.toString(),
      predefinedMetricPairSpecification: predefinedMetric(metrics.PredefinedMetricPairSpecification),
      predefinedLoadMetricSpecification: predefinedMetric(metrics.PredefinedLoadMetricSpecification),
      predefinedScalingMetricSpecification: predefinedMetric(metrics.PredefinedScalingMetricSpecification),
      customizedCapacityMetricSpecification: customMetric(metrics.CustomizedCapacityMetricSpecification),
      customizedLoadMetricSpecification: customMetric(metrics.CustomizedLoadMetricSpecification),
      customizedScalingMetricSpecification: customMetric(metrics.CustomizedScalingMetricSpecification),
    })),
  };
}

export const applicationPolicy = defineGenerator({
  type: "aws_appautoscaling_policy",
  service: "app_auto_scaling",
  permissions: ["application-autoscaling:DescribeScalingPolicies"],
  parents: [applicationTarget],
  list: async (aws, target) => (await policiesByTarget(aws)).get(targetId(target)),
  importId: (policy) => joinId("/", targetId(policy), policy.PolicyName),
  // The provider expects slashes in the names that DynamoDB gives its policies.
  owner: (policy) => (policy.ServiceNamespace === "dynamodb" ? undefined : slashIn(policy.PolicyName)),
  identify: (policy) => ({
    suffix: policy.PolicyName?.replace(/^DynamoDB.*/, "policy"),
    exposes: { arn: policy.PolicyARN },
  }),
  config: ({
    StepScalingPolicyConfiguration: step,
    TargetTrackingScalingPolicyConfiguration: tracking,
    PredictiveScalingPolicyConfiguration: forecast,
    ...policy
  }): PolicyDraft => ({
    name: policy.PolicyName,
    policyType: checked(policy.PolicyType),
    serviceNamespace: policy.ServiceNamespace,
    resourceId: policy.ResourceId,
    scalableDimension: policy.ScalableDimension,
    stepScalingPolicyConfiguration: step && steps(step),
    targetTrackingScalingPolicyConfiguration: tracking && targetTracking(tracking),
    predictiveScalingPolicyConfiguration: forecast && predictive(forecast),
  }),
  links: {
    serviceNamespace: "aws_appautoscaling_target",
    resourceId: "aws_appautoscaling_target",
    scalableDimension: "aws_appautoscaling_target",
  },
  stateId: "{service_namespace}/{resource_id}/{scalable_dimension}/{name}",
  cloudFormation: {
    type: "AWS::ApplicationAutoScaling::ScalingPolicy",
    otherId: true,
    key: "{part1}",
    parents: ["ScalingTargetId"],
  },
});
