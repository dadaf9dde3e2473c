import {
  DescribeTargetGroupAttributesCommand,
  ElasticLoadBalancingV2Client,
  paginateDescribeTargetGroups,
  type TargetGroup,
} from "@aws-sdk/client-elastic-load-balancing-v2";
import type { LbTargetGroupConfig } from "@cdktf/provider-aws/lib/lb-target-group";
import { bool, checked, defineGenerator, int, keep, listAll, unless, waive, type Draft } from "../kit";
import { attributeMap, type Attributes } from "./attributes";
import { readTags, withTagBatch } from "./tags";

type GroupDraft = Draft<LbTargetGroupConfig, "aws_lb_target_group">;

export const targetGroup = defineGenerator({
  type: "aws_lb_target_group",
  service: "alb",
  permissions: [
    "elasticloadbalancing:DescribeTargetGroups",
    "elasticloadbalancing:DescribeTargetGroupAttributes",
    "elasticloadbalancing:DescribeTags",
  ],
  async list(aws) {
    const client = aws.client(ElasticLoadBalancingV2Client);
    const all = await listAll(client, paginateDescribeTargetGroups, { PageSize: 400 }, (page) => page.TargetGroups);
    return withTagBatch(all, (group) => group.TargetGroupArn);
  },
  importId: (group) => group.TargetGroupArn,
  async read(group, aws) {
    const client = aws.client(ElasticLoadBalancingV2Client);
    const [{ Attributes }, tags] = await Promise.all([
      client.send(new DescribeTargetGroupAttributesCommand({ TargetGroupArn: group.TargetGroupArn })),
      readTags(aws, group.tagBatch),
    ]);
    return { ...group, attributes: attributeMap(Attributes), tags };
  },
  identify: ({ TargetGroupArn: arn, TargetGroupName, VpcId }) => ({
    name: TargetGroupName,
    vpcId: VpcId,
    exposes: { arn, arn_suffix: arn?.split(":").at(-1) },
  }),
  config(group): GroupDraft {
    // The provider neither reads nor sets these for a function or a load balancer as the target.
    const attributes = hasHosts(group) ? group.attributes : {};
    return {
      name: group.TargetGroupName,
      namePrefix: waive("the name is written in full"),
      targetType: checked(group.TargetType),
      vpcId: group.VpcId,
      port: group.Port,
      protocol: checked(group.Protocol),
      protocolVersion: checked(unless(group.ProtocolVersion, "HTTP1")),
      ipAddressType: checked(unless(group.IpAddressType, "ipv4")),
      targetControlPort: group.TargetControlPort,
      deregistrationDelay: unless(attributes["deregistration_delay.timeout_seconds"], "300"),
      connectionTermination: unless(
        bool(attributes["deregistration_delay.connection_termination.enabled"]),
        isUdp(group),
      ),
      slowStart: int(attributes["slow_start.duration_seconds"]),
      loadBalancingAlgorithmType: checked(unless(attributes["load_balancing.algorithm.type"], "round_robin")),
      loadBalancingAnomalyMitigation: checked(unless(attributes["load_balancing.algorithm.anomaly_mitigation"], "off")),
      loadBalancingCrossZoneEnabled: checked(
        unless(attributes["load_balancing.cross_zone.enabled"], "use_load_balancer_configuration"),
      ),
      preserveClientIp: checked(
        unless(attributes["preserve_client_ip.enabled"], String(group.TargetType === "instance" || isUdp(group))),
      ),
      proxyProtocolV2: bool(attributes["proxy_protocol_v2.enabled"]),
      lambdaMultiValueHeadersEnabled: bool(group.attributes["lambda.multi_value_headers.enabled"]),
      healthCheck: healthCheck(group),
      stickiness: stickiness(attributes),
      targetFailover: group.Protocol === "GENEVE" ? failover(attributes) : undefined,
      targetHealthState: group.Protocol === "TCP" || group.Protocol === "TLS" ? healthState(attributes) : undefined,
      targetGroupHealth: groupHealth(attributes),
      tags: group.tags,
    };
  },
  links: { vpcId: "aws_vpc" },
  ignore(group) {
    const reason = hasHosts(group)
      ? undefined
      : "the provider has a default for these but never reads them for this target type";
    return {
      deregistration_delay: reason,
      proxy_protocol_v2: reason,
      slow_start: reason,
      lambda_multi_value_headers_enabled: group.TargetType === "alb" ? reason : undefined,
    };
  },
  unreadWithout: { TargetType: "target_type", HealthCheckEnabled: "health_check[0].enabled" },
  named: { attribute: "arn_suffix", key: /target_group$/ },
  lookup: { kind: "target_group", by: { name: "{arn_suffix|after /|before /}" }, gives: ["arn", "arn_suffix"] },
  sameAs: ["aws_alb_target_group"],
  arn: { kind: "elasticloadbalancing:targetgroup", id: "{arn}" },
  terraformer: "alb",
  cloudFormation: "AWS::ElasticLoadBalancingV2::TargetGroup",
});

