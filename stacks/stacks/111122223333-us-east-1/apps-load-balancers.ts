import type { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import type { Construct } from "constructs";
import { Lb } from "../../aws/lb";
import { LbListener } from "../../aws/lb-listener";
import { LbTargetGroup } from "../../aws/lb-target-group";
import type { Subnet } from "../../aws/subnet";
import type { Vpc } from "../../aws/vpc";

interface Dependencies {
  apps: Vpc;
  appsContainers: SecurityGroup;
  appsPrivateA: Subnet;
  appsPrivateB: Subnet;
}

export function appsLoadBalancers(
  scope: Construct,
  { apps, appsContainers, appsPrivateA, appsPrivateB }: Dependencies,
) {
  const checkoutLb = new Lb(scope, "checkout_lb", {
    name: "checkout",
    internal: true,
    securityGroups: [appsContainers.id],
    subnets: [appsPrivateA.id, appsPrivateB.id],
  });

  const checkoutTargetGroup = new LbTargetGroup(scope, "checkout_target_group", {
    name: "checkout",
    targetType: "ip",
    vpcId: apps.id,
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

  return { checkoutTargetGroup };
}
