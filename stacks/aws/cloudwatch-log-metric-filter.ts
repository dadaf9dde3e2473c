import * as stock from "@cdktf/provider-aws/lib/cloudwatch-log-metric-filter";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  metricTransformation: {
    unit:
      | "Seconds"
      | "Microseconds"
      | "Milliseconds"
      | "Bytes"
      | "Kilobytes"
      | "Megabytes"
      | "Gigabytes"
      | "Terabytes"
      | "Bits"
      | "Kilobits"
      | "Megabits"
      | "Gigabits"
      | "Terabits"
      | "Percent"
      | "Count"
      | "Bytes/Second"
      | "Kilobytes/Second"
      | "Megabytes/Second"
      | "Gigabytes/Second"
      | "Terabytes/Second"
      | "Bits/Second"
      | "Kilobits/Second"
      | "Megabits/Second"
      | "Gigabits/Second"
      | "Terabits/Second"
      | "Count/Second"
      | "None";
  };
}

type Config = Narrowed<stock.CloudwatchLogMetricFilterConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudwatchLogMetricFilter;

export type { Config as CloudwatchLogMetricFilterConfig };
export type CloudwatchLogMetricFilter = stock.CloudwatchLogMetricFilter;
export const CloudwatchLogMetricFilter: Constructor = stock.CloudwatchLogMetricFilter;
