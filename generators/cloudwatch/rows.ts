import { defineListed, defineUnlisted, ownedBy } from "../kit";

const cloudWatch = { service: "cloudwatch", api: "cloudwatch" };

export const metricStream = defineListed({
  type: "aws_cloudwatch_metric_stream",
  ...cloudWatch,
  operation: "ListMetricStreams",
  items: "Entries",
  id: "{Name}",
  name: "{Name}",
  exposes: { arn: "{Arn}" },
});

export const insightRule = defineListed({
  type: "aws_cloudwatch_contributor_insight_rule",
  ...cloudWatch,
  operation: "DescribeInsightRules",
  items: "InsightRules",
  id: "{Name}",
  name: "{Name}",
  rules: [
    { when: { field: "ManagedRule", equals: true }, verdict: ownedBy("AWS", "its ManagedRule field is true") },
    {
      when: { field: "Name", prefix: "DynamoDBContributorInsights-" },
      verdict: ownedBy("DynamoDB", "its name starts with DynamoDBContributorInsights-"),
    },
  ],
});

export const unlisted = defineUnlisted({
  aws_cloudwatch_contributor_managed_insight_rule: "AWS lists its templates only for a resource whose ARN is given.",
});
