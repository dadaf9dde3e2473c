import { GetSubscriptionAttributesCommand, paginateListSubscriptions, SNSClient } from "@aws-sdk/client-sns";
import type { SnsTopicSubscriptionConfig } from "@cdktf/provider-aws/lib/sns-topic-subscription";
import {
  beingDeleted,
  bool,
  checked,
  defineGenerator,
  joinId,
  json,
  listAll,
  need,
  ownedBy,
  ownedByAnotherAccount,
  unsupported,
  waive,
  type Draft,
} from "../kit";
import { topicTags } from "./topic";

const UNREAD = "It only steers how Terraform waits for confirmation, so an import cannot read it.";

/** Listed by account and not by topic, which would miss subscriptions to other accounts' topics. */
export const topicSubscription = defineGenerator({
  type: "aws_sns_topic_subscription",
  service: "sns",
  permissions: ["sns:ListSubscriptions", "sns:GetSubscriptionAttributes", "sns:ListTagsForResource"],
  list: (aws) => listAll(aws.client(SNSClient), paginateListSubscriptions, {}, (page) => page.Subscriptions),
  // One that is not confirmed has its state in place of an ARN.
  importId: ({ SubscriptionArn, TopicArn, Protocol }) =>
    SubscriptionArn?.startsWith("arn:") ? SubscriptionArn : joinId(":", TopicArn, Protocol, SubscriptionArn),
  owner({ SubscriptionArn, Owner, Endpoint }, aws) {
    if (SubscriptionArn === "PendingConfirmation") return unsupported("it has no ARN until it is confirmed");
    if (SubscriptionArn === "Deleted") return beingDeleted("its state is deleted");
    if (Endpoint === "https://global.sns-api.chatbot.amazonaws.com") {
      return ownedBy("Amazon Q Developer in chat applications", "its endpoint is that service's");
    }
    return (
      ownedByAnotherAccount(Owner, aws.account) ??
      (Endpoint?.includes(":****@")
        ? unsupported("SNS hides the password in its endpoint, so the code could not subscribe it again")
        : undefined)
    );
  },
  traits: ({ TopicArn, Protocol, Endpoint }) => ({ topic: TopicArn, protocol: Protocol, endpoint: Endpoint }),
  async read({ SubscriptionArn, TopicArn }, aws) {
    const topicArn = need(TopicArn, "TopicArn");
    const [, , , region, account] = topicArn.split(":");
    const [{ Attributes }, tags] = await Promise.all([
      aws.client(SNSClient).send(new GetSubscriptionAttributesCommand({ SubscriptionArn })),
      account === aws.account && region === aws.region ? topicTags(aws, topicArn) : {},
    ]);
    return { topicArn, attributes: need(Attributes, "subscription attributes"), tags };
  },
  identify: ({ topicArn, attributes: { Endpoint, Protocol }, tags }) => ({
    // Other endpoints are people's addresses, or URLs that may hold a token.
    name: joinId(
      "-to-",
      topicArn.split(":").at(-1),
      Endpoint?.startsWith("arn:")
        ? Endpoint.split(":")
            .slice(5)
            .filter((part) => part !== "function")
            .join("-")
        : Protocol,
    ),
    tags,
  }),
  config: ({ topicArn, attributes }): Draft<SnsTopicSubscriptionConfig, "aws_sns_topic_subscription"> => ({
    topicArn,
    protocol: checked(attributes.Protocol),
    endpoint: attributes.Endpoint,
    rawMessageDelivery: bool(attributes.RawMessageDelivery),
    filterPolicy: json(attributes.FilterPolicy),
    filterPolicyScope:
      attributes.FilterPolicyScope === "MessageAttributes" ? undefined : checked(attributes.FilterPolicyScope),
    deliveryPolicy: json(attributes.DeliveryPolicy),
    redrivePolicy: json(attributes.RedrivePolicy),
    replayPolicy: json(attributes.ReplayPolicy),
    subscriptionRoleArn: attributes.SubscriptionRoleArn,
    confirmationTimeoutInMinutes: waive("it only steers how Terraform waits"),
    endpointAutoConfirms: waive("it only steers how Terraform waits"),
  }),
  links: {
    topicArn: "aws_sns_topic",
    endpoint: ["aws_sqs_queue", "aws_lambda_function", "aws_lambda_alias", "aws_kinesis_firehose_delivery_stream"],
    subscriptionRoleArn: "aws_iam_role",
  },
  ignore: () => ({ confirmation_timeout_in_minutes: UNREAD, endpoint_auto_confirms: UNREAD }),
  unreadWithout: { "attributes.TopicArn": "topic_arn" },
  terraformer: "sns",
  cloudFormation: "AWS::SNS::Subscription",
});
