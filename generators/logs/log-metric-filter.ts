import { CloudWatchLogsClient, paginateDescribeMetricFilters } from "@aws-sdk/client-cloudwatch-logs";
import type { CloudwatchLogMetricFilterConfig } from "@cdktf/provider-aws/lib/cloudwatch-log-metric-filter";
import { defineGenerator, groupBy, joinId, listAll, shared, updateWouldDrop, type Draft } from "../kit";
import { logGroup } from "./log-group";

const filtersByGroup = shared(async (aws) =>
  groupBy(
    await listAll(
      aws.client(CloudWatchLogsClient),
      paginateDescribeMetricFilters,
      { limit: 50 },
      (page) => page.metricFilters,
    ),
    (filter) => filter.logGroupName,
  ),
);

export const logMetricFilter = defineGenerator({
  type: "aws_cloudwatch_log_metric_filter",
  service: "logs",
  permissions: ["logs:DescribeMetricFilters"],
  parents: [logGroup],
  list: async (aws, { logGroupName }) => (await filtersByGroup(aws)).get(logGroupName),
  importId: ({ logGroupName, filterName }) => joinId(":", logGroupName, filterName),
  owner: (filter) =>
    updateWouldDrop({
      "field selection": filter.fieldSelectionCriteria,
      "system fields": filter.emitSystemFieldDimensions?.length,
    }),
  config: ({
    metricTransformations,
    ...filter
  }): Draft<CloudwatchLogMetricFilterConfig, "aws_cloudwatch_log_metric_filter"> => ({
    name: filter.filterName,
    logGroupName: filter.logGroupName,
    pattern: filter.filterPattern ?? "",
    applyOnTransformedLogs: filter.applyOnTransformedLogs || undefined,
    metricTransformation: metricTransformations?.map((metric) => ({
      namespace: metric.metricNamespace,
      name: metric.metricName,
      value: metric.metricValue,
      defaultValue: metric.defaultValue?.toString(),
      unit: metric.unit,
      dimensions: metric.dimensions,
    }))[0],
  }),
  links: { logGroupName: "aws_cloudwatch_log_group" },
  ignore: ({ filterPattern = "" }) => ({
    pattern: filterPattern === filterPattern.trim() ? undefined : "the provider trims the white space at its ends",
  }),
  unreadWithout: { "metricTransformations.unit": "metric_transformation[0].unit" },
  stateId: "{log_group_name}:{name}",
  cloudFormation: { type: "AWS::Logs::MetricFilter", otherId: true, isCompound: true, parents: ["LogGroupName"] },
  physicalId: "{id|after :|generated}",
});
