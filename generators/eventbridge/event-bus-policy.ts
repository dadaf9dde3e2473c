import type { CloudwatchEventBusPolicyConfig } from "@cdktf/provider-aws/lib/cloudwatch-event-bus-policy";
import { defineGenerator, json, ownedBy, type Draft } from "../kit";
import { allBuses, tagsOf } from "./listings";

/** Not a child of the bus: the default bus is AWS's, but its policy is the user's. */
export const eventBusPolicy = defineGenerator({
  type: "aws_cloudwatch_event_bus_policy",
  service: "cloudwatch",
  permissions: ["events:ListEventBuses", "events:ListTagsForResource"],
  list: async (aws) => (await allBuses(aws)).filter((bus) => bus.Policy),
  importId: (bus) => bus.Name,
  owner: ({ ManagedBy }) =>
    ManagedBy ? ownedBy(ManagedBy, "its bus's ManagedBy field names that service") : undefined,
  read: async (bus, aws) => ({ ...bus, tags: await tagsOf(aws, bus.Arn) }),
  identify: ({ Name, tags }) => ({ name: Name, tags }),
  config: (bus): Draft<CloudwatchEventBusPolicyConfig, "aws_cloudwatch_event_bus_policy"> => ({
    eventBusName: bus.Name === "default" ? undefined : bus.Name,
    policy: json(bus.Policy),
  }),
  links: { eventBusName: "aws_cloudwatch_event_bus" },
  cloudFormation: { type: "AWS::Events::EventBusPolicy", otherId: true, key: "{part1}" },
});
