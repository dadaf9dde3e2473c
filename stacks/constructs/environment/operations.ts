import { DataAwsSnsTopic } from "@cdktf/provider-aws/lib/data-aws-sns-topic";
import type { Construct } from "constructs";
import { CloudwatchMetricAlarm } from "../../aws/cloudwatch-metric-alarm";
import { dashed } from "../../lib/tables";
import type { Databases } from "./databases";
import type { Messaging } from "./messaging";

interface AlarmRow {
  readonly namespace: string;
  readonly metricName: string;
  readonly dimensions: Record<string, string>;
  readonly threshold: number;
}

export function addOperations(scope: Construct, name: string, messaging: Messaging, databases: Databases) {
  const shopOnCallTopic = new DataAwsSnsTopic(scope, "shop_on_call_topic", { name: "shop-on-call" });

  const alarms: Record<string, AlarmRow> = {
    billing_dead_letters: {
      namespace: "AWS/SQS",
      metricName: "ApproximateNumberOfMessagesVisible",
      dimensions: { QueueName: messaging.deadQueues.billing.name },
      threshold: 0,
    },
    database_connections: {
      namespace: "AWS/RDS",
      metricName: "DatabaseConnections",
      dimensions: { DBInstanceIdentifier: databases.database.identifier },
      threshold: 200,
    },
    database_cpu: {
      namespace: "AWS/RDS",
      metricName: "CPUUtilization",
      dimensions: { DBInstanceIdentifier: databases.database.identifier },
      threshold: 80,
    },
    database_queue_depth: {
      namespace: "AWS/RDS",
      metricName: "DiskQueueDepth",
      dimensions: { DBInstanceIdentifier: databases.database.identifier },
      threshold: 10,
    },
    orders_dead_letters: {
      namespace: "AWS/SQS",
      metricName: "ApproximateNumberOfMessagesVisible",
      dimensions: { QueueName: messaging.deadQueues.orders.name },
      threshold: 0,
    },
    shipping_dead_letters: {
      namespace: "AWS/SQS",
      metricName: "ApproximateNumberOfMessagesVisible",
      dimensions: { QueueName: messaging.deadQueues.shipping.name },
      threshold: 0,
    },
  };

  for (const [key, row] of Object.entries(alarms)) {
    new CloudwatchMetricAlarm(scope, key, {
      alarmName: `shop-${name}-${dashed(key)}`,
      namespace: row.namespace,
      metricName: row.metricName,
      dimensions: row.dimensions,
      statistic: "Maximum",
      period: 300,
      comparisonOperator: "GreaterThanThreshold",
      threshold: row.threshold,
      evaluationPeriods: 2,
      alarmActions: [shopOnCallTopic.arn],
    });
  }

  return { shopOnCallTopic };
}

export type Operations = ReturnType<typeof addOperations>;
