import {
  AutoScalingClient,
  paginateDescribePolicies,
  type MetricDataQuery,
  type PredictiveScalingConfiguration,
  type TargetTrackingConfiguration,
} from "@aws-sdk/client-auto-scaling";
import type { AutoscalingPolicyConfig } from "@cdktf/provider-aws/lib/autoscaling-policy";
import {
  checked,
  defineGenerator,
  groupBy,
  joinId,
  listAll,
  ownedBy,
  shared,
  unless,
  type BlockOf,
  type Draft,
} from "../kit";
import { autoscalingGroup } from "./group";
import { dimensions, metricStat, predefinedMetric, queryHead, stepAdjustment } from "./metrics";
import { slashIn } from "./slash";

type PolicyDraft = Draft<AutoscalingPolicyConfig, "aws_autoscaling_policy">;
type Predictive = BlockOf<PolicyDraft["predictiveScalingConfiguration"]>;
type CustomMetric = BlockOf<BlockOf<Predictive["metricSpecification"]>["customizedLoadMetricSpecification"]>;

const policiesByGroup = shared(async (aws) =>
  groupBy(
    await listAll(
      aws.client(AutoScalingClient),
      paginateDescribePolicies,
      { MaxRecords: 50 },
      (page) => page.ScalingPolicies,
    ),
    (policy) => policy.AutoScalingGroupName,
  ),
);

function targetTracking(tracking: TargetTrackingConfiguration): BlockOf<PolicyDraft["targetTrackingConfiguration"]> {
  const custom = tracking.CustomizedMetricSpecification;
  return {
    targetValue: tracking.TargetValue,
    disableScaleIn: tracking.DisableScaleIn || undefined,
    predefinedMetricSpecification: predefinedMetric(tracking.PredefinedMetricSpecification),
    customizedMetricSpecification: custom && {
      namespace: custom.Namespace,
      metricName: custom.MetricName,
      metricDimension: dimensions(custom.Dimensions),
      statistic: checked(custom.Statistic),
      unit: custom.Unit,
      period: custom.Period,
      metrics: custom.Metrics?.map(({ MetricStat: stat, ...query }) => ({
        ...queryHead(query),
        metricStat: stat && { ...metricStat(stat), period: stat.Period },
      })),
    },
  };
}

function customMetric(metric: { MetricDataQueries?: MetricDataQuery[] | undefined } | undefined): CustomMetric {
  return {
    metricDataQueries: metric?.MetricDataQueries?.map(({ MetricStat: stat, ...query }) => ({
      ...queryHead(query),
      metricStat: stat && metricStat(stat),
    })),
  };
}

function predictive(scaling: PredictiveScalingConfiguration): Predictive {
  const metrics = scaling.MetricSpecifications?.[0];
  return {
    mode: checked(scaling.Mode),
    schedulingBufferTime: scaling.SchedulingBufferTime?.toString(),
    maxCapacityBreachBehavior: checked(scaling.MaxCapacityBreachBehavior),
    maxCapacityBuffer: scaling.MaxCapacityBuffer?.toString(),
    metricSpecification: metrics && {
      targetValue: metrics.TargetValue,
      predefinedMetricPairSpecification: predefinedMetric(metrics.PredefinedMetricPairSpecification),
      predefinedLoadMetricSpecification: predefinedMetric(metrics.PredefinedLoadMetricSpecification),
      predefinedScalingMetricSpecification: predefinedMetric(metrics.PredefinedScalingMetricSpecification),
      customizedCapacityMetricSpecification: customMetric(metrics.CustomizedCapacityMetricSpecification),
      customizedLoadMetricSpecification: customMetric(metrics.CustomizedLoadMetricSpecification),
      customizedScalingMetricSpecification: customMetric(metrics.CustomizedScalingMetricSpecification),
    },
  };
}

const ecsPrefix = "ECSManagedAutoScalingPolicy-";

export const autoscalingPolicy = defineGenerator({
  type: "aws_autoscaling_policy",
  service: "auto_scaling",
  permissions: ["autoscaling:DescribePolicies"],
  parents: [autoscalingGroup],
  list: async (aws, group) => (await policiesByGroup(aws)).get(group.AutoScalingGroupName),
  importId: (policy) => joinId("/", policy.AutoScalingGroupName, policy.PolicyName),
  owner: ({ PolicyName, AutoScalingGroupName }) =>
    PolicyName?.startsWith(ecsPrefix)
      ? ownedBy("ECS", `its name starts with ${ecsPrefix}`)
      : slashIn(AutoScalingGroupName),
  identify: (policy) => ({ suffix: policy.PolicyName, exposes: { arn: policy.PolicyARN } }),
  config: (policy): PolicyDraft => ({
    autoscalingGroupName: policy.AutoScalingGroupName,
    name: policy.PolicyName,
    policyType: checked(policy.PolicyType),
    enabled: unless(policy.Enabled, true),
    adjustmentType: checked(policy.AdjustmentType),
    scalingAdjustment: policy.ScalingAdjustment,
    minAdjustmentMagnitude: policy.MinAdjustmentMagnitude || undefined,
    cooldown: policy.Cooldown,
    estimatedInstanceWarmup: policy.EstimatedInstanceWarmup,
    metricAggregationType: checked(unless(policy.MetricAggregationType, "Average")),
    stepAdjustment: policy.StepAdjustments?.map(stepAdjustment),
    targetTrackingConfiguration:
      policy.TargetTrackingConfiguration && targetTracking(policy.TargetTrackingConfiguration),
    predictiveScalingConfiguration:
      policy.PredictiveScalingConfiguration && predictive(policy.PredictiveScalingConfiguration),
  }),
  links: { autoscalingGroupName: "aws_autoscaling_group" },
  stateId: "{autoscaling_group_name}/{name}",
  cloudFormation: { type: "AWS::AutoScaling::ScalingPolicy", otherId: true, parents: ["AutoScalingGroupName"] },
});
