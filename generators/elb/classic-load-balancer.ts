import {
  DescribeLoadBalancerAttributesCommand,
  DescribeTagsCommand,
  ElasticLoadBalancingClient,
  paginateDescribeLoadBalancers,
} from "@aws-sdk/client-elastic-load-balancing";
import type { ElbConfig } from "@cdktf/provider-aws/lib/elb";
import { checked, defineGenerator, guards, listAll, notGiven, tagMap, waive, type Draft } from "../kit";
import { attributeMap } from "./attributes";
import { describeBatch, withTagBatch } from "./tags";
import { TARGET_OWNER_PERMISSIONS, targetOwners } from "./target-owners";

export const classicLoadBalancer = defineGenerator({
  type: "aws_elb",
  service: "elb",
  permissions: [
    "elasticloadbalancing:DescribeLoadBalancers",
    "elasticloadbalancing:DescribeLoadBalancerAttributes",
    "elasticloadbalancing:DescribeTags",
    ...TARGET_OWNER_PERMISSIONS,
  ],
  async list(aws) {
    const client = aws.client(ElasticLoadBalancingClient);
    const input = { PageSize: 400 };
    const all = await listAll(client, paginateDescribeLoadBalancers, input, (page) => page.LoadBalancerDescriptions);
    return withTagBatch(all, (balancer) => balancer.LoadBalancerName);
  },
  importId: (balancer) => balancer.LoadBalancerName,
  async read(balancer, aws) {
    const client = aws.client(ElasticLoadBalancingClient);
    const { LoadBalancerName = "" } = balancer;
    const [{ LoadBalancerAttributes }, { TagDescriptions }, owners] = await Promise.all([
      client.send(new DescribeLoadBalancerAttributesCommand({ LoadBalancerName })),
      describeBatch(balancer.tagBatch, (LoadBalancerNames) =>
        client.send(new DescribeTagsCommand({ LoadBalancerNames })),
      ),
      balancer.Instances?.length ? targetOwners(aws) : undefined,
    ]);
    return {
      ...balancer,
      ...LoadBalancerAttributes,
      // A service that registers instances also replaces them, so the code must not list them.
      Instances: owners?.has(LoadBalancerName) ? undefined : balancer.Instances,
      tags: tagMap(TagDescriptions?.find((entry) => entry.LoadBalancerName === LoadBalancerName)?.Tags),
    };
  },
  identify: ({ LoadBalancerName: name, DNSName, CanonicalHostedZoneNameID, VPCId }) => ({
    name,
    vpcId: VPCId,
    exposes: { name, dns_name: DNSName, zone_id: CanonicalHostedZoneNameID },
  }),
  config: ({ HealthCheck: check, AccessLog: log, ...balancer }): Draft<ElbConfig, "aws_elb"> => ({
    name: balancer.LoadBalancerName,
    namePrefix: waive("the name is written in full"),
    internal: balancer.Scheme === "internal" || undefined,
    subnets: balancer.Subnets,
    availabilityZones: balancer.Subnets?.length ? undefined : balancer.AvailabilityZones,
    securityGroups: balancer.SecurityGroups,
    sourceSecurityGroup: waive("AWS derives it from the security groups"),
    instances: balancer.Instances?.map(({ InstanceId }) => InstanceId),
    listener: balancer.ListenerDescriptions?.map(
      ({ Listener }) =>
        Listener && {
          lbPort: Listener.LoadBalancerPort,
          lbProtocol: checked(Listener.Protocol?.toLowerCase()),
          instancePort: Listener.InstancePort,
          instanceProtocol: checked(Listener.InstanceProtocol?.toLowerCase()),
          sslCertificateId: Listener.SSLCertificateId,
        },
    ),
    healthCheck: check && {
      target: check.Target,
      interval: check.Interval,
      timeout: check.Timeout,
      healthyThreshold: check.HealthyThreshold,
      unhealthyThreshold: check.UnhealthyThreshold,
    },
    crossZoneLoadBalancing: balancer.CrossZoneLoadBalancing?.Enabled,
    idleTimeout: balancer.ConnectionSettings?.IdleTimeout,
    connectionDraining: balancer.ConnectionDraining?.Enabled,
    connectionDrainingTimeout: balancer.ConnectionDraining?.Timeout,
    desyncMitigationMode: checked(attributeMap(balancer.AdditionalAttributes)["elb.http.desyncmitigationmode"]),
    accessLogs: log?.Enabled
      ? { enabled: true, bucket: log.S3BucketName, bucketPrefix: log.S3BucketPrefix, interval: log.EmitInterval }
      : undefined,
    tags: balancer.tags,
  }),
  links: {
    subnets: "aws_subnet",
    securityGroups: ["aws_security_group", "aws_default_security_group", "aws_vpc"],
    instances: "aws_instance",
    "listener.sslCertificateId": "aws_acm_certificate",
    "accessLogs.bucket": "aws_s3_bucket",
  },
  // The provider changes a listener by deleting it and making a new one.
  ignore: ({ ListenerDescriptions, AdditionalAttributes }) => ({
    desync_mitigation_mode: attributeMap(AdditionalAttributes)["elb.http.desyncmitigationmode"]
      ? undefined
      : notGiven("desync mitigation mode"),
    listener: ListenerDescriptions?.some(({ PolicyNames }) => PolicyNames?.length)
      ? guards("a listener's policies")
      : undefined,
  }),
  crashesWithout: ["HealthCheck", "CrossZoneLoadBalancing", "ConnectionDraining"],
  notes({ ListenerDescriptions = [], BackendServerDescriptions = [], Policies }) {
    const policies = new Set(
      [...ListenerDescriptions, ...BackendServerDescriptions].flatMap((port) => port.PolicyNames ?? []),
    );
    // These are resources of their own.
    for (const { PolicyName = "" } of Policies?.AppCookieStickinessPolicies ?? []) policies.delete(PolicyName);
    return [
      policies.size > 0 && `Its policies stay in force but are not in the code: ${[...policies].sort().join(", ")}.`,
    ];
  },
  terraformer: "elb",
  cloudFormation: "AWS::ElasticLoadBalancing::LoadBalancer",
  diagram: { label: "classic load balancer", rank: 110 },
});
