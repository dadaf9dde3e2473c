import * as stock from "@cdktf/provider-aws/lib/cloudwatch-event-target";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  ecsTarget: {
    launchType: "EC2" | "FARGATE" | "EXTERNAL";
    propagateTags: "TASK_DEFINITION";
    orderedPlacementStrategy: {
      type: "random" | "spread" | "binpack";
    };
    placementConstraint: {
      type: "distinctInstance" | "memberOf";
    };
  };
}

type Config = Narrowed<stock.CloudwatchEventTargetConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => CloudwatchEventTarget;

export type { Config as CloudwatchEventTargetConfig };
export type CloudwatchEventTarget = stock.CloudwatchEventTarget;
export const CloudwatchEventTarget: Constructor = stock.CloudwatchEventTarget;
