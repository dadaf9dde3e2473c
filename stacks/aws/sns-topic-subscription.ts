import * as stock from "@cdktf/provider-aws/lib/sns-topic-subscription";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  filterPolicyScope: "MessageAttributes" | "MessageBody";
  protocol: "application" | "email" | "email-json" | "firehose" | "http" | "https" | "lambda" | "sms" | "sqs";
}

type Config = Narrowed<stock.SnsTopicSubscriptionConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => SnsTopicSubscription;

export type { Config as SnsTopicSubscriptionConfig };
export type SnsTopicSubscription = stock.SnsTopicSubscription;
export const SnsTopicSubscription: Constructor = stock.SnsTopicSubscription;
