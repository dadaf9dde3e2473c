import { DataAwsRoute53Zone } from "@cdktf/provider-aws/lib/data-aws-route53-zone";
import type { Construct } from "constructs";
import { Route53Record } from "../../aws/route53-record";
import type { EnvironmentProps } from "../environment";
import type { LoadBalancers } from "./load-balancers";

export function addDns(scope: Construct, { domain }: EnvironmentProps, loadBalancers: LoadBalancers) {
  const shopExampleComZone = new DataAwsRoute53Zone(scope, "shop_example_com_zone", { name: "shop.example.com" });

  for (const key of ["admin", "api", "www"]) {
    new Route53Record(scope, `${key}_shop_example_com_a`, {
      zoneId: shopExampleComZone.zoneId,
      name: `${key}.${domain}`,
      type: "A",
      alias: { name: loadBalancers.lb.dnsName, zoneId: loadBalancers.lb.zoneId, evaluateTargetHealth: true },
    });
  }
}
