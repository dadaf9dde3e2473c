import { Route53Zone } from "@cdktf/provider-aws/lib/route53-zone";
import type { Construct } from "constructs";
import { Route53HealthCheck } from "../../aws/route53-health-check";
import { Route53Record } from "../../aws/route53-record";
import type { Cdn } from "./cdn";

export function addDns(scope: Construct, cdn: Cdn) {
  const originCheck = new Route53HealthCheck(scope, "origin_check", {
    type: "HTTPS_STR_MATCH",
    fqdn: "origin.shop.example",
    port: 443,
    resourcePath: "/health",
    searchString: "ok",
    enableSni: true,
    requestInterval: 10,
    failureThreshold: 3,
    regions: ["eu-west-1", "us-east-1", "us-west-2"],
    tags: { Name: "origin" },
  });

  new Route53HealthCheck(scope, "storefront_check", {
    type: "CALCULATED",
    childHealthchecks: [originCheck.id],
    childHealthThreshold: 1,
    tags: { Name: "storefront" },
  });

  const shopExample = new Route53Zone(scope, "shop_example", {
    name: "shop.example",
    comment: "",
    tags: { Team: "storefront" },
  });

  new Route53Record(scope, "origin_shop_example_a_primary", {
    zoneId: shopExample.zoneId,
    name: "origin.shop.example",
    type: "A",
    setIdentifier: "primary",
    ttl: 300,
    records: ["192.0.2.10"],
    healthCheckId: originCheck.id,
    failoverRoutingPolicy: { type: "PRIMARY" },
  });

  new Route53Record(scope, "origin_shop_example_a_secondary", {
    zoneId: shopExample.zoneId,
    name: "origin.shop.example",
    type: "A",
    setIdentifier: "secondary",
    ttl: 300,
    records: ["192.0.2.11"],
    failoverRoutingPolicy: { type: "SECONDARY" },
  });

  new Route53Record(scope, "shop_example_a", {
    zoneId: shopExample.zoneId,
    name: "shop.example",
    type: "A",
    alias: {
      name: cdn.storefrontDistribution.domainName,
      zoneId: cdn.storefrontDistribution.hostedZoneId,
      evaluateTargetHealth: false,
    },
  });

  new Route53Record(scope, "shop_example_mx", {
    zoneId: shopExample.zoneId,
    name: "shop.example",
    type: "MX",
    ttl: 300,
    records: ["10 mail.shop.example", "20 backup.shop.example"],
  });

  new Route53Record(scope, "shop_example_txt", {
    zoneId: shopExample.zoneId,
    name: "shop.example",
    type: "TXT",
    ttl: 300,
    records: ["v=spf1 include:amazonses.com -all"],
  });

  new Route53Record(scope, "staging_shop_example_ns", {
    zoneId: shopExample.zoneId,
    name: "staging.shop.example",
    type: "NS",
    ttl: 300,
    records: ["ns-1.example.net.", "ns-2.example.org."],
  });

  new Route53Record(scope, "wildcard_preview_shop_example_cname", {
    zoneId: shopExample.zoneId,
    name: "*.preview.shop.example",
    type: "CNAME",
    ttl: 300,
    records: ["origin.shop.example"],
  });

  new Route53Record(scope, "www_shop_example_a", {
    zoneId: shopExample.zoneId,
    name: "www.shop.example",
    type: "A",
    alias: { name: "shop.example", zoneId: shopExample.zoneId, evaluateTargetHealth: false },
  });

  const shopInternalPrivate = new Route53Zone(scope, "shop_internal_private", {
    name: "shop.internal",
    comment: "Names inside the back office",
    vpc: [{ vpcId: "vpc-85006d5e1c0471cd2", vpcRegion: "us-east-1" }],
    lifecycle: {
      // Other teams and accounts associate their VPCs. To set it from here, stop ignoring it.
      ignoreChanges: ["vpc"],
    },
  });

  new Route53Record(scope, "erp_shop_internal_private_a", {
    zoneId: shopInternalPrivate.zoneId,
    name: "erp.shop.internal",
    type: "A",
    ttl: 300,
    records: ["10.61.0.10"],
  });
}
