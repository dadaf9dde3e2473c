import * as stock from "@cdktf/provider-aws/lib/cloudwatch-event-rule";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  state: "ENABLED" | "DISABLED" | "ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS";
}

type Config = Narrowed<stock.CloudwatchEventRuleConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudwatchEventRule;

export type { Config as CloudwatchEventRuleConfig };
export type CloudwatchEventRule = stock.CloudwatchEventRule;
export const CloudwatchEventRule: Constructor = stock.CloudwatchEventRule;
