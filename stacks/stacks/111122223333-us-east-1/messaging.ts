import { S3BucketNotification } from "@cdktf/provider-aws/lib/s3-bucket-notification";
import type { Construct } from "constructs";
import type { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { CloudwatchLogSubscriptionFilter } from "../../aws/cloudwatch-log-subscription-filter";
import { KinesisStream } from "../../aws/kinesis-stream";
import type { S3Bucket } from "../../aws/s3-bucket";
import { SnsTopic } from "../../aws/sns-topic";
import { SnsTopicSubscription } from "../../aws/sns-topic-subscription";
import { SqsQueue } from "../../aws/sqs-queue";

interface Dependencies {
  shopCheckoutLogGroup: CloudwatchLogGroup;
  shopUploads: S3Bucket;
}

export function messaging(scope: Construct, { shopCheckoutLogGroup, shopUploads }: Dependencies) {
  const auditLog = new KinesisStream(scope, "audit_log", {
    name: "audit-log",
    shardCount: 1,
    lifecycle: { preventDestroy: true },
  });

  new CloudwatchLogSubscriptionFilter(scope, "checkout_audit", {
    name: "checkout-audit",
    logGroupName: shopCheckoutLogGroup.name,
    filterPattern: "",
    destinationArn: auditLog.arn,
    roleArn: "arn:aws:iam::111122223333:role/audit-log-delivery",
  });

  const imageResizing = new SqsQueue(scope, "image_resizing", { name: "image-resizing", maxMessageSize: 1048576 });

  new S3BucketNotification(scope, "shop_uploads_notification", {
    bucket: shopUploads.id,
    eventbridge: true,
    queue: [
      {
        id: "resize",
        events: ["s3:ObjectCreated:*"],
        filterPrefix: "products/",
        filterSuffix: ".jpg",
        queueArn: imageResizing.arn,
      },
    ],
  });

  const fulfilmentDlq = new SqsQueue(scope, "fulfilment_dlq", {
    name: "fulfilment-dlq",
    maxMessageSize: 1048576,
    messageRetentionSeconds: 1209600,
    tags: { Environment: "production", Team: "orders" },
  });

  const orderEvents = new SnsTopic(scope, "order_events", {
    name: "order-events",
    displayName: "Order events",
    tracingConfig: "Active",
    sqsFailureFeedbackRoleArn: "arn:aws:iam::111122223333:role/order-messaging",
    sqsSuccessFeedbackRoleArn: "arn:aws:iam::111122223333:role/order-messaging",
    sqsSuccessFeedbackSampleRate: 5,
    tags: { Environment: "production", Team: "orders" },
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
          Resource: "arn:aws:sqs:us-east-1:111122223333:fulfilment",
          Condition: { ArnEquals: { "aws:SourceArn": orderEvents.arn } },
        },
      ],
    }),
    redrivePolicy: JSON.stringify({ deadLetterTargetArn: fulfilmentDlq.arn, maxReceiveCount: 5 }),
    tags: { Environment: "production", Team: "orders" },
  });

  const paymentCaptureFifo = new SqsQueue(scope, "payment_capture_fifo", {
    name: "payment-capture.fifo",
    fifoQueue: true,
    contentBasedDeduplication: true,
    deduplicationScope: "messageGroup",
    fifoThroughputLimit: "perMessageGroupId",
    maxMessageSize: 1048576,
    kmsMasterKeyId: "alias/aws/sqs",
    kmsDataKeyReusePeriodSeconds: 3600,
    tags: { Environment: "production", Team: "orders" },
  });

  const restockQueue = new SqsQueue(scope, "restock_queue", { name: "restock", maxMessageSize: 1048576 });

  const storefrontFailures = new SqsQueue(scope, "storefront_failures", {
    name: "storefront-failures",
    maxMessageSize: 1048576,
    tags: { Environment: "production", Team: "storefront" },
  });

  const thumbnailRequests = new SqsQueue(scope, "thumbnail_requests", {
    name: "thumbnail-requests",
    maxMessageSize: 1048576,
    tags: { Environment: "production", Team: "storefront" },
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
          Resource: "arn:aws:sns:us-east-1:111122223333:order-alerts",
        },
      ],
    }),
    tags: { Environment: "production", Team: "orders" },
  });

  const paymentEventsFifo = new SnsTopic(scope, "payment_events_fifo", {
    name: "payment-events.fifo",
    fifoTopic: true,
    contentBasedDeduplication: true,
    kmsMasterKeyId: "alias/aws/sns",
    archivePolicy: JSON.stringify({ MessageRetentionPeriod: "30" }),
    tags: { Environment: "production", Team: "orders" },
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
    endpoint: paymentCaptureFifo.arn,
    lifecycle: {
      // It only steers how Terraform waits for confirmation, so an import cannot read it.
      ignoreChanges: ["confirmation_timeout_in_minutes", "endpoint_auto_confirms"],
    },
  });

  new KinesisStream(scope, "clickstream", {
    name: "clickstream",
    shardCount: 2,
    retentionPeriod: 72,
    encryptionType: "KMS",
    kmsKeyId: "alias/aws/kinesis",
    shardLevelMetrics: ["IncomingBytes"],
    tags: { Environment: "production", Team: "orders" },
    lifecycle: { preventDestroy: true },
  });

  new KinesisStream(scope, "search_queries", {
    name: "search-queries",
    streamModeDetails: { streamMode: "ON_DEMAND" },
    lifecycle: { preventDestroy: true },
  });

  return {
    cacheEvents,
    fulfilmentDlq,
    fulfilmentQueue,
    onCall,
    orderEvents,
    paymentCaptureFifo,
    restockQueue,
    storefrontFailures,
    thumbnailRequests,
  };
}
