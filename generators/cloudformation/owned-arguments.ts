import type { Match } from "./matches";

/**
 * The arguments that a stack can set on an object that is not its own, such as a queue's `policy`. Terraform also has
 * each as a resource type with the same import id. If a stack owns that resource, it owns the argument.
 */
export const settingTypes: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  aws_secretsmanager_secret: { policy: "aws_secretsmanager_secret_policy" },
  aws_sns_topic: { policy: "aws_sns_topic_policy" },
  aws_sqs_queue: { policy: "aws_sqs_queue_policy" },
};

/** How a stack's resources name those objects. A secret's policy has the secret's ARN as its physical id. */
export const settingMatches: ReadonlyMap<string, readonly Match[]> = new Map([
  ["AWS::SNS::TopicInlinePolicy", [{ type: "aws_sns_topic_policy", member: "{TopicArn}", object: "{id}" }]],
  ["AWS::SNS::TopicPolicy", [{ type: "aws_sns_topic_policy", each: "Topics", member: "{item}", object: "{id}" }]],
  ["AWS::SQS::QueueInlinePolicy", [{ type: "aws_sqs_queue_policy", member: "{Queue}", object: "{id}" }]],
  ["AWS::SQS::QueuePolicy", [{ type: "aws_sqs_queue_policy", each: "Queues", member: "{item}", object: "{id}" }]],
]);
