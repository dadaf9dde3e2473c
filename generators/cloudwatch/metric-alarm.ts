import type { AlarmPromQLCriteria, Dimension, MetricDataQuery } from "@aws-sdk/client-cloudwatch";
import type { CloudwatchMetricAlarmConfig } from "@cdktf/provider-aws/lib/cloudwatch-metric-alarm";
import {
  checked,
  defineGenerator,
  keep,
  later,
  ownedBy,
  tagMap,
  unsupported,
  updateWouldDrop,
  type BlockOf,
  type Draft,
} from "../kit";
import { actionLinks, alarmPermissions, alarmTags, identifyAlarm, listAlarms, sendsTags } from "./alarms";

type AlarmDraft = Draft<CloudwatchMetricAlarmConfig, "aws_cloudwatch_metric_alarm">;

/** What each dimension names. A plain name could as well be that of a queue, a table or a function. */
const measured = {
  AutoScalingGroupName: "aws_autoscaling_group",
  DBClusterIdentifier: "aws_rds_cluster",
  DBInstanceIdentifier: ["aws_db_instance", "aws_rds_cluster_instance"],
  FileSystemId: "aws_efs_file_system",
  FunctionName: "aws_lambda_function",
  InstanceId: "aws_instance",
  LoadBalancer: "aws_lb",
  NatGatewayId: "aws_nat_gateway",
  QueueName: "aws_sqs_queue",
  StateMachineArn: "aws_sfn_state_machine",
  StreamName: "aws_kinesis_stream",
  TableName: "aws_dynamodb_table",
  TargetGroup: "aws_lb_target_group",
  TopicName: "aws_sns_topic",
  VolumeId: "aws_ebs_volume",
};

const dimensionLinks = Object.fromEntries(
  ["dimensions", "metricQuery.metric.dimensions"].flatMap((path) =>
    Object.entries(measured).map(([name, types]) => [`${path}.${name}`, types]),
  ),
);

export const metricAlarm = defineGenerator({
  type: "aws_cloudwatch_metric_alarm",
  service: "cloudwatch",
  permissions: alarmPermissions,
  list: (aws) => listAlarms(aws, "MetricAlarm", (page) => page.MetricAlarms),
  importId: ({ AlarmName }) => AlarmName,
  owner({ AlarmName = "", AlarmActions = [], EvaluationCriteria, ...alarm }, _, has) {
    if (AlarmName.startsWith("TargetTracking-") && AlarmActions.some((action) => action.includes(":scalingPolicy:"))) {
      return ownedBy("Auto Scaling", "it is named TargetTracking-* and drives a scaling policy");
    }
    if (AlarmName.startsWith("ApplicationInsights/")) {
      return ownedBy("Application Insights", "its name starts with ApplicationInsights/");
    }
    if (EvaluationCriteria && !(EvaluationCriteria.PromQLCriteria && has("evaluation_criteria")))
      return unsupported("the provider cannot describe its evaluation criteria");
    return updateWouldDrop({
      // A sliding window is what an alarm has when none is given.
      "evaluation window": alarm.EvaluationWindow && !alarm.EvaluationWindow.SlidingWindow,
      "warm-up": alarm.WarmUpConfiguration,
      "tags in notifications": sendsTags(alarm),
    });
  },
  read: async (alarm, aws) => ({ ...alarm, Tags: await alarmTags(alarm, aws) }),
  identify: (alarm) => identifyAlarm(alarm),
  config: (alarm): AlarmDraft => ({
    alarmName: alarm.AlarmName,
    alarmDescription: alarm.AlarmDescription,
    namespace: alarm.Namespace,
    metricName: alarm.MetricName,
    dimensions: dimensionMap(alarm.Dimensions),
    statistic: alarm.Statistic,
    extendedStatistic: alarm.ExtendedStatistic,
    unit: alarm.Unit,
    period: alarm.Period || undefined,
    metricQuery: alarm.Metrics?.map(metricQuery),
    comparisonOperator: alarm.ComparisonOperator,
    threshold: alarm.ThresholdMetricId ? undefined : keep(alarm.Threshold),
    thresholdMetricId: alarm.ThresholdMetricId,
    evaluationPeriods: alarm.EvaluationPeriods,
    datapointsToAlarm: alarm.DatapointsToAlarm,
    treatMissingData: checked(alarm.TreatMissingData || undefined),
    evaluateLowSampleCountPercentiles: checked(alarm.EvaluateLowSampleCountPercentile || undefined),
    ...later({
      evaluationCriteria: promql(alarm.EvaluationCriteria?.PromQLCriteria),
      evaluationInterval: alarm.EvaluationInterval,
    }),
    actionsEnabled: alarm.ActionsEnabled,
    alarmActions: alarm.AlarmActions,
    okActions: alarm.OKActions,
    insufficientDataActions: alarm.InsufficientDataActions,
    tags: tagMap(alarm.Tags),
  }),
  links: { ...actionLinks, ...dimensionLinks },
  named: { attribute: "alarm_name", key: /(^|_)alarm$/, prefix: /\b(ALARM|OK|INSUFFICIENT_DATA)\("?$/ },
  arn: { kind: "cloudwatch:alarm", id: "{rest}" },
  terraformer: "cloudwatch",
  cloudFormation: "AWS::CloudWatch::Alarm",
});

function metricQuery({ MetricStat: stat, ...query }: MetricDataQuery): BlockOf<AlarmDraft["metricQuery"]> {
  return {
    id: query.Id,
    label: query.Label,
    accountId: query.AccountId,
    expression: query.Expression,
    period: query.Period,
    returnData: query.ReturnData || undefined,
    metric: stat && {
      namespace: stat.Metric?.Namespace,
      metricName: stat.Metric?.MetricName,
      dimensions: dimensionMap(stat.Metric?.Dimensions),
      stat: checked(stat.Stat),
      period: stat.Period,
      unit: stat.Unit,
    },
  };
}

function promql(live: AlarmPromQLCriteria | undefined): object | undefined {
  return (
    live && {
      promqlCriteria: { query: live.Query, pendingPeriod: live.PendingPeriod, recoveryPeriod: live.RecoveryPeriod },
    }
  );
}

function dimensionMap(dimensions: readonly Dimension[] = []): Record<string, string> {
  return tagMap(dimensions.map(({ Name, Value }) => ({ Key: Name, Value })));
}
