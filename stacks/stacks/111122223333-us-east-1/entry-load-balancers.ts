import { LbListenerCertificate } from "@cdktf/provider-aws/lib/lb-listener-certificate";
import type { Construct } from "constructs";
import { Elb } from "../../aws/elb";
import { Lb } from "../../aws/lb";
import { LbListener } from "../../aws/lb-listener";
import { LbListenerRule } from "../../aws/lb-listener-rule";
import { LbTargetGroup } from "../../aws/lb-target-group";
import type { LoadBalancers } from "./load-balancers";
import type { NetworkResources } from "./network";
import type { Security } from "./security";
import type { SecurityGroups } from "./security-groups";

export function addEntryLoadBalancers(
  scope: Construct,
  security: Security,
  network: NetworkResources,
  securityGroups: SecurityGroups,
  loadBalancers: LoadBalancers,
) {
  const inspectionLb = new Lb(scope, "inspection_lb", {
    name: "inspection",
    loadBalancerType: "gateway",
    subnets: [network.entryPublicA.id, network.entry.publicB.id],
  });

  const inspectionFirewalls = new LbTargetGroup(scope, "inspection_firewalls", {
    name: "inspection-firewalls",
    vpcId: network.entry.vpc.id,
    port: 6081,
    protocol: "GENEVE",
    healthCheck: {
      protocol: "TCP",
      port: "80",
      interval: 10,
      timeout: 5,
      healthyThreshold: 5,
      unhealthyThreshold: 2,
    },
    targetFailover: [{ onDeregistration: "rebalance", onUnhealthy: "rebalance" }],
  });

  new LbListener(scope, "inspection_lb_listener", {
    loadBalancerArn: inspectionLb.arn,
    defaultAction: [{ type: "forward", targetGroupArn: inspectionFirewalls.arn }],
    lifecycle: {
      // An import stores the target group in two spellings; stop ignoring this one when you change the group.
      ignoreChanges: ["default_action[0].forward"],
    },
  });

  const partnerEntryLb = new Lb(scope, "partner_entry_lb", {
    name: "partner-entry",
    loadBalancerType: "network",
    subnetMapping: [{ subnetId: network.entryPublicA.id, allocationId: network.partnerEntryEip.allocationId }],
    enableCrossZoneLoadBalancing: true,
  });

  const partnerStorefront = new LbTargetGroup(scope, "partner_storefront", {
    name: "partner-storefront",
    targetType: "alb",
    vpcId: network.entry.vpc.id,
    port: 443,
    protocol: "TCP",
    healthCheck: {
      path: "/",
      matcher: "200-399",
      timeout: 6,
      healthyThreshold: 5,
      unhealthyThreshold: 2,
    },
    lifecycle: {
      // The provider has a default for these but never reads them for this target type.
      ignoreChanges: ["deregistration_delay", "proxy_protocol_v2", "slow_start", "lambda_multi_value_headers_enabled"],
    },
  });

  new LbListener(scope, "partner_entry_lb_tcp_443", {
    loadBalancerArn: partnerEntryLb.arn,
    port: 443,
    protocol: "TCP",
    defaultAction: [{ type: "forward", targetGroupArn: partnerStorefront.arn }],
    lifecycle: {
      // An import stores the target group in two spellings; stop ignoring this one when you change the group.
      ignoreChanges: ["default_action[0].forward"],
    },
  });

  const storefrontLb = new Lb(scope, "storefront_lb", {
    name: "storefront",
    securityGroups: [securityGroups.entryBalancers.id],
    subnets: [network.entryPublicA.id, network.entry.publicB.id],
    enableDeletionProtection: true,
    idleTimeout: 120,
    dropInvalidHeaderFields: true,
    tags: { Team: "web" },
  });

  new LbListener(scope, "storefront_lb_http", {
    loadBalancerArn: storefrontLb.arn,
    port: 80,
    protocol: "HTTP",
    defaultAction: [{ type: "redirect", redirect: { statusCode: "HTTP_301", protocol: "HTTPS", port: "443" } }],
  });

  const storefrontPages = new LbTargetGroup(scope, "storefront_pages", {
    name: "storefront-pages",
    targetType: "ip",
    vpcId: network.entry.vpc.id,
    port: 8080,
    protocol: "HTTP",
    deregistrationDelay: "30",
    healthCheck: {
      path: "/health",
      matcher: "200",
      interval: 15,
      timeout: 5,
      healthyThreshold: 2,
      unhealthyThreshold: 2,
    },
    stickiness: { type: "lb_cookie", cookieDuration: 3600 },
  });

  const storefrontLbHttps = new LbListener(scope, "storefront_lb_https", {
    loadBalancerArn: storefrontLb.arn,
    port: 443,
    protocol: "HTTPS",
    sslPolicy: "ELBSecurityPolicy-TLS13-1-2-2021-06",
    certificateArn: security.storeExampleCom.arn,
    defaultAction: [
      {
        type: "forward",
        targetGroupArn: storefrontPages.arn,
        forward: { targetGroup: [{ arn: storefrontPages.arn }] },
      },
    ],
    routingHttpResponseStrictTransportSecurityHeaderValue: "max-age=31536000",
  });

  new LbListenerCertificate(scope, "storefront_lb_https_outlet_example_com", {
    listenerArn: storefrontLbHttps.arn,
    certificateArn: security.outletExampleCom.arn,
  });

  const storefrontCanary = new LbTargetGroup(scope, "storefront_canary", {
    name: "storefront-canary",
    targetType: "ip",
    vpcId: network.entry.vpc.id,
    port: 8080,
    protocol: "HTTP",
    healthCheck: {
      path: "/health",
      matcher: "200",
      timeout: 5,
      healthyThreshold: 5,
      unhealthyThreshold: 2,
    },
  });

  new LbListenerRule(scope, "storefront_lb_https_rule_20", {
    listenerArn: storefrontLbHttps.arn,
    priority: 20,
    condition: [{ hostHeader: { values: ["store.example.com"] } }, { pathPattern: { values: ["/search*"] } }],
    action: [
      {
        type: "forward",
        forward: {
          targetGroup: [
            { arn: storefrontCanary.arn, weight: 10 },
            { arn: storefrontPages.arn, weight: 90 },
          ],
          stickiness: { enabled: true, duration: 600 },
        },
      },
    ],
  });

  new LbListenerRule(scope, "thumbnails_rule", {
    listenerArn: storefrontLbHttps.arn,
    priority: 10,
    condition: [{ pathPattern: { values: ["/thumbnails/*"] } }],
    action: [{ type: "forward", forward: { targetGroup: [{ arn: loadBalancers.storefrontThumbnails.arn }] } }],
    tags: { Name: "thumbnails" },
    lifecycle: {
      // An import stores the target group in two spellings; stop ignoring this one when you change the group.
      ignoreChanges: ["action[0].target_group_arn"],
    },
  });

  new Elb(scope, "back_office_elb", {
    name: "back-office",
    internal: true,
    subnets: [network.entryPublicA.id, network.entry.publicB.id],
    securityGroups: [securityGroups.entryBalancers.id],
    listener: [
      {
        lbPort: 443,
        lbProtocol: "https",
        instancePort: 8000,
        instanceProtocol: "http",
        sslCertificateId: security.storeExampleCom.arn,
      },
    ],
    healthCheck: {
      target: "HTTP:8000/ping",
      interval: 20,
      timeout: 4,
      healthyThreshold: 3,
      unhealthyThreshold: 2,
    },
    crossZoneLoadBalancing: false,
    connectionDraining: true,
    connectionDrainingTimeout: 60,
    tags: { Team: "finance" },
  });
}
