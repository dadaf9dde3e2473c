import { EventBridgeClient, ListRulesCommand, type Rule } from "@aws-sdk/client-eventbridge";
import type { CloudwatchEventRuleConfig } from "@cdktf/provider-aws/lib/cloudwatch-event-rule";
import {
  checked,
  defineGenerator,
  joinId,
  json,
  listByToken,
  ownedBy,
  unlessAbsent,
  waive,
  type Aws,
  type Draft,
} from "../kit";
import { allBuses, tagsOf } from "./listings";

/** Not a child of the bus: users put their own rules on buses that AWS or a stack owns. */
export const eventRule = defineGenerator({
  type: "aws_cloudwatch_event_rule",
  service: "cloudwatch",
  permissions: ["events:ListEventBuses", "events:ListRules", "events:ListTagsForResource"],
  list: async (aws) => (await Promise.all((await allBuses(aws)).map((bus) => rulesOn(aws, bus.Name)))).flat(),
  importId: ({ EventBusName, Name }) => (EventBusName ? joinId("/", EventBusName, Name) : Name),
  owner: ({ ManagedBy }) => (ManagedBy ? ownedBy(ManagedBy, "its ManagedBy field names that service") : undefined),
  read: async (rule, aws) => ({ ...rule, tags: await tagsOf(aws, rule.Arn) }),
  identify: ({ EventBusName, Name, Arn, tags }) => ({
    // A rule's name is unique only on its bus.
    name: tags.Name ?? joinId("-", EventBusName?.split("/").at(-1), Name),
    exposes: { name: Name, arn: Arn },
  }),
  config: (rule): Draft<CloudwatchEventRuleConfig, "aws_cloudwatch_event_rule"> => ({
    name: rule.Name,
    namePrefix: waive("the name is written in full"),
    description: rule.Description,
    eventBusName: rule.EventBusName,
    eventPattern: json(rule.EventPattern),
    scheduleExpression: rule.ScheduleExpression,
    roleArn: rule.RoleArn,
    state: rule.State === "ENABLED" ? undefined : checked(rule.State),
    isEnabled: waive("deprecated in favour of state"),
    forceDestroy: waive("it only steers how Terraform deletes"),
    tags: rule.tags,
  }),
  links: { eventBusName: "aws_cloudwatch_event_bus", roleArn: "aws_iam_role" },
  arn: { kind: "events:rule", id: "{rest}" },
  stateId: "{arn}",
  terraformer: "cloudwatch",
  cloudFormation: { type: "AWS::Events::Rule", otherId: true, key: "{parts|join /}" },
});

/** A rule on the default bus has no `EventBusName` here, as it has none in ids and code. */
async function rulesOn(aws: Aws, bus: string | undefined): Promise<Rule[]> {
  const EventBusName = bus === "default" ? undefined : bus;
  const rules = listByToken(
    (NextToken) => aws.client(EventBridgeClient).send(new ListRulesCommand({ EventBusName, Limit: 100, NextToken })),
    (page) => page.Rules,
    (page) => page.NextToken,
  );
  return ((await unlessAbsent(rules, "ResourceNotFoundException")) ?? []).map((rule) => ({ ...rule, EventBusName }));
}
