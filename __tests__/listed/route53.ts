import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "route53 CreateReusableDelegationSet",
      input: { CallerReference: "vanity" },
      as: "set",
      type: "aws_route53_delegation_set",
      plans: { name_servers: ["{{set.DelegationSet.NameServers.0}}"] },
    },
    { call: "route53 CreateHostedZone", input: { Name: "logged.example.com", CallerReference: "logged" }, as: "zone" },
    { call: "logs CreateLogGroup", input: { logGroupName: "/aws/route53/logged" }, region: "us-east-1" },
    {
      call: "route53 CreateQueryLoggingConfig",
      input: {
        HostedZoneId: "{{zone.HostedZone.Id}}",
        CloudWatchLogsLogGroupArn: "arn:aws:logs:us-east-1:{{account}}:log-group:/aws/route53/logged:*",
      },
      as: "log",
      type: "aws_route53_query_log",
      plans: { zone_id: "{{log.QueryLoggingConfig.HostedZoneId}}" },
    },
  ],
});
