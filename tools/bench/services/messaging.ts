import type { Tree } from "../../../__tests__/rig/tree";
import type { Mix } from "../mix";
import { account, arn, nameOf, numberOf, page, policy, region, tagList, tagsOf, times, type Handlers } from "./kit";

export function sqs(mix: Mix): Handlers {
  const urls = times(mix.queues, (n) => `https://sqs.${region}.amazonaws.com/${account}/${nameOf("jobs", n)}`);
  return {
    ListQueues({ NextToken, MaxResults }) {
      const { items, next } = page(urls, NextToken, MaxResults, 1000);
      return { QueueUrls: items, NextToken: next };
    },
    GetQueueAttributes({ QueueUrl }) {
      const n = numberOf(QueueUrl);
      const redrive = { deadLetterTargetArn: arn("sqs", nameOf("jobs", n - 1)), maxReceiveCount: 5 };
      return {
        Attributes: {
          QueueArn: arn("sqs", nameOf("jobs", n)),
          DelaySeconds: "0",
          MaximumMessageSize: "262144",
          MessageRetentionPeriod: "345600",
          ReceiveMessageWaitTimeSeconds: "20",
          VisibilityTimeout: "120",
          SqsManagedSseEnabled: "true",
          RedrivePolicy: n % 2 ? JSON.stringify(redrive) : undefined,
        },
      };
    },
    ListQueueTags: ({ QueueUrl }) => ({ Tags: tagsOf(numberOf(QueueUrl)) }),
  };
}

function attributes(values: Tree): Tree {
  return { Attributes: { entry: Object.entries(values).map(([key, value]) => ({ key, value })) } };
}

export function sns(mix: Mix): Handlers {
  const topicArn = (n: number): string => arn("sns", nameOf("events", n));
  const subscription = (n: number): Tree => ({
    SubscriptionArn: `${topicArn(n)}:00000000-0000-4000-8000-${String(n).padStart(12, "0")}`,
    TopicArn: topicArn(n),
    Owner: account,
    Protocol: "sqs",
    Endpoint: arn("sqs", nameOf("jobs", n)),
  });
  const listing =
    (name: string, all: Tree[]): Handlers[string] =>
    ({ NextToken }) => {
      const { items, next } = page(all, NextToken, undefined, 100);
      return { [name]: { member: items }, NextToken: next };
    };
  return {
    ListTopics: listing(
      "Topics",
      times(mix.topics, (n) => ({ TopicArn: topicArn(n) })),
    ),
    ListSubscriptions: listing("Subscriptions", times(mix.topics, subscription)),
    ListSubscriptionsByTopic: ({ TopicArn }) => ({ Subscriptions: { member: subscription(numberOf(TopicArn)) } }),
    GetTopicAttributes: ({ TopicArn }) =>
      attributes({
        TopicArn,
        Owner: account,
        Policy: policy({ Principal: { Service: "events.amazonaws.com" }, Action: "sns:Publish", Resource: TopicArn }),
      }),
    GetSubscriptionAttributes: ({ SubscriptionArn }) =>
      attributes({ ...subscription(numberOf(SubscriptionArn)), PendingConfirmation: false, RawMessageDelivery: true }),
    ListTagsForResource: ({ ResourceArn }) => ({ Tags: { member: tagList(numberOf(ResourceArn)) } }),
  };
}
