import { CloudwatchEventArchive } from "@cdktf/provider-aws/lib/cloudwatch-event-archive";
import { CloudwatchEventBusPolicy } from "@cdktf/provider-aws/lib/cloudwatch-event-bus-policy";
import type { Construct } from "constructs";
import { CloudwatchEventBus } from "../../aws/cloudwatch-event-bus";
import { CloudwatchEventRule } from "../../aws/cloudwatch-event-rule";
import { CloudwatchEventTarget } from "../../aws/cloudwatch-event-target";
import { SchedulerSchedule } from "../../aws/scheduler-schedule";
import type { SfnStateMachine } from "../../aws/sfn-state-machine";
import type { SqsQueue } from "../../aws/sqs-queue";

interface Dependencies {
  fulfilmentDlq: SqsQueue;
  fulfilmentQueue: SqsQueue;
  orderFulfilment: SfnStateMachine;
  paymentCaptureFifo: SqsQueue;
  restockQueue: SqsQueue;
}

export function events(
  scope: Construct,
  { fulfilmentDlq, fulfilmentQueue, orderFulfilment, paymentCaptureFifo, restockQueue }: Dependencies,
) {
  new SchedulerSchedule(scope, "restock_schedule", {
    name: "restock",
    flexibleTimeWindow: { mode: "OFF" },
    scheduleExpression: "rate(1 hour)",
    target: { arn: restockQueue.arn, roleArn: "arn:aws:iam::111122223333:role/restock-scheduler" },
  });

  const ordersBus = new CloudwatchEventBus(scope, "orders_bus", {
    name: "orders",
    description: "Domain events of the shop",
    deadLetterConfig: { arn: fulfilmentDlq.arn },
    logConfig: { includeDetail: "FULL", level: "ERROR" },
    tags: { Environment: "production", Team: "orders" },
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
          Principal: { AWS: "arn:aws:iam::111122223333:root" },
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
    arn: fulfilmentQueue.arn,
    input: JSON.stringify({ task: "expire-carts" }),
  });

  const ordersOrderPlaced = new CloudwatchEventRule(scope, "orders_order_placed", {
    name: "order-placed",
    eventBusName: ordersBus.name,
    eventPattern: JSON.stringify({ source: ["shop.checkout"], "detail-type": ["OrderPlaced"] }),
    tags: { Environment: "production", Team: "orders" },
  });

  new CloudwatchEventTarget(scope, "orders_order_placed_payments", {
    eventBusName: ordersBus.name,
    rule: ordersOrderPlaced.name,
    targetId: "payments",
    arn: paymentCaptureFifo.arn,
    inputTransformer: { inputPaths: { orderId: "$.detail.id" }, inputTemplate: '{"capture": <orderId>}' },
    sqsTarget: { messageGroupId: "orders" },
  });

  new CloudwatchEventTarget(scope, "orders_order_placed_workflow", {
    eventBusName: ordersBus.name,
    rule: ordersOrderPlaced.name,
    targetId: "workflow",
    arn: orderFulfilment.arn,
    roleArn: "arn:aws:iam::111122223333:role/order-messaging",
    inputPath: "$.detail",
    deadLetterConfig: { arn: fulfilmentDlq.arn },
    retryPolicy: { maximumEventAgeInSeconds: 3600, maximumRetryAttempts: 3 },
  });
}
