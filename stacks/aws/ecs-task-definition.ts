import * as stock from "@cdktf/provider-aws/lib/ecs-task-definition";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  ipcMode: "host" | "task" | "none";
  networkMode: "bridge" | "host" | "awsvpc" | "none";
  pidMode: "host" | "task";
  requiresCompatibilities: "EC2" | "FARGATE" | "EXTERNAL" | "MANAGED_INSTANCES";
  placementConstraints: {
    type: "memberOf";
  };
  proxyConfiguration: {
    type: "APPMESH";
  };
  runtimePlatform: {
    cpuArchitecture: "X86_64" | "ARM64";
    operatingSystemFamily:
      | "WINDOWS_SERVER_2019_FULL"
      | "WINDOWS_SERVER_2019_CORE"
      | "WINDOWS_SERVER_2016_FULL"
      | "WINDOWS_SERVER_2004_CORE"
      | "WINDOWS_SERVER_2022_CORE"
      | "WINDOWS_SERVER_2022_FULL"
      | "WINDOWS_SERVER_2025_CORE"
      | "WINDOWS_SERVER_2025_FULL"
      | "WINDOWS_SERVER_20H2_CORE"
      | "LINUX";
  };
  volume: {
    dockerVolumeConfiguration: {
      scope: "task" | "shared";
    };
    efsVolumeConfiguration: {
      transitEncryption: "ENABLED" | "DISABLED";
      authorizationConfig: {
        iam: "ENABLED" | "DISABLED";
      };
    };
  };
}

type Config = Narrowed<stock.EcsTaskDefinitionConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => EcsTaskDefinition;

export type { Config as EcsTaskDefinitionConfig };
export type EcsTaskDefinition = stock.EcsTaskDefinition;
export const EcsTaskDefinition: Constructor = stock.EcsTaskDefinition;
