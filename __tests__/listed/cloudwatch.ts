import { defineSeeds } from "../rig/seeds";

const rule = {
  Schema: { Name: "CloudWatchLogRule", Version: 1 },
  LogGroupNames: ["web"],
  LogFormat: "JSON",
  Contribution: { Keys: ["$.ip"], Filters: [] },
  AggregateOn: "Count",
};

export default defineSeeds({
  seeds: [
    {
      call: "cloudwatch PutInsightRule",
      input: { RuleName: "top-callers", RuleState: "ENABLED", RuleDefinition: JSON.stringify(rule) },
      type: "aws_cloudwatch_contributor_insight_rule",
      holds: { rule_name: "top-callers" },
    },
    {
      call: "events CreateArchive",
      input: {
        ArchiveName: "orders",
        EventSourceArn: "arn:aws:events:{{region}}:{{account}}:event-bus/default",
        RetentionDays: 30,
      },
      type: "aws_cloudwatch_event_archive",
      holds: { name: "orders", retention_days: 30 },
    },
    {
      call: "events CreateConnection",
      input: {
        Name: "partner",
        AuthorizationType: "API_KEY",
        AuthParameters: { ApiKeyAuthParameters: { ApiKeyName: "x-key", ApiKeyValue: "not-a-real-key" } },
      },
      as: "partner",
      type: "aws_cloudwatch_event_connection",
      holds: { name: "partner", authorization_type: "API_KEY" },
    },
    {
      call: "events CreateApiDestination",
      input: {
        Name: "partner-orders",
        ConnectionArn: "{{partner.ConnectionArn}}",
        InvocationEndpoint: "https://example.com/orders",
        HttpMethod: "POST",
        InvocationRateLimitPerSecond: 20,
      },
      type: "aws_cloudwatch_event_api_destination",
      holds: { http_method: "POST", invocation_rate_limit_per_second: 20 },
    },
  ],
});
