import { paginateListHealthChecks, Route53Client } from "@aws-sdk/client-route-53";
import type { Route53HealthCheckConfig } from "@cdktf/provider-aws/lib/route53-health-check";
import { checked, defineGenerator, listAll, need, shared, unsupported, waive, type Draft } from "../kit";
import { linkedServiceVerdict } from "./names";
import { tagReader } from "./tags";

const allChecks = shared((aws) =>
  listAll(aws.client(Route53Client), paginateListHealthChecks, { MaxItems: 1000 }, (page) => page.HealthChecks),
);

const tagsOf = tagReader("healthcheck", async (aws) => (await allChecks(aws)).flatMap((check) => check.Id ?? []));

export const healthCheck = defineGenerator({
  type: "aws_route53_health_check",
  service: "route53",
  scope: "global",
  permissions: ["route53:ListHealthChecks", "route53:ListTagsForResources"],
  list: allChecks,
  importId: (check) => check.Id,
  owner: (check) =>
    linkedServiceVerdict(check.LinkedService) ??
    (check.HealthCheckConfig?.HealthCheckSourceId
      ? unsupported("the provider cannot describe a check of a private endpoint")
      : undefined),
  read: async ({ Id, HealthCheckConfig }, aws) => ({
    id: Id,
    check: need(HealthCheckConfig, "HealthCheckConfig"),
    tags: await tagsOf(aws, need(Id, "Id")),
  }),
  identify: ({ id, check, tags }) => ({
    name: tags.Name || (check.FullyQualifiedDomainName ?? check.AlarmIdentifier?.Name),
    exposes: { id },
  }),
  config: ({ check, tags }): Draft<Route53HealthCheckConfig, "aws_route53_health_check"> => ({
    type: checked(check.Type),
    fqdn: check.FullyQualifiedDomainName,
    ipAddress: check.IPAddress,
    port: check.Port,
    resourcePath: check.ResourcePath,
    searchString: check.SearchString,
    enableSni: check.Type?.startsWith("HTTPS") ? check.EnableSNI : undefined,
    requestInterval: check.RequestInterval,
    failureThreshold: check.FailureThreshold,
    measureLatency: check.MeasureLatency || undefined,
    regions: check.Regions?.map(checked),
    childHealthchecks: check.ChildHealthChecks,
    childHealthThreshold: check.HealthThreshold,
    cloudwatchAlarmName: check.AlarmIdentifier?.Name,
    cloudwatchAlarmRegion: checked(check.AlarmIdentifier?.Region),
    insufficientDataHealthStatus: check.InsufficientDataHealthStatus,
    routingControlArn: check.RoutingControlArn,
    invertHealthcheck: check.Inverted || undefined,
    disabled: check.Disabled || undefined,
    referenceName: waive("it only prefixes the token of the create call"),
    triggers: waive("it is a switch of Terraform's own"),
    tags,
  }),
  links: { childHealthchecks: "aws_route53_health_check", cloudwatchAlarmName: "aws_cloudwatch_metric_alarm" },
  unreadWithout: { "check.Type": "type" },
  arn: { kind: "route53:healthcheck", id: "{rest}" },
  terraformer: "route53",
  cloudFormation: "AWS::Route53::HealthCheck",
});
