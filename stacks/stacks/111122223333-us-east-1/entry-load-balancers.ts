import { LbListenerCertificate } from "@cdktf/provider-aws/lib/lb-listener-certificate";
import type { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import type { Construct } from "constructs";
import type { AcmCertificate } from "../../aws/acm-certificate";
import type { Eip } from "../../aws/eip";
import { Elb } from "../../aws/elb";
import { Lb } from "../../aws/lb";
import { LbListener } from "../../aws/lb-listener";
import { LbListenerRule } from "../../aws/lb-listener-rule";
import { LbTargetGroup } from "../../aws/lb-target-group";
import type { Subnet } from "../../aws/subnet";
import type { Vpc } from "../../aws/vpc";

interface Dependencies {
  entryBalancers: SecurityGroup;
  entryPublicA: Subnet;
  entryPublicB: Subnet;
  entryVpc: Vpc;
  outletExampleCom: AcmCertificate;
  partnerEntryEip: Eip;
  storeExampleCom: AcmCertificate;
}

export function entryLoadBalancers(
  scope: Construct,
  {
    entryBalancers,
    entryPublicA,
    entryPublicB,
    entryVpc,
    outletExampleCom,
    partnerEntryEip,
    storeExampleCom,
  }: Dependencies,
) {
  const inspectionLb = new Lb(scope, "inspection_lb", {
    name: "inspection",
    loadBalancerType: "gateway",
    subnets: [entryPublicA.id, entryPublicB.id],
  });

  const inspectionFirewalls = new LbTargetGroup(scope, "inspection_firewalls", {
    name: "inspection-firewalls",
    vpcId: entryVpc.id,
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
    subnetMapping: [{ subnetId: entryPublicA.id, allocationId: partnerEntryEip.allocationId }],
    enableCrossZoneLoadBalancing: true,
  });

  const partnerStorefront = new LbTargetGroup(scope, "partner_storefront", {
    name: "partner-storefront",
    targetType: "alb",
    vpcId: entryVpc.id,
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
    securityGroups: [entryBalancers.id],
    subnets: [entryPublicA.id, entryPublicB.id],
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
    vpcId: entryVpc.id,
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
    certificateArn: storeExampleCom.arn,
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
    certificateArn: outletExampleCom.arn,
  });

  const storefrontCanary = new LbTargetGroup(scope, "storefront_canary", {
    name: "storefront-canary",
    targetType: "ip",
    vpcId: entryVpc.id,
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

  const storefrontThumbnails = new LbTargetGroup(scope, "storefront_thumbnails", {
    name: "storefront-thumbnails",
    targetType: "lambda",
    lifecycle: {
      // The provider has a default for these but never reads them for this target type.
      ignoreChanges: ["deregistration_delay", "proxy_protocol_v2", "slow_start"],
    },
  });

  new LbListenerRule(scope, "storefront_lb_https_thumbnails", {
    listenerArn: storefrontLbHttps.arn,
    priority: 10,
    condition: [{ pathPattern: { values: ["/thumbnails/*"] } }],
    action: [{ type: "forward", forward: { targetGroup: [{ arn: storefrontThumbnails.arn }] } }],
    tags: { Name: "thumbnails" },
    lifecycle: {
      // An import stores the target group in two spellings; stop ignoring this one when you change the group.
      ignoreChanges: ["action[0].target_group_arn"],
    },
  });

  new Elb(scope, "back_office_elb", {
    name: "back-office",
    internal: true,
    subnets: [entryPublicA.id, entryPublicB.id],
    securityGroups: [entryBalancers.id],
    listener: [
      {
        lbPort: 443,
        lbProtocol: "https",
        instancePort: 8000,
        instanceProtocol: "http",
        sslCertificateId: storeExampleCom.arn,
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
