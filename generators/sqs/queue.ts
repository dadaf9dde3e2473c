import { GetQueueAttributesCommand, ListQueueTagsCommand, paginateListQueues, SQSClient } from "@aws-sdk/client-sqs";
import type { SqsQueueConfig } from "@cdktf/provider-aws/lib/sqs-queue";
import { arn, bool, checked, defineGenerator, int, json, keep, listAll, need, waive, type Draft } from "../kit";

export const queue = defineGenerator({
  type: "aws_sqs_queue",
  service: "sqs",
  permissions: ["sqs:ListQueues", "sqs:GetQueueAttributes", "sqs:ListQueueTags"],
  list: (aws) => listAll(aws.client(SQSClient), paginateListQueues, { MaxResults: 1000 }, (page) => page.QueueUrls),
  importId: (url) => url,
  glimpse(url, aws) {
    const name = url.split("/").at(-1);
    return { name, exposes: { url, name, arn: arn(aws, "sqs", need(name, "name")) } };
  },
  async read(url, aws) {
    const sqs = aws.client(SQSClient);
    const [{ Attributes }, { Tags }] = await Promise.all([
      sqs.send(new GetQueueAttributesCommand({ QueueUrl: url, AttributeNames: ["All"] })),
      sqs.send(new ListQueueTagsCommand({ QueueUrl: url })),
    ]);
    return { url, name: url.split("/").at(-1), attributes: need(Attributes, "queue attributes"), tags: Tags };
  },
  identify: ({ url, name, attributes }) => ({ exposes: { url, name, arn: attributes.QueueArn } }),
  config: ({ name, attributes, tags }): Draft<SqsQueueConfig, "aws_sqs_queue"> => ({
    name,
    namePrefix: waive("the name is written in full"),
    fifoQueue: bool(attributes.FifoQueue),
    contentBasedDeduplication: bool(attributes.ContentBasedDeduplication),
    deduplicationScope: attributes.DeduplicationScope === "queue" ? undefined : checked(attributes.DeduplicationScope),
    fifoThroughputLimit:
      attributes.FifoThroughputLimit === "perQueue" ? undefined : checked(attributes.FifoThroughputLimit),
    delaySeconds: int(attributes.DelaySeconds),
    maxMessageSize: int(attributes.MaximumMessageSize),
    messageRetentionSeconds: int(attributes.MessageRetentionPeriod),
    receiveWaitTimeSeconds: int(attributes.ReceiveMessageWaitTimeSeconds),
    visibilityTimeoutSeconds: int(attributes.VisibilityTimeout),
    kmsMasterKeyId: attributes.KmsMasterKeyId,
    kmsDataKeyReusePeriodSeconds:
      attributes.KmsDataKeyReusePeriodSeconds === "300" ? undefined : int(attributes.KmsDataKeyReusePeriodSeconds),
    // A new queue is encrypted unless it says otherwise.
    sqsManagedSseEnabled:
      !attributes.KmsMasterKeyId && attributes.SqsManagedSseEnabled === "false" ? keep(false) : undefined,
    policy: json(attributes.Policy),
    redrivePolicy: json(attributes.RedrivePolicy),
    redriveAllowPolicy: json(attributes.RedriveAllowPolicy),
    tags,
  }),
  links: { kmsMasterKeyId: ["aws_kms_key", "aws_kms_alias"] },
  named: { attribute: "name", key: /(^|_)(queue|sqs|dlq)$/, isSetting: true },
  lookup: { kind: "queue", by: { name: "{name}" }, gives: ["name", "arn", "url"] },
  arn: { kind: "sqs:" },
  // A queue's URL has had several forms.
  stateId: "{arn}",
  terraformer: "sqs",
  cloudFormation: "AWS::SQS::Queue",
});
