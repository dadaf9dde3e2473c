import type { Construct } from "constructs";
import { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { CloudwatchLogMetricFilter } from "../../aws/cloudwatch-log-metric-filter";
import type { KmsKey } from "../../aws/kms-key";

interface Dependencies {
  paymentsKey: KmsKey;
}

export function logs(scope: Construct, { paymentsKey }: Dependencies) {
  const ecsCheckout = new CloudwatchLogGroup(scope, "ecs_checkout", {
    name: "/ecs/checkout",
    lifecycle: { preventDestroy: true },
  });

  const shopApiAccess = new CloudwatchLogGroup(scope, "shop_api_access", {
    name: "/shop/api-access",
    lifecycle: { preventDestroy: true },
  });

  new CloudwatchLogGroup(scope, "shop_checkout_debug", {
    name: "/shop/checkout-debug",
    logGroupClass: "INFREQUENT_ACCESS",
    lifecycle: { preventDestroy: true },
  });

  const shopCheckoutLogGroup = new CloudwatchLogGroup(scope, "shop_checkout_log_group", {
    name: "/shop/checkout",
    retentionInDays: 90,
    kmsKeyId: paymentsKey.arn,
    tags: { Team: "payments" },
    lifecycle: { preventDestroy: true },
  });

  new CloudwatchLogMetricFilter(scope, "declined_cards", {
    name: "declined-cards",
    logGroupName: shopCheckoutLogGroup.name,
    pattern: '{ $.outcome = "declined" }',
    metricTransformation: {
      namespace: "Shop/Checkout",
      name: "DeclinedCards",
      value: "1",
      defaultValue: "0",
      unit: "Count",
    },
  });

  const shopSessionsSlowLog = new CloudwatchLogGroup(scope, "shop_sessions_slow_log", {
    name: "/shop/sessions/slow-log",
    lifecycle: { preventDestroy: true },
  });

  const vendedlogsStatesOrderFulfilment = new CloudwatchLogGroup(scope, "vendedlogs_states_order_fulfilment", {
    name: "/aws/vendedlogs/states/order-fulfilment",
    lifecycle: { preventDestroy: true },
  });

  const vpcCoreRejected = new CloudwatchLogGroup(scope, "vpc_core_rejected", {
    name: "/vpc/core/rejected",
    lifecycle: { preventDestroy: true },
  });

  const vpnWarehouse = new CloudwatchLogGroup(scope, "vpn_warehouse", {
    name: "/vpn/warehouse",
    lifecycle: { preventDestroy: true },
  });

  return {
    ecsCheckout,
    shopApiAccess,
    shopCheckoutLogGroup,
    shopSessionsSlowLog,
    vendedlogsStatesOrderFulfilment,
    vpcCoreRejected,
    vpnWarehouse,
  };
}
