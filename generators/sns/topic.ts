import {
  GetTopicAttributesCommand,
  ListTagsForResourceCommand,
  paginateListTopics,
  SNSClient,
} from "@aws-sdk/client-sns";
import type { SnsTopicConfig } from "@cdktf/provider-aws/lib/sns-topic";
import { bool, checked, defineGenerator, int, json, listAll, need, tagMap, waive, type Aws, type Draft } from "../kit";
import { ifPrincipalIsDeleted } from "../iam/deleted-principal";
import { isStockPolicy } from "./stock-policy";

export async function topicTags(aws: Aws, arn: string): Promise<Record<string, string>> {
  const { Tags } = await aws.client(SNSClient).send(new ListTagsForResourceCommand({ ResourceArn: arn }));
  return tagMap(Tags);
}

export const topic = defineGenerator({
  type: "aws_sns_topic",
  service: "sns",
  permissions: ["sns:ListTopics", "sns:GetTopicAttributes", "sns:ListTagsForResource"],
  list: (aws) => listAll(aws.client(SNSClient), paginateListTopics, {}, (page) => page.Topics),
  importId: ({ TopicArn }) => TopicArn,
  async owner({ TopicArn }, aws) {
    const { Attributes } = await aws.client(SNSClient).send(new GetTopicAttributesCommand({ TopicArn }));
    return ifPrincipalIsDeleted(Attributes?.Policy);
  },
  glimpse({ TopicArn: arn }) {
    const name = arn?.split(":").at(-1);
    return { name, exposes: { arn, name } };
  },
  async read({ TopicArn }, aws) {
    const arn = need(TopicArn, "TopicArn");
    const [{ Attributes }, tags] = await Promise.all([
      aws.client(SNSClient).send(new GetTopicAttributesCommand({ TopicArn })),
      topicTags(aws, arn),
    ]);
    return { arn, name: arn.split(":").at(-1), attributes: need(Attributes, "topic attributes"), tags };
  },
  identify: ({ arn, name }) => ({ exposes: { arn, name } }),
  config: ({ arn, name, attributes, tags }): Draft<SnsTopicConfig, "aws_sns_topic"> => ({
    name,
    namePrefix: waive("the name is written in full"),
    displayName: attributes.DisplayName,
    fifoTopic: bool(attributes.FifoTopic),
    contentBasedDeduplication: bool(attributes.ContentBasedDeduplication),
    fifoThroughputScope:
      attributes.FifoThroughputScope === "Topic" ? undefined : checked(attributes.FifoThroughputScope),
    kmsMasterKeyId: attributes.KmsMasterKeyId,
    signatureVersion: attributes.SignatureVersion === "1" ? undefined : int(attributes.SignatureVersion),
    tracingConfig: attributes.TracingConfig === "PassThrough" ? undefined : checked(attributes.TracingConfig),
    policy: isStockPolicy(attributes.Policy, arn) ? undefined : json(attributes.Policy),
    deliveryPolicy: json(attributes.DeliveryPolicy),
    archivePolicy: json(attributes.ArchivePolicy),
    applicationFailureFeedbackRoleArn: attributes.ApplicationFailureFeedbackRoleArn,
    applicationSuccessFeedbackRoleArn: attributes.ApplicationSuccessFeedbackRoleArn,
    applicationSuccessFeedbackSampleRate: int(attributes.ApplicationSuccessFeedbackSampleRate),
    firehoseFailureFeedbackRoleArn: attributes.FirehoseFailureFeedbackRoleArn,
    firehoseSuccessFeedbackRoleArn: attributes.FirehoseSuccessFeedbackRoleArn,
    firehoseSuccessFeedbackSampleRate: int(attributes.FirehoseSuccessFeedbackSampleRate),
    httpFailureFeedbackRoleArn: attributes.HTTPFailureFeedbackRoleArn,
    httpSuccessFeedbackRoleArn: attributes.HTTPSuccessFeedbackRoleArn,
    httpSuccessFeedbackSampleRate: int(attributes.HTTPSuccessFeedbackSampleRate),
    lambdaFailureFeedbackRoleArn: attributes.LambdaFailureFeedbackRoleArn,
    lambdaSuccessFeedbackRoleArn: attributes.LambdaSuccessFeedbackRoleArn,
    lambdaSuccessFeedbackSampleRate: int(attributes.LambdaSuccessFeedbackSampleRate),
    sqsFailureFeedbackRoleArn: attributes.SQSFailureFeedbackRoleArn,
    sqsSuccessFeedbackRoleArn: attributes.SQSSuccessFeedbackRoleArn,
    sqsSuccessFeedbackSampleRate: int(attributes.SQSSuccessFeedbackSampleRate),
    tags,
  }),
  links: {
    kmsMasterKeyId: ["aws_kms_key", "aws_kms_alias"],
    applicationFailureFeedbackRoleArn: "aws_iam_role",
    applicationSuccessFeedbackRoleArn: "aws_iam_role",
    firehoseFailureFeedbackRoleArn: "aws_iam_role",
    firehoseSuccessFeedbackRoleArn: "aws_iam_role",
    httpFailureFeedbackRoleArn: "aws_iam_role",
    httpSuccessFeedbackRoleArn: "aws_iam_role",
    lambdaFailureFeedbackRoleArn: "aws_iam_role",
    lambdaSuccessFeedbackRoleArn: "aws_iam_role",
    sqsFailureFeedbackRoleArn: "aws_iam_role",
    sqsSuccessFeedbackRoleArn: "aws_iam_role",
  },
  named: { attribute: "name", key: /(^|_)(topic|sns)$/, isSetting: true },
  lookup: { kind: "topic", by: { name: "{name}" }, gives: ["name", "arn"] },
  arn: { kind: "sns:", id: "{arn}" },
  terraformer: "sns",
  cloudFormation: "AWS::SNS::Topic",
});
