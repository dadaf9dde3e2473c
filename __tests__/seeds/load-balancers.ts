import { ACM } from "@aws-sdk/client-acm";
import { EC2 } from "@aws-sdk/client-ec2";
import { ElasticLoadBalancing } from "@aws-sdk/client-elastic-load-balancing";
import {
  type Action,
  type CreateListenerInput,
  type CreateLoadBalancerInput,
  type CreateRuleInput,
  type CreateTargetGroupInput,
  ElasticLoadBalancingV2,
} from "@aws-sdk/client-elastic-load-balancing-v2";
import type { Account } from "../rig";
import { named, startVpc } from "./network";

type Pairs = Record<string, string | number | boolean>;

export const pairs = (values: Pairs) => Object.entries(values).map(([Key, value]) => ({ Key, Value: String(value) }));
export const forwardTo = (TargetGroupArn: string): Action => ({ Type: "forward", TargetGroupArn });
export const onPath = (...Values: string[]) => ({ Field: "path-pattern", PathPatternConfig: { Values } });

/** Short ways to make the parts of load balancers. Each gives the new object's ARN. */
export function balancing(account: Account) {
  const elb = account.client(ElasticLoadBalancingV2);
  return {
    async balancer(input: CreateLoadBalancerInput, attributes?: Pairs) {
      const { LoadBalancerArn } = (await elb.createLoadBalancer(input)).LoadBalancers![0]!;
      if (attributes) await elb.modifyLoadBalancerAttributes({ LoadBalancerArn, Attributes: pairs(attributes) });
      return LoadBalancerArn!;
    },
    async group(input: CreateTargetGroupInput, attributes?: Pairs) {
      const { TargetGroupArn } = (await elb.createTargetGroup(input)).TargetGroups![0]!;
      if (attributes) await elb.modifyTargetGroupAttributes({ TargetGroupArn, Attributes: pairs(attributes) });
      return TargetGroupArn!;
    },
    async listener(input: CreateListenerInput, attributes?: Pairs) {
      const { ListenerArn } = (await elb.createListener(input)).Listeners![0]!;
      if (attributes) await elb.modifyListenerAttributes({ ListenerArn, Attributes: pairs(attributes) });
      return ListenerArn!;
    },
    rule: async (input: CreateRuleInput) => (await elb.createRule(input)).Rules![0]!.RuleArn!,
  };
}

interface Place {
  VpcId: string;
  Subnets: string[];
  SecurityGroups: string[];
}

async function seedStorefront(account: Account, { VpcId, ...place }: Place) {
  const { balancer, group, listener, rule } = balancing(account);
  const elb = account.client(ElasticLoadBalancingV2);
  const request = async (DomainName: string) =>
    (await account.client(ACM).requestCertificate({ DomainName, ValidationMethod: "DNS" })).CertificateArn!;
  const certificate = await request("store.example.com");
  const outletCertificate = await request("outlet.example.com");

  const storefront = await balancer(
    { Name: "storefront", ...place, Tags: pairs({ Team: "web" }) },
    {
      "deletion_protection.enabled": true,
      "idle_timeout.timeout_seconds": 120,
      "routing.http.drop_invalid_header_fields.enabled": true,
    },
  );
  const http = { VpcId, Protocol: "HTTP", Port: 8080, TargetType: "ip", HealthCheckPath: "/health" } as const;
  const pages = await group(
    { ...http, Name: "storefront-pages", HealthCheckIntervalSeconds: 15, HealthyThresholdCount: 2 },
    {
      "stickiness.enabled": true,
      "stickiness.lb_cookie.duration_seconds": 3600,
      "deregistration_delay.timeout_seconds": 30,
    },
  );
  const canary = await group({ ...http, Name: "storefront-canary" });
  const thumbnails = await group({ Name: "storefront-thumbnails", TargetType: "lambda" });
  await elb.registerTargets({ TargetGroupArn: pages, Targets: [{ Id: "10.60.0.25", Port: 8080 }] });

  const redirect = await listener({
    ...{ LoadBalancerArn: storefront, Protocol: "HTTP", Port: 80 },
    DefaultActions: [{ Type: "redirect", RedirectConfig: { Protocol: "HTTPS", Port: "443", StatusCode: "HTTP_301" } }],
  });
  const https = await listener(
    {
      ...{
        LoadBalancerArn: storefront,
        Protocol: "HTTPS",
        Port: 443,
        SslPolicy: "ELBSecurityPolicy-TLS13-1-2-2021-06",
      },
      Certificates: [{ CertificateArn: certificate }],
      DefaultActions: [forwardTo(pages)],
    },
    { "routing.http.response.strict_transport_security.header_value": "max-age=31536000" },
  );
  await elb.addListenerCertificates({ ListenerArn: https, Certificates: [{ CertificateArn: outletCertificate }] });
  const thumbnailRule = await rule({
    ...{ ListenerArn: https, Priority: 10, Tags: pairs({ Name: "thumbnails" }) },
    Conditions: [onPath("/thumbnails/*")],
    Actions: [forwardTo(thumbnails)],
  });
  const TargetGroups = [
    { TargetGroupArn: pages, Weight: 90 },
    { TargetGroupArn: canary, Weight: 10 },
  ];
  const canaryRule = await rule({
    ...{ ListenerArn: https, Priority: 20 },
    Conditions: [{ Field: "host-header", HostHeaderConfig: { Values: ["store.example.com"] } }, onPath("/search*")],
    Actions: [
      {
        Type: "forward",
        ForwardConfig: { TargetGroups, TargetGroupStickinessConfig: { Enabled: true, DurationSeconds: 600 } },
      },
    ],
  });
  return {
    storefront,
    pages,
    canary,
    thumbnails,
    redirect,
    https,
    thumbnailRule,
    canaryRule,
    certificate,
    outletCertificate,
  };
}

