import {
  DescribeCapacityReservationCommand,
  DescribeLoadBalancerAttributesCommand,
  ElasticLoadBalancingV2Client,
  paginateDescribeLoadBalancers,
  type LoadBalancer,
} from "@aws-sdk/client-elastic-load-balancing-v2";
import type { LbConfig } from "@cdktf/provider-aws/lib/lb";
import {
  bool,
  checked,
  defineGenerator,
  int,
  listAll,
  notGiven,
  unless,
  whereOffered,
  waive,
  type BlockOf,
  type Draft,
} from "../kit";
import { attributeMap, type Attributes } from "./attributes";
import { readTags, withTagBatch } from "./tags";

type LbDraft = Draft<LbConfig, "aws_lb">;

/**
 * For each kind of balancer, the arguments with a default whose attributes a region may lack. Those that default to false
 * count too, since they plan a change as soon as any other argument is ignored.
 */
const newerAttributes: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  application: {
    client_keep_alive: "client_keep_alive.seconds",
    desync_mitigation_mode: "routing.http.desync_mitigation_mode",
    xff_header_processing_mode: "routing.http.xff_header_processing.mode",
    idle_timeout: "idle_timeout.timeout_seconds",
    enable_http2: "routing.http2.enabled",
    drop_invalid_header_fields: "routing.http.drop_invalid_header_fields.enabled",
    preserve_host_header: "routing.http.preserve_host_header.enabled",
    enable_tls_version_and_cipher_suite_headers: "routing.http.x_amzn_tls_version_and_cipher_suite.enabled",
    enable_xff_client_port: "routing.http.xff_client_port.enabled",
    enable_waf_fail_open: "waf.fail_open.enabled",
    enable_zonal_shift: "zonal_shift.config.enabled",
    connection_logs: "connection_logs.s3.enabled",
    health_check_logs: "health_check_logs.s3.enabled",
  },
  network: {
    dns_record_client_routing_policy: "dns_record.client_routing_policy",
    enable_cross_zone_load_balancing: "load_balancing.cross_zone.enabled",
    enable_zonal_shift: "zonal_shift.config.enabled",
  },
};

