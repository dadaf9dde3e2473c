import { named, within, type Overrides } from "../override";

const dimensions = { from: "Dimensions", pair: ["Name", "Value"] } as const;

export const operations: Overrides = {
  "CloudWatch::Alarm": {
    arguments: {
      alarm_name: named("AlarmName"),
      dimensions,
      evaluate_low_sample_count_percentiles: "EvaluateLowSampleCountPercentile",
      metric_query: "Metrics",
      "metric_query.return_data": { from: "ReturnData", otherwise: true },
      "metric_query.metric": "MetricStat",
      ...within("metric_query.metric", {
        metric_name: "Metric.MetricName",
        namespace: "Metric.Namespace",
        dimensions: { ...dimensions, from: "Metric.Dimensions" },
      }),
    },
  },
  "CloudWatch::CompositeAlarm": {
    arguments: {
      alarm_name: named("AlarmName"),
      actions_suppressor: ".",
      ...within("actions_suppressor", {
        alarm: "ActionsSuppressor",
        extension_period: "ActionsSuppressorExtensionPeriod",
        wait_period: "ActionsSuppressorWaitPeriod",
      }),
    },
  },
  "CloudWatch::Dashboard": { arguments: { dashboard_name: named("DashboardName") } },
  "Logs::LogGroup": { arguments: { name: "LogGroupName" }, attributes: { Arn: 'arn.concat(":*")' } },
  "Logs::MetricFilter": {
    arguments: {
      name: named("FilterName"),
      pattern: "FilterPattern",
      metric_transformation: "MetricTransformations",
      ...within("metric_transformation", { name: "MetricName", namespace: "MetricNamespace", value: "MetricValue" }),
    },
    attributes: { Ref: "name" },
  },
  "Logs::SubscriptionFilter": { arguments: { name: named("FilterName") } },
  "ResourceGroups::Group": { arguments: { "resource_query.query": "Query" } },
  "SSM::Parameter": {
    arguments: {
      name: named("Name", { maxLength: 900, reserved: ["aws", "ssm"] }),
      value: null,
      insecure_value: "Value",
    },
    attributes: { Value: "insecure_value" },
  },
  "SecretsManager::ResourcePolicy": { arguments: { secret_arn: "SecretId", policy: "ResourcePolicy" } },
  "SecretsManager::RotationSchedule": { arguments: { rotate_immediately: "RotateImmediatelyOnUpdate" } },
  "SecretsManager::Secret": {
    arguments: { replica: "ReplicaRegions" },
    attributes: { Ref: "arn", Id: "arn" },
    others: [
      {
        type: "aws_secretsmanager_secret_version",
        suffix: "version",
        when: "SecretString",
        arguments: { secret_id: "@Ref", secret_string: "SecretString" },
      },
    ],
  },
};
