import type { Construct } from "constructs";
import { KinesisStream } from "../../aws/kinesis-stream";
import { SnsTopic } from "../../aws/sns-topic";
import { SnsTopicSubscription } from "../../aws/sns-topic-subscription";
import { SqsQueue } from "../../aws/sqs-queue";
import { ordersTags, storefrontTags } from "../../constants";
import { AwsStack } from "../../lib/aws-stack";
import type { Security } from "./security";

export function addMessaging(scope: Construct, security: Security) {
  const { account, region } = AwsStack.of(scope);

  const fulfilmentDlq = new SqsQueue(scope, "fulfilment_dlq", {
    name: "fulfilment-dlq",
    maxMessageSize: 1048576,
    messageRetentionSeconds: 1209600,
    tags: ordersTags,
  });

  const orderEvents = new SnsTopic(scope, "order_events", {
    name: "order-events",
    displayName: "Order events",
    tracingConfig: "Active",
    sqsFailureFeedbackRoleArn: security.orderMessagingRole.arn,
    sqsSuccessFeedbackRoleArn: security.orderMessagingRole.arn,
    sqsSuccessFeedbackSampleRate: 5,
    tags: ordersTags,
  });

  const fulfilmentQueue = new SqsQueue(scope, "fulfilment_queue", {
    name: "fulfilment",
    maxMessageSize: 1048576,
    receiveWaitTimeSeconds: 20,
    visibilityTimeoutSeconds: 120,
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "sns.amazonaws.com" },
          Action: "sqs:SendMessage",
          Resource: `arn:aws:sqs:${region}:${account}:fulfilment`,
          Condition: { ArnEquals: { "aws:SourceArn": orderEvents.arn } },
        },
      ],
    }),
    redrivePolicy: JSON.stringify({ deadLetterTargetArn: fulfilmentDlq.arn, maxReceiveCount: 5 }),
    tags: ordersTags,
  });

  const imageResizingQueue = new SqsQueue(scope, "image_resizing_queue", {
    name: "image-resizing",
    maxMessageSize: 1048576,
  });

  const paymentCaptureFifoQueue = new SqsQueue(scope, "payment_capture_fifo_queue", {
    name: "payment-capture.fifo",
    fifoQueue: true,
    contentBasedDeduplication: true,
    deduplicationScope: "messageGroup",
    fifoThroughputLimit: "perMessageGroupId",
    maxMessageSize: 1048576,
    kmsMasterKeyId: "alias/aws/sqs",
    kmsDataKeyReusePeriodSeconds: 3600,
    tags: ordersTags,
  });

  const restockQueue = new SqsQueue(scope, "restock_queue", { name: "restock", maxMessageSize: 1048576 });

  const storefrontFailuresQueue = new SqsQueue(scope, "storefront_failures_queue", {
    name: "storefront-failures",
    maxMessageSize: 1048576,
    tags: storefrontTags,
  });

  const thumbnailRequestsQueue = new SqsQueue(scope, "thumbnail_requests_queue", {
    name: "thumbnail-requests",
    maxMessageSize: 1048576,
    tags: storefrontTags,
  });

  const cacheEvents = new SnsTopic(scope, "cache_events", { name: "cache-events" });
  const onCall = new SnsTopic(scope, "on_call", { name: "on-call" });

  new SnsTopic(scope, "order_alerts", {
    name: "order-alerts",
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: { Service: "events.amazonaws.com" },
          Action: "sns:Publish",
          Resource: `arn:aws:sns:${region}:${account}:order-alerts`,
        },
      ],
    }),
    tags: ordersTags,
  });

  const paymentEventsFifo = new SnsTopic(scope, "payment_events_fifo", {
    name: "payment-events.fifo",
    fifoTopic: true,
    contentBasedDeduplication: true,
    kmsMasterKeyId: "alias/aws/sns",
    archivePolicy: JSON.stringify({ MessageRetentionPeriod: "30" }),
    tags: ordersTags,
  });

  new SnsTopicSubscription(scope, "order_events_to_fulfilment", {
    topicArn: orderEvents.arn,
    protocol: "sqs",
    endpoint: fulfilmentQueue.arn,
    rawMessageDelivery: true,
    filterPolicy: JSON.stringify({ status: ["paid"] }),
    filterPolicyScope: "MessageBody",
    redrivePolicy: JSON.stringify({ deadLetterTargetArn: fulfilmentDlq.arn }),
    lifecycle: {
      // It only steers how Terraform waits for confirmation, so an import cannot read it.
      ignoreChanges: ["confirmation_timeout_in_minutes", "endpoint_auto_confirms"],
    },
  });

  new SnsTopicSubscription(scope, "payment_events_fifo_to_payment_capture_fifo", {
    topicArn: paymentEventsFifo.arn,
    protocol: "sqs",
    endpoint: paymentCaptureFifoQueue.arn,
    lifecycle: {
      // It only steers how Terraform waits for confirmation, so an import cannot read it.
      ignoreChanges: ["confirmation_timeout_in_minutes", "endpoint_auto_confirms"],
    },
  });

  const auditLog = new KinesisStream(scope, "audit_log", {
    name: "audit-log",
    shardCount: 1,
    lifecycle: { preventDestroy: true },
  });

  new KinesisStream(scope, "clickstream", {
    name: "clickstream",
    shardCount: 2,
    retentionPeriod: 72,
    encryptionType: "KMS",
    kmsKeyId: "alias/aws/kinesis",
    shardLevelMetrics: ["IncomingBytes"],
    tags: ordersTags,
    lifecycle: { preventDestroy: true },
  });

  new KinesisStream(scope, "search_queries", {
    name: "search-queries",
    streamModeDetails: { streamMode: "ON_DEMAND" },
    lifecycle: { preventDestroy: true },
  });

  return {
    fulfilmentDlq,
    orderEvents,
    fulfilmentQueue,
    imageResizingQueue,
    paymentCaptureFifoQueue,
    restockQueue,
    storefrontFailuresQueue,
    thumbnailRequestsQueue,
    cacheEvents,
    onCall,
    auditLog,
  };
}

export type Messaging = ReturnType<typeof addMessaging>;
