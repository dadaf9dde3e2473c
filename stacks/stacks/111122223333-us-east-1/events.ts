import { CloudwatchEventArchive } from "@cdktf/provider-aws/lib/cloudwatch-event-archive";
import { CloudwatchEventBusPolicy } from "@cdktf/provider-aws/lib/cloudwatch-event-bus-policy";
import { DataAwsIamRole } from "@cdktf/provider-aws/lib/data-aws-iam-role";
import type { Construct } from "constructs";
import { CloudwatchEventBus } from "../../aws/cloudwatch-event-bus";
import { CloudwatchEventRule } from "../../aws/cloudwatch-event-rule";
import { CloudwatchEventTarget } from "../../aws/cloudwatch-event-target";
import { SchedulerSchedule } from "../../aws/scheduler-schedule";
import { ordersTags } from "../../constants";
import { AwsStack } from "../../lib/aws-stack";
import type { Messaging } from "./messaging";
import type { Security } from "./security";
import type { Services } from "./services";

export function addEvents(scope: Construct, security: Security, messaging: Messaging, services: Services) {
  const { account } = AwsStack.of(scope);

  const restockSchedulerRole = new DataAwsIamRole(scope, "restock_scheduler_role", { name: "restock-scheduler" });

  new SchedulerSchedule(scope, "restock_schedule", {
    name: "restock",
    flexibleTimeWindow: { mode: "OFF" },
    scheduleExpression: "rate(1 hour)",
    target: { arn: messaging.restockQueue.arn, roleArn: restockSchedulerRole.arn },
  });

  const ordersBus = new CloudwatchEventBus(scope, "orders_bus", {
    name: "orders",
    description: "Domain events of the shop",
    deadLetterConfig: { arn: messaging.fulfilmentDlq.arn },
    logConfig: { includeDetail: "FULL", level: "ERROR" },
    tags: ordersTags,
  });

  new CloudwatchEventArchive(scope, "orders_archive", {
    name: "orders",
    eventSourceArn: ordersBus.arn,
    lifecycle: { preventDestroy: true },
  });

  new CloudwatchEventBusPolicy(scope, "orders_policy", {
    eventBusName: ordersBus.name,
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Sid: "Warehouse",
          Effect: "Allow",
          Principal: { AWS: `arn:aws:iam::${account}:root` },
          Action: "events:PutEvents",
          Resource: ordersBus.arn,
        },
      ],
    }),
  });

  const expireCarts = new CloudwatchEventRule(scope, "expire_carts", {
    name: "expire-carts",
    scheduleExpression: "rate(1 hour)",
    state: "DISABLED",
  });

  new CloudwatchEventTarget(scope, "expire_carts_queue", {
    rule: expireCarts.name,
    targetId: "queue",
    arn: messaging.fulfilmentQueue.arn,
    input: JSON.stringify({ task: "expire-carts" }),
  });

  const ordersOrderPlaced = new CloudwatchEventRule(scope, "orders_order_placed", {
    name: "order-placed",
    eventBusName: ordersBus.name,
    eventPattern: JSON.stringify({ source: ["shop.checkout"], "detail-type": ["OrderPlaced"] }),
    tags: ordersTags,
  });

  new CloudwatchEventTarget(scope, "orders_order_placed_payments", {
    eventBusName: ordersBus.name,
    rule: ordersOrderPlaced.name,
    targetId: "payments",
    arn: messaging.paymentCaptureFifoQueue.arn,
    inputTransformer: { inputPaths: { orderId: "$.detail.id" }, inputTemplate: '{"capture": <orderId>}' },
    sqsTarget: { messageGroupId: "orders" },
  });

  new CloudwatchEventTarget(scope, "orders_order_placed_workflow", {
    eventBusName: ordersBus.name,
    rule: ordersOrderPlaced.name,
    targetId: "workflow",
    arn: services.orderFulfilment.arn,
    roleArn: security.orderMessagingRole.arn,
    inputPath: "$.detail",
    deadLetterConfig: { arn: messaging.fulfilmentDlq.arn },
    retryPolicy: { maximumEventAgeInSeconds: 3600, maximumRetryAttempts: 3 },
  });
}
