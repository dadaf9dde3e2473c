import * as stock from "@cdktf/provider-aws/lib/cloudwatch-log-subscription-filter";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  distribution: "Random" | "ByLogStream";
}

type Config = Narrowed<stock.CloudwatchLogSubscriptionFilterConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudwatchLogSubscriptionFilter;

export type { Config as CloudwatchLogSubscriptionFilterConfig };
export type CloudwatchLogSubscriptionFilter = stock.CloudwatchLogSubscriptionFilter;
export const CloudwatchLogSubscriptionFilter: Constructor = stock.CloudwatchLogSubscriptionFilter;
