import * as stock from "@cdktf/provider-aws/lib/ecs-cluster";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  configuration: {
    executeCommandConfiguration: {
      logging: "NONE" | "DEFAULT" | "OVERRIDE";
    };
  };
  setting: {
    name: "containerInsights";
  };
}

type Config = Narrowed<stock.EcsClusterConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => EcsCluster;

export type { Config as EcsClusterConfig };
export type EcsCluster = stock.EcsCluster;
export const EcsCluster: Constructor = stock.EcsCluster;
