import * as stock from "@cdktf/provider-aws/lib/cloudwatch-metric-alarm";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  comparisonOperator:
    | "GreaterThanOrEqualToThreshold"
    | "GreaterThanThreshold"
    | "LessThanThreshold"
    | "LessThanOrEqualToThreshold"
    | "LessThanLowerOrGreaterThanUpperThreshold"
    | "LessThanLowerThreshold"
    | "GreaterThanUpperThreshold";
  evaluateLowSampleCountPercentiles: "evaluate" | "ignore";
  statistic: "SampleCount" | "Average" | "Sum" | "Minimum" | "Maximum";
  treatMissingData: "breaching" | "ignore" | "missing" | "notBreaching";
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
  metricQuery: {
    metric: {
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
  };
}

type Config = Narrowed<stock.CloudwatchMetricAlarmConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudwatchMetricAlarm;

export type { Config as CloudwatchMetricAlarmConfig };
export type CloudwatchMetricAlarm = stock.CloudwatchMetricAlarm;
export const CloudwatchMetricAlarm: Constructor = stock.CloudwatchMetricAlarm;
