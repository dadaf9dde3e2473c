import { EventBridge } from "@aws-sdk/client-eventbridge";
import { Kinesis } from "@aws-sdk/client-kinesis";
import { SFN } from "@aws-sdk/client-sfn";
import { SNS } from "@aws-sdk/client-sns";
import { SQS } from "@aws-sdk/client-sqs";
import {
  type Account,
  edit,
  expectCleanImport,
  importProject,
  list,
  type Plan,
  type Project,
  startAccount,
} from "../rig";
import { seed } from "../seeds/messaging";

const SERVICES =
  "sqs,sns,kinesis,sfn,aws_cloudwatch_event_bus,aws_cloudwatch_event_bus_policy,aws_cloudwatch_event_rule,aws_cloudwatch_event_target";
const FOREIGN_TOPIC = "arn:aws:sns:us-east-1:111122223333:stock-levels";
const FOREIGN_SUBSCRIPTION = `${FOREIGN_TOPIC}:0d6e5f7a-3b1c-4e29-9a58-7c4b2f1d8e63`;
const HAND_WRITTEN =
  '{ "StartAt": "Wait ${x}",\r\n\t"States": {"Wait ${x}": {"Type":"Wait", "Seconds": 1.0e1, "End": true}} }\n';

let account: Account;
let ids: Awaited<ReturnType<typeof seed>> & Awaited<ReturnType<typeof addVariants>>;
let project: Project;
let plan: Plan;

async function addVariants({ arn, roleArn, topics, queues }: Awaited<ReturnType<typeof seed>>) {
  const sqs = account.client(SQS);
  const plain = await sqs.createQueue({
    QueueName: "plain",
    Attributes: { SqsManagedSseEnabled: "false", VisibilityTimeout: "0" },
  });
  // The dead-letter queue and its source now name each other.
  const allowed = { redrivePermission: "byQueue", sourceQueueArns: [arn("sqs", "fulfilment")] };
  await sqs.setQueueAttributes({
    QueueUrl: queues.deadLetters,
    Attributes: { RedriveAllowPolicy: JSON.stringify(allowed) },
  });

  const sns = account.client(SNS);
  await sns.subscribe({ TopicArn: topics.alerts, Protocol: "email", Endpoint: "on-call@example.com" });
  const toLambda = await sns.subscribe({
    TopicArn: topics.orders,
    Protocol: "lambda",
    Endpoint: arn("lambda", "function:audit"),
  });
  const foreign = {
    SubscriptionArn: FOREIGN_SUBSCRIPTION,
    TopicArn: FOREIGN_TOPIC,
    Owner: account.id,
    Protocol: "sqs",
    Endpoint: arn("sqs", "plain"),
  };
  account.intercept((call, next) => {
    if (call.action === "ListSubscriptions")
      return edit((body) => list(body, "Subscriptions", "member").push(foreign))(call, next);
    if (call.params.TopicArn === FOREIGN_TOPIC)
      return call.fail("AuthorizationError", `You are not authorized to perform: SNS:${call.action}`, 403);
    if (call.params.SubscriptionArn !== FOREIGN_SUBSCRIPTION) return undefined;
    const entry = Object.entries({ ...foreign, RawMessageDelivery: "false" }).map(([key, value]) => ({ key, value }));
    return call.answer({ Attributes: { entry } });
  });

  await account.client(Kinesis).createStream({ StreamName: "aws-rds-das-cluster-ABC", ShardCount: 1 });
  const handWritten = await account.client(SFN).createStateMachine({
    name: "hand-written",
    roleArn,
    definition: HAND_WRITTEN,
    encryptionConfiguration: {
      type: "CUSTOMER_MANAGED_KMS_KEY",
      kmsKeyId: "alias/workflows",
      kmsDataKeyReusePeriodSeconds: 120,
    },
  });

  // A second rule of this name, on the default bus.
  const events = account.client(EventBridge);
  const Rule = "order-placed";
  await events.createEventBus({ Name: "quiet", LogConfig: { Level: "OFF", IncludeDetail: "NONE" } });
  await events.putRule({ Name: Rule, EventPattern: '{ "source": [ "legacy" ] }' });
  await events.putTargets({
    Rule,
    Targets: [
      {
        Id: "ecs",
        Arn: arn("ecs", "cluster/jobs"),
        RoleArn: roleArn,
        EcsParameters: {
          TaskDefinitionArn: arn("ecs", "task-definition/invoice:3"),
          TaskCount: 2,
          EnableECSManagedTags: true,
          PropagateTags: "TASK_DEFINITION",
          CapacityProviderStrategy: [{ capacityProvider: "FARGATE_SPOT", weight: 1, base: 0 }],
          PlacementStrategy: [{ type: "spread", field: "instanceId" }],
          NetworkConfiguration: { awsvpcConfiguration: { Subnets: ["subnet-0a1"], AssignPublicIp: "ENABLED" } },
          Tags: [{ Key: "Job", Value: "invoice" }],
        },
      },
      {
        Id: "batch",
        Arn: arn("batch", "job-queue/reports"),
        RoleArn: roleArn,
        BatchParameters: { JobDefinition: "report", JobName: "nightly", RetryStrategy: { Attempts: 2 } },
        RetryPolicy: { MaximumRetryAttempts: 0 },
      },
      {
        Id: "webhook",
        Arn: arn("events", "api-destination/erp/1"),
        RoleArn: roleArn,
        HttpParameters: { HeaderParameters: {}, QueryStringParameters: {} },
        Input: '{ "spaced": true }',
      },
      {
        Id: "stream",
        Arn: arn("kinesis", "stream/clickstream"),
        RoleArn: roleArn,
        KinesisParameters: { PartitionKeyPath: "$.id" },
      },
      {
        Id: "command",
        Arn: "arn:aws:ssm:us-east-1::document/AWS-RunShellScript",
        RoleArn: roleArn,
        RunCommandParameters: { RunCommandTargets: [{ Key: "tag:Role", Values: ["web"] }] },
      },
    ],
  });
  return { plain: plain.QueueUrl!, toLambda: toLambda.SubscriptionArn!, handWritten: handWritten.stateMachineArn! };
}

