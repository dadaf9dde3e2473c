import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { EventBridge } from "@aws-sdk/client-eventbridge";
import { IAM } from "@aws-sdk/client-iam";
import { Kinesis } from "@aws-sdk/client-kinesis";
import { SFN } from "@aws-sdk/client-sfn";
import { SNS } from "@aws-sdk/client-sns";
import { SQS } from "@aws-sdk/client-sqs";
import type { Account } from "../rig";

const tags = { Environment: "production", Team: "orders" };
const Tags = Object.entries(tags).map(([Key, Value]) => ({ Key, Value }));
const policy = (statement: object) =>
  JSON.stringify({ Version: "2012-10-17", Statement: [{ Effect: "Allow", ...statement }] });

/** How an order travels: topics, queues, an event bus, a workflow, and streams of what customers do. */
export async function seed(account: Account) {
  const arn = (service: string, resource: string) => `arn:aws:${service}:us-east-1:${account.id}:${resource}`;
  const { Role } = await account.client(IAM).createRole({
    RoleName: "order-messaging",
    AssumeRolePolicyDocument: policy({
      Principal: { Service: ["events.amazonaws.com", "sns.amazonaws.com", "states.amazonaws.com"] },
      Action: "sts:AssumeRole",
    }),
  });
  const roleArn = Role!.Arn!;

  const sns = account.client(SNS);
  const topic = async (Name: string, Attributes: Record<string, string>) =>
    (await sns.createTopic({ Name, Attributes, Tags })).TopicArn!;
  const topics = {
    orders: await topic("order-events", {
      DisplayName: "Order events",
      TracingConfig: "Active",
      SQSFailureFeedbackRoleArn: roleArn,
      SQSSuccessFeedbackRoleArn: roleArn,
      SQSSuccessFeedbackSampleRate: "5",
    }),
    payments: await topic("payment-events.fifo", {
      FifoTopic: "true",
      ContentBasedDeduplication: "true",
      KmsMasterKeyId: "alias/aws/sns",
      ArchivePolicy: JSON.stringify({ MessageRetentionPeriod: "30" }),
    }),
    alerts: await topic("order-alerts", {
      Policy: policy({
        Principal: { Service: "events.amazonaws.com" },
        Action: "sns:Publish",
        Resource: arn("sns", "order-alerts"),
      }),
    }),
  };

  const queue = async (QueueName: string, Attributes: Record<string, string>) =>
    (await account.client(SQS).createQueue({ QueueName, Attributes, tags })).QueueUrl!;
  const deadLetterTargetArn = arn("sqs", "fulfilment-dlq");
  const queues = {
    deadLetters: await queue("fulfilment-dlq", { MessageRetentionPeriod: "1209600" }),
    fulfilment: await queue("fulfilment", {
      VisibilityTimeout: "120",
      ReceiveMessageWaitTimeSeconds: "20",
      RedrivePolicy: JSON.stringify({ deadLetterTargetArn, maxReceiveCount: 5 }),
      Policy: policy({
        Principal: { Service: "sns.amazonaws.com" },
        Action: "sqs:SendMessage",
        Resource: arn("sqs", "fulfilment"),
        Condition: { ArnEquals: { "aws:SourceArn": topics.orders } },
      }),
    }),
    payments: await queue("payment-capture.fifo", {
      FifoQueue: "true",
      ContentBasedDeduplication: "true",
      DeduplicationScope: "messageGroup",
      FifoThroughputLimit: "perMessageGroupId",
      KmsMasterKeyId: "alias/aws/sqs",
      KmsDataKeyReusePeriodSeconds: "3600",
    }),
  };

  const subscribe = async (TopicArn: string, Protocol: string, Endpoint: string, Attributes = {}) =>
    (await sns.subscribe({ TopicArn, Protocol, Endpoint, Attributes, ReturnSubscriptionArn: true })).SubscriptionArn!;
  const subscriptions = {
    fulfilment: await subscribe(topics.orders, "sqs", arn("sqs", "fulfilment"), {
      RawMessageDelivery: "true",
      FilterPolicyScope: "MessageBody",
      FilterPolicy: JSON.stringify({ status: ["paid"] }),
      RedrivePolicy: JSON.stringify({ deadLetterTargetArn }),
    }),
    payments: await subscribe(topics.payments, "sqs", arn("sqs", "payment-capture.fifo")),
    chat: await subscribe(topics.alerts, "https", "https://global.sns-api.chatbot.amazonaws.com"),
  };

  const kinesis = account.client(Kinesis);
  const StreamName = "clickstream";
  await kinesis.createStream({ StreamName, ShardCount: 2 });
  await kinesis.addTagsToStream({ StreamName, Tags: tags });
  await kinesis.increaseStreamRetentionPeriod({ StreamName, RetentionPeriodHours: 72 });
  await kinesis.startStreamEncryption({ StreamName, EncryptionType: "KMS", KeyId: "alias/aws/kinesis" });
  await kinesis.enableEnhancedMonitoring({ StreamName, ShardLevelMetrics: ["IncomingBytes"] });
  await kinesis.createStream({ StreamName: "search-queries", StreamModeDetails: { StreamMode: "ON_DEMAND" } });

  const logGroupName = "/aws/vendedlogs/states/order-fulfilment";
  await account.client(CloudWatchLogs).createLogGroup({ logGroupName });
  const definition = JSON.stringify({
    StartAt: "Notify",
    States: {
      Notify: {
        Type: "Task",
        Resource: "arn:aws:states:::sns:publish",
        Parameters: { TopicArn: topics.orders, "Message.$": "$.order" },
        End: true,
      },
    },
  });
  const { stateMachineArn } = await account.client(SFN).createStateMachine({
    name: "order-fulfilment",
    type: "EXPRESS",
    roleArn,
    definition,
    tracingConfiguration: { enabled: true },
    loggingConfiguration: {
      level: "ERROR",
      includeExecutionData: true,
      destinations: [{ cloudWatchLogsLogGroup: { logGroupArn: arn("logs", `log-group:${logGroupName}:*`) } }],
    },
    tags: Tags.map(({ Key, Value }) => ({ key: Key, value: Value })),
  });

  const events = account.client(EventBridge);
  const EventBusName = "orders";
  const { EventBusArn } = await events.createEventBus({
    Name: EventBusName,
    Description: "Domain events of the shop",
    DeadLetterConfig: { Arn: deadLetterTargetArn },
    LogConfig: { Level: "ERROR", IncludeDetail: "FULL" },
    Tags,
  });
  await events.putPermission({
    EventBusName,
    Policy: policy({
      Sid: "Warehouse",
      Principal: { AWS: "arn:aws:iam::111122223333:root" },
      Action: "events:PutEvents",
      Resource: EventBusArn,
    }),
  });
  // An archive brings a rule that EventBridge manages.
  await events.createArchive({ ArchiveName: "orders", EventSourceArn: EventBusArn });
  const EventPattern = JSON.stringify({ source: ["shop.checkout"], "detail-type": ["OrderPlaced"] });
  await events.putRule({ Name: "order-placed", EventBusName, EventPattern, Tags });
  await events.putTargets({
    Rule: "order-placed",
    EventBusName,
    Targets: [
      {
        Id: "workflow",
        Arn: stateMachineArn,
        RoleArn: roleArn,
        InputPath: "$.detail",
        RetryPolicy: { MaximumRetryAttempts: 3, MaximumEventAgeInSeconds: 3600 },
        DeadLetterConfig: { Arn: deadLetterTargetArn },
      },
      {
        Id: "payments",
        Arn: arn("sqs", "payment-capture.fifo"),
        SqsParameters: { MessageGroupId: "orders" },
        InputTransformer: { InputPathsMap: { orderId: "$.detail.id" }, InputTemplate: '{"capture": <orderId>}' },
      },
    ],
  });
  await events.putRule({ Name: "expire-carts", ScheduleExpression: "rate(1 hour)", State: "DISABLED" });
  await events.putTargets({
    Rule: "expire-carts",
    Targets: [{ Id: "queue", Arn: arn("sqs", "fulfilment"), Input: JSON.stringify({ task: "expire-carts" }) }],
  });

  return { arn, roleArn, topics, queues, subscriptions, definition, stateMachineArn: stateMachineArn! };
}
