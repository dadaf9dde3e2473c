import * as stock from "@cdktf/provider-aws/lib/scheduler-schedule";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  actionAfterCompletion: "NONE" | "DELETE";
  state: "ENABLED" | "DISABLED";
  flexibleTimeWindow: {
    mode: "OFF" | "FLEXIBLE";
  };
  target: {
    ecsParameters: {
      launchType: "EC2" | "FARGATE" | "EXTERNAL";
      propagateTags: "TASK_DEFINITION";
      placementConstraints: {
        type: "distinctInstance" | "memberOf";
      };
      placementStrategy: {
        type: "random" | "spread" | "binpack";
      };
    };
  };
}

type Config = Narrowed<stock.SchedulerScheduleConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => SchedulerSchedule;

export type { Config as SchedulerScheduleConfig };
export type SchedulerSchedule = stock.SchedulerSchedule;
export const SchedulerSchedule: Constructor = stock.SchedulerSchedule;