beforeAll(async () => {
  account = await startAccount();
  const seeded = await seed(account);
  ids = { ...seeded, ...(await addVariants(seeded)) };
  project = await importProject(account, ["--types", "full", "--resources", SERVICES]);
  plan = await expectCleanImport(project);
});
afterAll(() => account.close());

const reference = (type: string, id: string, attribute: string) => `\${${project.address(type, id)}.${attribute}}`;
const entry = (type: string, id: string) =>
  project.manifest().ledger.find((seen) => seen.type === type && seen.id.includes(id));

describe("SQS", () => {
  test("a queue has its settings, and its policies refer to the topic and the dead-letter queue", () => {
    const queue = project.config("aws_sqs_queue", ids.queues.fulfilment);
    expect(queue).toMatchObject({
      name: "fulfilment",
      visibility_timeout_seconds: 120,
      receive_wait_time_seconds: 20,
      tags: { Team: "orders" },
    });
    expect(queue.policy).toContain(reference("aws_sns_topic", ids.topics.orders, "arn"));
    expect(JSON.parse(queue.redrive_policy).maxReceiveCount).toBe(5);
    expect(
      JSON.parse(project.config("aws_sqs_queue", ids.queues.deadLetters).redrive_allow_policy).sourceQueueArns,
    ).toHaveLength(1);
  });

  test("a FIFO queue keeps its throughput mode and its key", () => {
    expect(project.config("aws_sqs_queue", ids.queues.payments)).toMatchObject({
      fifo_queue: true,
      content_based_deduplication: true,
      deduplication_scope: "messageGroup",
      fifo_throughput_limit: "perMessageGroupId",
      kms_master_key_id: "alias/aws/sqs",
      kms_data_key_reuse_period_seconds: 3600,
    });
  });

  test("false and 0 are written where they are not the default", () => {
    expect(project.config("aws_sqs_queue", ids.plain)).toMatchObject({
      sqs_managed_sse_enabled: false,
      visibility_timeout_seconds: 0,
    });
    expect(project.config("aws_sqs_queue", ids.queues.fulfilment)).not.toHaveProperty("sqs_managed_sse_enabled");
  });
});

describe("SNS", () => {
  test("topics have their settings, and a policy only if it is not the stock one", () => {
    const orders = project.config("aws_sns_topic", ids.topics.orders);
    expect(orders).toMatchObject({
      display_name: "Order events",
      tracing_config: "Active",
      sqs_success_feedback_sample_rate: 5,
    });
    expect(orders).not.toHaveProperty("policy");
    expect(project.config("aws_sns_topic", ids.topics.alerts).policy).toContain("events.amazonaws.com");
    expect(project.config("aws_sns_topic", ids.topics.payments)).toMatchObject({
      fifo_topic: true,
      archive_policy: '{"MessageRetentionPeriod":"30"}',
    });
  });

  test("a subscription joins its topic to its queue", () => {
    expect(project.config("aws_sns_topic_subscription", ids.subscriptions.fulfilment)).toMatchObject({
      topic_arn: reference("aws_sns_topic", ids.topics.orders, "arn"),
      endpoint: reference("aws_sqs_queue", ids.queues.fulfilment, "arn"),
      raw_message_delivery: true,
      filter_policy: '{"status":["paid"]}',
      filter_policy_scope: "MessageBody",
    });
  });

  test("a subscription ignores only the two settings that an import cannot read", () => {
    expect(project.config("aws_sns_topic_subscription", ids.toLambda).lifecycle).toEqual({
      ignore_changes: ["confirmation_timeout_in_minutes", "endpoint_auto_confirms"],
    });
  });

  test("a subscription to another account's topic is found", () => {
    expect(project.config("aws_sns_topic_subscription", FOREIGN_SUBSCRIPTION).topic_arn).toBe(FOREIGN_TOPIC);
  });

  test("an unconfirmed subscription and a chat integration's are accounted for", () => {
    expect(entry("aws_sns_topic_subscription", "PendingConfirmation")).toMatchObject({ status: "unsupported" });
    expect(entry("aws_sns_topic_subscription", ids.subscriptions.chat)).toMatchObject({
      status: "skipped",
      owner: expect.stringContaining("chat"),
    });
  });
});