function hasHosts({ TargetType }: TargetGroup): boolean {
  return TargetType !== "lambda" && TargetType !== "alb";
}

function isUdp({ Protocol }: TargetGroup): boolean {
  return Protocol === "UDP" || Protocol === "TCP_UDP";
}

/** Every number is given, because the provider's defaults are not AWS's. */
function healthCheck(group: TargetGroup): GroupDraft["healthCheck"] {
  const isFunction = group.TargetType === "lambda";
  if (isFunction && !group.HealthCheckEnabled) return undefined;
  const isHttp = group.HealthCheckProtocol !== "TCP";
  return {
    enabled: group.HealthCheckEnabled,
    protocol: isFunction ? undefined : checked(group.HealthCheckProtocol),
    port: isFunction ? undefined : group.HealthCheckPort,
    path: isHttp ? group.HealthCheckPath : undefined,
    matcher: isHttp ? (group.Matcher?.GrpcCode ?? group.Matcher?.HttpCode) : undefined,
    interval: group.HealthCheckIntervalSeconds,
    timeout: group.HealthCheckTimeoutSeconds,
    healthyThreshold: group.HealthyThresholdCount,
    unhealthyThreshold: group.UnhealthyThresholdCount,
  };
}

function stickiness(attributes: Attributes): GroupDraft["stickiness"] {
  if (!bool(attributes["stickiness.enabled"])) return undefined;
  const type = attributes["stickiness.type"];
  return {
    type: checked(type),
    enabled: true,
    cookieName: attributes[`stickiness.${type}.cookie_name`],
    cookieDuration: int(attributes[`stickiness.${type}.duration_seconds`]),
  };
}

/** AWS keeps both values equal. */
function failover(attributes: Attributes): GroupDraft["targetFailover"] {
  const onDeregistration = unless(attributes["target_failover.on_deregistration"], "no_rebalance");
  if (!onDeregistration) return undefined;
  return [
    { onDeregistration: checked(onDeregistration), onUnhealthy: checked(attributes["target_failover.on_unhealthy"]) },
  ];
}

function healthState(attributes: Attributes): GroupDraft["targetHealthState"] {
  if (bool(attributes["target_health_state.unhealthy.connection_termination.enabled"]) !== false) return undefined;
  return [
    {
      enableUnhealthyConnectionTermination: false,
      unhealthyDrainingInterval: int(attributes["target_health_state.unhealthy.draining_interval_seconds"]),
    },
  ];
}

function groupHealth(attributes: Attributes): GroupDraft["targetGroupHealth"] {
  const minimum = (action: string): { count: string; percentage: string } => ({
    count: attributes[`target_group_health.${action}.minimum_healthy_targets.count`] ?? "1",
    percentage: attributes[`target_group_health.${action}.minimum_healthy_targets.percentage`] ?? "off",
  });
  const dns = minimum("dns_failover");
  const routing = minimum("unhealthy_state_routing");
  if ([dns, routing].every(({ count, percentage }) => count === "1" && percentage === "off")) return undefined;
  return {
    dnsFailover: { minimumHealthyTargetsCount: keep(dns.count), minimumHealthyTargetsPercentage: dns.percentage },
    unhealthyStateRouting: {
      minimumHealthyTargetsCount: keep(int(routing.count)),
      minimumHealthyTargetsPercentage: routing.percentage,
    },
  };
}
