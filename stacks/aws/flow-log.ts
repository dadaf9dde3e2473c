import * as stock from "@cdktf/provider-aws/lib/flow-log";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  logDestinationType: "cloud-watch-logs" | "s3" | "kinesis-data-firehose";
  trafficType: "ACCEPT" | "REJECT" | "ALL";
  destinationOptions: {
    fileFormat: "plain-text" | "parquet";
  };
}

type Config = Narrowed<stock.FlowLogConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => FlowLog;

export type { Config as FlowLogConfig };
export type FlowLog = stock.FlowLog;
export const FlowLog: Constructor = stock.FlowLog;
