import { CloudWatchLogsClient, paginateDescribeSubscriptionFilters } from "@aws-sdk/client-cloudwatch-logs";
import type { CloudwatchLogSubscriptionFilterConfig } from "@cdktf/provider-aws/lib/cloudwatch-log-subscription-filter";
import { defineGenerator, joinId, later, listAll, unsupported, updateWouldDrop, type Draft } from "../kit";
import { logGroup } from "./log-group";

export const logSubscriptionFilter = defineGenerator({
  type: "aws_cloudwatch_log_subscription_filter",
  service: "logs",
  permissions: ["logs:DescribeSubscriptionFilters"],
  parents: [logGroup],
  list: (aws, { logGroupName, logGroupClass }) =>
    // This class has no subscription filters, and refuses the call.
    logGroupClass === "INFREQUENT_ACCESS"
      ? []
      : listAll(
          aws.client(CloudWatchLogsClient),
          paginateDescribeSubscriptionFilters,
          { logGroupName, limit: 50 },
          (page) => page.subscriptionFilters,
        ),
  importId: ({ logGroupName, filterName }) => joinId("|", logGroupName, filterName),
  owner: (filter, _, has) =>
    filter.filterName?.includes("|")
      ? unsupported("the provider's import id cannot hold the | in its name")
      : updateWouldDrop({
          "use of transformed logs": !has("apply_on_transformed_logs") && filter.applyOnTransformedLogs,
          "field selection": filter.fieldSelectionCriteria,
          "system fields": !has("emit_system_fields") && filter.emitSystemFields?.length,
        }),
  config: (filter): Draft<CloudwatchLogSubscriptionFilterConfig, "aws_cloudwatch_log_subscription_filter"> => ({
    name: filter.filterName,
    logGroupName: filter.logGroupName,
    filterPattern: filter.filterPattern ?? "",
    destinationArn: filter.destinationArn,
    roleArn: filter.roleArn,
    distribution: filter.distribution,
    ...later({
      applyOnTransformedLogs: filter.applyOnTransformedLogs || undefined,
      emitSystemFields: filter.emitSystemFields,
    }),
  }),
  unreadWithout: { distribution: "distribution" },
  links: {
    logGroupName: "aws_cloudwatch_log_group",
    destinationArn: [
      "aws_lambda_function",
      "aws_lambda_alias",
      "aws_kinesis_stream",
      "aws_kinesis_firehose_delivery_stream",
    ],
    roleArn: "aws_iam_role",
  },
  stateId: "{log_group_name}|{name}",
  cloudFormation: { type: "AWS::Logs::SubscriptionFilter", otherId: true, parents: ["LogGroupName"] },
  physicalId: "{part2|generated}",
});
