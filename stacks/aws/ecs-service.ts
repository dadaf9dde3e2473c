import * as stock from "@cdktf/provider-aws/lib/ecs-service";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  availabilityZoneRebalancing: "ENABLED" | "DISABLED";
  launchType: "EC2" | "FARGATE" | "EXTERNAL" | "MANAGED_INSTANCES";
  propagateTags: "TASK_DEFINITION" | "SERVICE" | "NONE";
  schedulingStrategy: "REPLICA" | "DAEMON";
  deploymentConfiguration: {
    strategy: "ROLLING" | "BLUE_GREEN" | "LINEAR" | "CANARY";
    lifecycleHook: {
      lifecycleStages:
        | "RECONCILE_SERVICE"
        | "PRE_SCALE_UP"
        | "POST_SCALE_UP"
        | "TEST_TRAFFIC_SHIFT"
        | "POST_TEST_TRAFFIC_SHIFT"
        | "PRODUCTION_TRAFFIC_SHIFT"
        | "POST_PRODUCTION_TRAFFIC_SHIFT";
    };
  };
  deploymentController: {
    type: "ECS" | "CODE_DEPLOY" | "EXTERNAL";
  };
  orderedPlacementStrategy: {
    type: "random" | "spread" | "binpack";
  };
  placementConstraints: {
    type: "distinctInstance" | "memberOf";
  };
  serviceConnectConfiguration: {
    logConfiguration: {
      logDriver: "json-file" | "syslog" | "journald" | "gelf" | "fluentd" | "awslogs" | "splunk" | "awsfirelens";
    };
  };
  volumeConfiguration: {
    managedEbsVolume: {
      fileSystemType: "ext3" | "ext4" | "xfs" | "ntfs";
      tagSpecifications: {
        propagateTags: "TASK_DEFINITION" | "SERVICE" | "NONE";
        resourceType: "volume";
      };
    };
  };
}

type Config = Narrowed<stock.EcsServiceConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => EcsService;

export type { Config as EcsServiceConfig };
export type EcsService = stock.EcsService;
export const EcsService: Constructor = stock.EcsService;
