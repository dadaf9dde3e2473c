import * as stock from "@cdktf/provider-aws/lib/sns-topic";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  fifoThroughputScope: "Topic" | "MessageGroup";
  tracingConfig: "Active" | "PassThrough";
}

type Config = Narrowed<stock.SnsTopicConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => SnsTopic;

export type { Config as SnsTopicConfig };
export type SnsTopic = stock.SnsTopic;
export const SnsTopic: Constructor = stock.SnsTopic;
