import * as stock from "@cdktf/provider-aws/lib/cloudwatch-event-bus";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  logConfig: {
    includeDetail: "NONE" | "FULL";
    level: "OFF" | "ERROR" | "INFO" | "TRACE";
  };
}

type Config = Narrowed<stock.CloudwatchEventBusConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudwatchEventBus;

export type { Config as CloudwatchEventBusConfig };
export type CloudwatchEventBus = stock.CloudwatchEventBus;
export const CloudwatchEventBus: Constructor = stock.CloudwatchEventBus;