export const loadBalancer = defineGenerator({
  type: "aws_lb",
  service: "alb",
  permissions: [
    "elasticloadbalancing:DescribeLoadBalancers",
    "elasticloadbalancing:DescribeLoadBalancerAttributes",
    "elasticloadbalancing:DescribeCapacityReservation",
    "elasticloadbalancing:DescribeTags",
  ],
  async list(aws) {
    const client = aws.client(ElasticLoadBalancingV2Client);
    const all = await listAll(client, paginateDescribeLoadBalancers, { PageSize: 400 }, (page) => page.LoadBalancers);
    return withTagBatch(all, (balancer) => balancer.LoadBalancerArn);
  },
  importId: (balancer) => balancer.LoadBalancerArn,
  async read(balancer, aws) {
    const client = aws.client(ElasticLoadBalancingV2Client);
    const input = { LoadBalancerArn: balancer.LoadBalancerArn };
    const [{ Attributes }, reservation, tags] = await Promise.all([
      client.send(new DescribeLoadBalancerAttributesCommand(input)),
      // Some regions have no capacity reservations.
      balancer.Type === "gateway"
        ? undefined
        : whereOffered(client.send(new DescribeCapacityReservationCommand(input))),
      readTags(aws, balancer.tagBatch),
    ]);
    const capacityUnits = reservation?.MinimumLoadBalancerCapacity?.CapacityUnits;
    return { ...balancer, attributes: attributeMap(Attributes), capacityUnits, tags };
  },
  identify: ({ LoadBalancerArn: arn, LoadBalancerName: name, DNSName, CanonicalHostedZoneId, VpcId }) => ({
    name,
    vpcId: VpcId,
    exposes: { arn, dns_name: DNSName, zone_id: CanonicalHostedZoneId, arn_suffix: arn?.split(":loadbalancer/")[1] },
  }),
  config: ({ attributes, ...balancer }): LbDraft => ({
    name: balancer.LoadBalancerName,
    namePrefix: waive("the name is written in full"),
    loadBalancerType: checked(balancer.Type),
    internal: balancer.Scheme === "internal" || undefined,
    ipAddressType: checked(unless(balancer.IpAddressType, "ipv4")),
    securityGroups: balancer.SecurityGroups,
    ...placement(balancer),
    ipamPools: { ipv4IpamPoolId: balancer.IpamPools?.Ipv4IpamPoolId },
    customerOwnedIpv4Pool: balancer.CustomerOwnedIpv4Pool,
    enforceSecurityGroupInboundRulesOnPrivateLinkTraffic: checked(
      unless(balancer.EnforceSecurityGroupInboundRulesOnPrivateLinkTraffic, "on"),
    ),
    minimumLoadBalancerCapacity: { capacityUnits: balancer.capacityUnits || undefined },
    enableDeletionProtection: bool(attributes["deletion_protection.enabled"]),
    // An application load balancer always has it on.
    enableCrossZoneLoadBalancing:
      balancer.Type === "application" ? undefined : bool(attributes["load_balancing.cross_zone.enabled"]),
    enableZonalShift: bool(attributes["zonal_shift.config.enabled"]),
    idleTimeout: int(attributes["idle_timeout.timeout_seconds"]),
    clientKeepAlive: int(attributes["client_keep_alive.seconds"]),
    desyncMitigationMode: checked(attributes["routing.http.desync_mitigation_mode"]),
    dropInvalidHeaderFields: bool(attributes["routing.http.drop_invalid_header_fields.enabled"]),
    preserveHostHeader: bool(attributes["routing.http.preserve_host_header.enabled"]),
    enableHttp2: bool(attributes["routing.http2.enabled"]),
    enableTlsVersionAndCipherSuiteHeaders: bool(attributes["routing.http.x_amzn_tls_version_and_cipher_suite.enabled"]),
    enableXffClientPort: bool(attributes["routing.http.xff_client_port.enabled"]),
    xffHeaderProcessingMode: checked(attributes["routing.http.xff_header_processing.mode"]),
    enableWafFailOpen: bool(attributes["waf.fail_open.enabled"]),
    dnsRecordClientRoutingPolicy: checked(attributes["dns_record.client_routing_policy"]),
    secondaryIpsAutoAssignedPerSubnet: int(attributes["secondary_ips.auto_assigned.per_subnet"]) || undefined,
    accessLogs: logs(attributes, "access_logs"),
    connectionLogs: logs(attributes, "connection_logs"),
    healthCheckLogs: logs(attributes, "health_check_logs"),
    tags: balancer.tags,
  }),
  links: {
    securityGroups: ["aws_security_group", "aws_default_security_group", "aws_vpc"],
    subnets: "aws_subnet",
    "subnetMapping.subnetId": "aws_subnet",
    "subnetMapping.allocationId": "aws_eip",
    "accessLogs.bucket": "aws_s3_bucket",
    "connectionLogs.bucket": "aws_s3_bucket",
    "healthCheckLogs.bucket": "aws_s3_bucket",
  },
  ignore: ({ Type = "application", attributes }) =>
    Object.fromEntries(
      Object.entries(newerAttributes[Type] ?? {}).map(([path, key]) => [
        path,
        key in attributes ? undefined : notGiven(key),
      ]),
    ),
  unreadWithout: { Type: "load_balancer_type" },
  named: { attribute: "arn_suffix", key: /load_?balancer$/ },
  lookup: {
    kind: "lb",
    by: { name: "{arn_suffix|after /|before /}" },
    gives: ["arn", "arn_suffix", "dns_name", "zone_id"],
  },
  sameAs: ["aws_alb"],
  arn: { kind: "elasticloadbalancing:loadbalancer", id: "{arn}" },
  terraformer: "alb",
  cloudFormation: "AWS::ElasticLoadBalancingV2::LoadBalancer",
  diagram: { label: "load balancer", rank: 100 },
});

/** Only a network load balancer can be given its addresses. Those of the other kinds are AWS's choice. */
function placement({ Type, AvailabilityZones = [] }: LoadBalancer): Pick<LbDraft, "subnets" | "subnetMapping"> {
  const mappings = AvailabilityZones.map(({ SubnetId, LoadBalancerAddresses }) => ({
    subnetId: SubnetId,
    allocationId: LoadBalancerAddresses?.[0]?.AllocationId,
    privateIpv4Address: LoadBalancerAddresses?.[0]?.PrivateIPv4Address,
    ipv6Address: LoadBalancerAddresses?.[0]?.IPv6Address,
  }));
  const pinned = mappings.some((zone) => zone.allocationId ?? zone.privateIpv4Address ?? zone.ipv6Address);
  return Type === "network" && pinned
    ? { subnets: undefined, subnetMapping: mappings }
    : { subnets: mappings.map(({ subnetId }) => subnetId), subnetMapping: undefined };
}

function logs(attributes: Attributes, kind: string): BlockOf<LbDraft["accessLogs"]> | undefined {
  if (!bool(attributes[`${kind}.s3.enabled`])) return undefined;
  return { enabled: true, bucket: attributes[`${kind}.s3.bucket`], prefix: attributes[`${kind}.s3.prefix`] };
}
