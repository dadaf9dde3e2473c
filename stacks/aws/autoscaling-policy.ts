import * as stock from "@cdktf/provider-aws/lib/autoscaling-policy";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  policyType: "PredictiveScaling" | "SimpleScaling" | "StepScaling" | "TargetTrackingScaling";
  predictiveScalingConfiguration: {
    maxCapacityBreachBehavior: "HonorMaxCapacity" | "IncreaseMaxCapacity";
    mode: "ForecastAndScale" | "ForecastOnly";
    metricSpecification: {
      predefinedLoadMetricSpecification: {
        predefinedMetricType:
          "ASGTotalCPUUtilization" | "ASGTotalNetworkIn" | "ASGTotalNetworkOut" | "ALBTargetGroupRequestCount";
      };
      predefinedMetricPairSpecification: {
        predefinedMetricType: "ASGCPUUtilization" | "ASGNetworkIn" | "ASGNetworkOut" | "ALBRequestCount";
      };
      predefinedScalingMetricSpecification: {
        predefinedMetricType:
          "ASGAverageCPUUtilization" | "ASGAverageNetworkIn" | "ASGAverageNetworkOut" | "ALBRequestCountPerTarget";
      };
    };
  };
}

type Config = Narrowed<stock.AutoscalingPolicyConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => AutoscalingPolicy;

export type { Config as AutoscalingPolicyConfig };
export type AutoscalingPolicy = stock.AutoscalingPolicy;
export const AutoscalingPolicy: Constructor = stock.AutoscalingPolicy;
