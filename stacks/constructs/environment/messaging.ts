import type { Construct } from "constructs";
import { SqsQueue } from "../../aws/sqs-queue";
import { keysOf, mapKeys } from "../../lib/tables";

export function addMessaging(scope: Construct, name: string) {
  const deadQueues = mapKeys(
    ["billing", "orders", "shipping"],
    (key) =>
      new SqsQueue(scope, `${key}_dead_queue`, {
        name: `shop-${name}-${key}-dead`,
        maxMessageSize: 1048576,
        messageRetentionSeconds: 1209600,
      }),
  );

  const queues = mapKeys(
    keysOf(deadQueues),
    (key) =>
      new SqsQueue(scope, `${key}_queue`, {
        name: `shop-${name}-${key}`,
        maxMessageSize: 1048576,
        visibilityTimeoutSeconds: 120,
        redrivePolicy: JSON.stringify({ deadLetterTargetArn: deadQueues[key].arn, maxReceiveCount: 5 }),
      }),
  );

  return { deadQueues, queues };
}

export type Messaging = ReturnType<typeof addMessaging>;
