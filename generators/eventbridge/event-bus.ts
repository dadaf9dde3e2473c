import { DescribeEventBusCommand, EventBridgeClient } from "@aws-sdk/client-eventbridge";
import type { CloudwatchEventBusConfig } from "@cdktf/provider-aws/lib/cloudwatch-event-bus";
import { checked, defineGenerator, ownedBy, type Draft } from "../kit";
import { allBuses, tagsOf } from "./listings";

export const eventBus = defineGenerator({
  type: "aws_cloudwatch_event_bus",
  service: "cloudwatch",
  permissions: ["events:ListEventBuses", "events:DescribeEventBus", "events:ListTagsForResource"],
  list: allBuses,
  importId: (bus) => bus.Name,
  owner({ Name, ManagedBy }) {
    if (Name === "default") return ownedBy("AWS", "every account has a default bus, which cannot be declared");
    return ManagedBy ? ownedBy(ManagedBy, "its ManagedBy field names that service") : undefined;
  },
  async read({ Name, Arn }, aws) {
    const [bus, tags] = await Promise.all([
      aws.client(EventBridgeClient).send(new DescribeEventBusCommand({ Name })),
      tagsOf(aws, Arn),
    ]);
    return { ...bus, tags };
  },
  identify: (bus) => ({ exposes: { name: bus.Name, arn: bus.Arn } }),
  config: (bus): Draft<CloudwatchEventBusConfig, "aws_cloudwatch_event_bus"> => ({
    name: bus.Name,
    description: bus.Description,
    eventSourceName: isPartnerBus(bus.Name) ? bus.Name : undefined,
    kmsKeyIdentifier: bus.KmsKeyIdentifier,
    deadLetterConfig: { arn: bus.DeadLetterConfig?.Arn },
    logConfig: { includeDetail: checked(bus.LogConfig?.IncludeDetail), level: checked(bus.LogConfig?.Level) },
    tags: bus.tags,
  }),
  links: { kmsKeyIdentifier: ["aws_kms_key", "aws_kms_alias"], "deadLetterConfig.arn": "aws_sqs_queue" },
  ignore: (bus) => ({
    event_source_name: isPartnerBus(bus.Name)
      ? "An import does not read it, and a change replaces the bus."
      : undefined,
  }),
  named: { attribute: "name", key: /(^|_)(event)?bus$/, isSetting: true },
  lookup: { kind: "bus", by: { name: "{name}" }, gives: ["name", "arn"] },
  arn: { kind: "events:event-bus", id: "{rest}" },
  cloudFormation: "AWS::Events::EventBus",
});

/** A partner's bus must have its event source's name. */
function isPartnerBus(name: string | undefined): boolean {
  return name?.startsWith("aws.partner/") ?? false;
}