describe("EventBridge", () => {
  test("a custom bus is imported with its policy, and the default bus is not", () => {
    expect(project.config("aws_cloudwatch_event_bus", "orders")).toMatchObject({
      description: "Domain events of the shop",
      dead_letter_config: { arn: reference("aws_sqs_queue", ids.queues.deadLetters, "arn") },
      log_config: { level: "ERROR", include_detail: "FULL" },
    });
    expect(project.config("aws_cloudwatch_event_bus_policy", "orders").policy).toContain("111122223333");
    expect(entry("aws_cloudwatch_event_bus", "default")).toMatchObject({ status: "skipped", owner: "AWS" });
  });

  test("rules are read from every bus, and a managed one is skipped", () => {
    expect(project.config("aws_cloudwatch_event_rule", "orders/order-placed")).toMatchObject({
      event_bus_name: reference("aws_cloudwatch_event_bus", "orders", "name"),
      event_pattern: expect.stringContaining("OrderPlaced"),
    });
    expect(project.config("aws_cloudwatch_event_rule", "expire-carts")).toEqual({
      name: "expire-carts",
      schedule_expression: "rate(1 hour)",
      state: "DISABLED",
    });
    expect(entry("aws_cloudwatch_event_rule", "Events-Archive")).toMatchObject({
      status: "skipped",
      owner: "prod.vhs.events.aws.internal",
    });
  });

  test("a target refers to its own rule, though another bus has one of the same name", () => {
    expect(project.config("aws_cloudwatch_event_target", "orders/order-placed/workflow")).toMatchObject({
      rule: reference("aws_cloudwatch_event_rule", "orders/order-placed", "name"),
      arn: reference("aws_sfn_state_machine", ids.stateMachineArn, "arn"),
      retry_policy: { maximum_retry_attempts: 3, maximum_event_age_in_seconds: 3600 },
    });
    expect(project.config("aws_cloudwatch_event_target", "default/order-placed/ecs").rule).toBe(
      reference("aws_cloudwatch_event_rule", "order-placed", "name"),
    );
  });

  test.each([
    [
      "orders/order-placed/payments",
      { sqs_target: { message_group_id: "orders" }, input_transformer: { input_paths: { orderId: "$.detail.id" } } },
    ],
    [
      "default/order-placed/ecs",
      { ecs_target: { task_count: 2, network_configuration: { assign_public_ip: true }, tags: { Job: "invoice" } } },
    ],
    ["default/order-placed/batch", { batch_target: { job_attempts: 2 }, retry_policy: { maximum_retry_attempts: 0 } }],
    ["default/order-placed/webhook", { http_target: {}, input: '{ "spaced": true }' }],
    ["default/order-placed/stream", { kinesis_target: { partition_key_path: "$.id" } }],
    ["default/order-placed/command", { run_command_targets: [{ key: "tag:Role", values: ["web"] }] }],
  ])("target %s has its parameters", (id, expected) => {
    expect(project.config("aws_cloudwatch_event_target", id)).toMatchObject(expected);
  });
});

describe("Kinesis", () => {
  test("a stream has its settings and is protected from deletion", () => {
    expect(project.config("aws_kinesis_stream", "clickstream")).toMatchObject({
      shard_count: 2,
      retention_period: 72,
      encryption_type: "KMS",
      shard_level_metrics: ["IncomingBytes"],
      tags: { Team: "orders" },
      lifecycle: { prevent_destroy: true },
    });
  });

  test("an on-demand stream has no shard count", () => {
    const stream = project.config("aws_kinesis_stream", "search-queries");
    expect(stream.stream_mode_details).toEqual({ stream_mode: "ON_DEMAND" });
    expect(stream).not.toHaveProperty("shard_count");
  });

  test("a database activity stream is skipped", () => {
    expect(entry("aws_kinesis_stream", "aws-rds-das")).toMatchObject({ status: "skipped", owner: "RDS" });
  });
});

describe("Step Functions", () => {
  test("a state machine has its settings, and its definition refers to the topic", () => {
    expect(project.config("aws_sfn_state_machine", ids.stateMachineArn)).toMatchObject({
      type: "EXPRESS",
      definition: expect.stringContaining(reference("aws_sns_topic", ids.topics.orders, "arn")),
      logging_configuration: { level: "ERROR", include_execution_data: true },
      tracing_configuration: { enabled: true },
    });
    expect(plan.planned("aws_sfn_state_machine", ids.stateMachineArn).definition).toBe(ids.definition);
  });

  test("a hand-written definition keeps every character", () => {
    expect(project.config("aws_sfn_state_machine", ids.handWritten)).not.toHaveProperty("logging_configuration");
    expect(plan.planned("aws_sfn_state_machine", ids.handWritten).definition).toBe(HAND_WRITTEN);
    expect(project.config("aws_sfn_state_machine", ids.handWritten).encryption_configuration.kms_key_id).toBe(
      "alias/workflows",
    );
  });
});
