import type { Construct } from "constructs";
import { Lb } from "../../aws/lb";
import { LbListener } from "../../aws/lb-listener";
import { LbTargetGroup } from "../../aws/lb-target-group";
import type { NetworkResources } from "./network";
import type { SecurityGroups } from "./security-groups";

export function addLoadBalancers(scope: Construct, network: NetworkResources, securityGroups: SecurityGroups) {
  const checkoutLb = new Lb(scope, "checkout_lb", {
    name: "checkout",
    internal: true,
    securityGroups: [securityGroups.appsContainers.id],
    subnets: [network.appsPrivateA.id, network.appsPrivateB.id],
  });

  const checkoutTargetGroup = new LbTargetGroup(scope, "checkout_target_group", {
    name: "checkout",
    targetType: "ip",
    vpcId: network.appsVpc.id,
    port: 8080,
    protocol: "HTTP",
    healthCheck: {
      path: "/",
      matcher: "200",
      timeout: 5,
      healthyThreshold: 5,
      unhealthyThreshold: 2,
    },
  });

  new LbListener(scope, "checkout_lb_http", {
    loadBalancerArn: checkoutLb.arn,
    port: 80,
    protocol: "HTTP",
    defaultAction: [
      {
        type: "forward",
        targetGroupArn: checkoutTargetGroup.arn,
        forward: { targetGroup: [{ arn: checkoutTargetGroup.arn }] },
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

  return { checkoutTargetGroup, storefrontThumbnails };
}

export type LoadBalancers = ReturnType<typeof addLoadBalancers>;