/** Fixed addresses for partners, in front of the storefront. */
async function seedPartnerEntry(account: Account, { VpcId, Subnets }: Place, storefront: string) {
  const { balancer, group, listener } = balancing(account);
  const address = await account.client(EC2).allocateAddress({ Domain: "vpc", ...named("elastic-ip", "partner-entry") });
  const allocation = address.AllocationId!;
  const partners = await balancer(
    { Name: "partner-entry", Type: "network", SubnetMappings: [{ SubnetId: Subnets[0], AllocationId: allocation }] },
    { "load_balancing.cross_zone.enabled": true },
  );
  const chained = await group({ Name: "partner-storefront", TargetType: "alb", VpcId, Protocol: "TCP", Port: 443 });
  await account
    .client(ElasticLoadBalancingV2)
    .registerTargets({ TargetGroupArn: chained, Targets: [{ Id: storefront }] });
  const tcp = await listener({
    LoadBalancerArn: partners,
    Protocol: "TCP",
    Port: 443,
    DefaultActions: [forwardTo(chained)],
  });
  return { allocation, partners, chained, tcp };
}

async function seedInspection(account: Account, { VpcId, Subnets }: Place) {
  const { balancer, group, listener } = balancing(account);
  const inspection = await balancer({ Name: "inspection", Type: "gateway", Subnets });
  const firewalls = await group(
    { Name: "inspection-firewalls", VpcId, Protocol: "GENEVE", Port: 6081 },
    { "target_failover.on_deregistration": "rebalance", "target_failover.on_unhealthy": "rebalance" },
  );
  const geneve = await listener({ LoadBalancerArn: inspection, DefaultActions: [forwardTo(firewalls)] });
  return { inspection, firewalls, geneve };
}

async function seedIngress(account: Account, { VpcId, ...place }: Place) {
  const { balancer, group, listener } = balancing(account);
  const Tags = pairs({ "elbv2.k8s.aws/cluster": "shop-platform", "ingress.k8s.aws/stack": "search/search" });
  const ingress = await balancer({ Name: "k8s-search-search-5d1e7c20ab", ...place, Tags });
  const pods = await group({
    Name: "k8s-search-api-91c0f3be47",
    VpcId,
    Protocol: "HTTP",
    Port: 80,
    TargetType: "ip",
    Tags,
  });
  const ingressListener = await listener({
    LoadBalancerArn: ingress,
    Protocol: "HTTP",
    Port: 80,
    DefaultActions: [forwardTo(pods)],
  });
  return { ingress, pods, ingressListener };
}

async function seedClassic(account: Account, { Subnets, SecurityGroups }: Place, SSLCertificateId: string) {
  const elb = account.client(ElasticLoadBalancing);
  const LoadBalancerName = "back-office";
  await elb.createLoadBalancer({
    ...{ LoadBalancerName, Subnets, SecurityGroups, Scheme: "internal", Tags: pairs({ Team: "finance" }) },
    Listeners: [
      { Protocol: "HTTPS", LoadBalancerPort: 443, InstanceProtocol: "HTTP", InstancePort: 8000, SSLCertificateId },
    ],
  });
  await elb.configureHealthCheck({
    LoadBalancerName,
    HealthCheck: { Target: "HTTP:8000/ping", Interval: 20, Timeout: 4, HealthyThreshold: 3, UnhealthyThreshold: 2 },
  });
  await elb.modifyLoadBalancerAttributes({
    LoadBalancerName,
    LoadBalancerAttributes: { ConnectionDraining: { Enabled: true, Timeout: 60 } },
  });
  return { classic: LoadBalancerName };
}

/** The shop's ways in: a load balancer of each kind, and one that Kubernetes made. */
export async function seed(account: Account) {
  const vpc = await startVpc(account.client(EC2), "entry", "10.60.0.0/16");
  const gateway = await vpc.internetGateway();
  const Subnets = [await vpc.subnet("public-a", "10.60.0.0/24"), await vpc.subnet("public-b", "10.60.1.0/24", "b")];
  const RouteTableId = await vpc.table("public", ...Subnets);
  await account.client(EC2).createRoute({ RouteTableId, DestinationCidrBlock: "0.0.0.0/0", GatewayId: gateway });
  const place = {
    VpcId: vpc.id,
    Subnets,
    SecurityGroups: [await vpc.group("balancers", "Load balancers of the shop")],
  };
  const front = await seedStorefront(account, place);
  return {
    place,
    ...front,
    ...(await seedPartnerEntry(account, place, front.storefront)),
    ...(await seedInspection(account, place)),
    ...(await seedIngress(account, place)),
    ...(await seedClassic(account, place, front.certificate)),
  };
}
