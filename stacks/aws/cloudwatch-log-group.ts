import * as stock from "@cdktf/provider-aws/lib/cloudwatch-log-group";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  logGroupClass: "STANDARD" | "INFREQUENT_ACCESS" | "DELIVERY";
}

type Config = Narrowed<stock.CloudwatchLogGroupConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudwatchLogGroup;

export type { Config as CloudwatchLogGroupConfig };
export type CloudwatchLogGroup = stock.CloudwatchLogGroup;
export const CloudwatchLogGroup: Constructor = stock.CloudwatchLogGroup;
