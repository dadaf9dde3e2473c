import type { Construct } from "constructs";
import { Lb } from "../../aws/lb";
import { LbListener } from "../../aws/lb-listener";
import { LbListenerRule } from "../../aws/lb-listener-rule";
import { LbTargetGroup } from "../../aws/lb-target-group";
import { idsOf, mapKeys, mapRows } from "../../lib/tables";
import type { Network } from "./network";
import type { Security } from "./security";
import type { SecurityGroups } from "./security-groups";

export function addLoadBalancers(
  scope: Construct,
  name: string,
  security: Security,
  network: Network,
  securityGroups: SecurityGroups,
) {
  const lb = new Lb(scope, "lb", {
    name: `shop-${name}`,
    securityGroups: [securityGroups.byName.entry.id],
    subnets: idsOf(network.publicSubnets),
  });

  new LbListener(scope, "lb_http", {
    loadBalancerArn: lb.arn,
    port: 80,
    protocol: "HTTP",
    defaultAction: [{ type: "redirect", redirect: { statusCode: "HTTP_301", protocol: "HTTPS", port: "443" } }],
  });

  const lbHttps = new LbListener(scope, "lb_https", {
    loadBalancerArn: lb.arn,
    port: 443,
    protocol: "HTTPS",
    sslPolicy: "ELBSecurityPolicy-TLS13-1-2-2021-06",
    certificateArn: security.wildcardShopExampleCom.arn,
    defaultAction: [{ type: "fixed-response", fixedResponse: { statusCode: "404", contentType: "text/plain" } }],
  });

  const targetGroups = mapKeys(
    ["billing", "orders", "shipping"],
    (key) =>
      new LbTargetGroup(scope, `${key}_target_group`, {
        name: `shop-${name}-${key}`,
        targetType: "ip",
        vpcId: network.vpc.id,
        port: 8080,
        protocol: "HTTP",
        healthCheck: {
          path: "/health",
          matcher: "200",
          timeout: 5,
          healthyThreshold: 5,
          unhealthyThreshold: 2,
        },
      }),
  );

  const lbHttpsListenerRulePriorities = { billing: 10, orders: 20, shipping: 30 };

  mapRows(
    lbHttpsListenerRulePriorities,
    (priority: number, key) =>
      new LbListenerRule(scope, `lb_https_${key}_rule`, {
        listenerArn: lbHttps.arn,
        priority,
        condition: [{ pathPattern: { values: [`/${key}/*`] } }],
        action: [{ type: "forward", forward: { targetGroup: [{ arn: targetGroups[key].arn }] } }],
        lifecycle: {
          // An import stores the target group in two spellings; stop ignoring this one when you change the group.
          ignoreChanges: ["action[0].target_group_arn"],
        },
      }),
  );

  return { lb, targetGroups };
}

export type LoadBalancers = ReturnType<typeof addLoadBalancers>;
