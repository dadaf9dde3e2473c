import * as stock from "@cdktf/provider-aws/lib/appautoscaling-policy";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  policyType: "StepScaling" | "TargetTrackingScaling" | "PredictiveScaling";
  predictiveScalingPolicyConfiguration: {
    maxCapacityBreachBehavior: "HonorMaxCapacity" | "IncreaseMaxCapacity";
    mode: "ForecastOnly" | "ForecastAndScale";
  };
  stepScalingPolicyConfiguration: {
    adjustmentType: "ChangeInCapacity" | "PercentChangeInCapacity" | "ExactCapacity";
    metricAggregationType: "Average" | "Minimum" | "Maximum";
  };
  targetTrackingScalingPolicyConfiguration: {
    customizedMetricSpecification: {
      statistic: "Average" | "Minimum" | "Maximum" | "SampleCount" | "Sum";
    };
  };
}

type Config = Narrowed<stock.AppautoscalingPolicyConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => AppautoscalingPolicy;

export type { Config as AppautoscalingPolicyConfig };
export type AppautoscalingPolicy = stock.AppautoscalingPolicy;
export const AppautoscalingPolicy: Constructor = stock.AppautoscalingPolicy;
