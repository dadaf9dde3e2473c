import {
  GetBucketNotificationConfigurationCommand,
  type FilterRuleName,
  type TopicConfiguration,
} from "@aws-sdk/client-s3";
import type { S3BucketNotificationConfig } from "@cdktf/provider-aws/lib/s3-bucket-notification";
import { defineGenerator, type BlockOf, type Draft } from "../kit";
import { bucket } from "./bucket";
import { setting } from "./setting";

type NotificationDraft = Draft<S3BucketNotificationConfig, "aws_s3_bucket_notification">;

export const bucketNotification = defineGenerator({
  type: "aws_s3_bucket_notification",
  service: "s3",
  permissions: ["s3:GetBucketNotification"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(aws, parent, async (s3, input) => {
      const reply = await s3.send(new GetBucketNotificationConfigurationCommand(input));
      const targets = [reply.LambdaFunctionConfigurations, reply.QueueConfigurations, reply.TopicConfigurations];
      return reply.EventBridgeConfiguration || targets.some((list) => list?.length) ? reply : undefined;
    }),
  importId: ({ bucket }) => bucket,
  config: ({ bucket, ...targets }): NotificationDraft => ({
    bucket,
    eventbridge: targets.EventBridgeConfiguration && true,
    lambdaFunction: targets.LambdaFunctionConfigurations?.map((to) => ({
      ...trigger(to),
      lambdaFunctionArn: to.LambdaFunctionArn,
    })),
    queue: targets.QueueConfigurations?.map((to) => ({ ...trigger(to), queueArn: to.QueueArn })),
    topic: targets.TopicConfigurations?.map((to) => ({ ...trigger(to), topicArn: to.TopicArn })),
  }),
  links: {
    bucket: "aws_s3_bucket",
    "lambdaFunction.lambdaFunctionArn": ["aws_lambda_function", "aws_lambda_alias"],
    "queue.queueArn": "aws_sqs_queue",
    "topic.topicArn": "aws_sns_topic",
  },
});

function trigger({
  Id,
  Events,
  Filter,
}: Omit<TopicConfiguration, "TopicArn">): Omit<BlockOf<NotificationDraft["topic"]>, "topicArn"> {
  // S3 takes "prefix" and answers "Prefix".
  const filter = (name: FilterRuleName): string | undefined =>
    Filter?.Key?.FilterRules?.find(({ Name }) => Name?.toLowerCase() === name)?.Value;
  return { id: Id, events: Events, filterPrefix: filter("prefix"), filterSuffix: filter("suffix") };
}
