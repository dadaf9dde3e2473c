import * as stock from "@cdktf/provider-aws/lib/rds-cluster";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  clusterScalabilityType: "standard" | "limitless";
  databaseInsightsMode: "standard" | "advanced";
  enabledCloudwatchLogsExports:
    "audit" | "error" | "general" | "iam-db-auth-error" | "instance" | "postgresql" | "slowquery" | "upgrade";
  engineLifecycleSupport: "open-source-rds-extended-support" | "open-source-rds-extended-support-disabled";
  engineMode: "global" | "multimaster" | "parallelquery" | "provisioned" | "serverless" | "";
  networkType: "DUAL" | "IPV4";
  restoreToPointInTime: {
    restoreType: "copy-on-write" | "full-copy";
  };
  scalingConfiguration: {
    timeoutAction: "ForceApplyCapacityChange" | "RollbackCapacityChange";
  };
}

type Config = Narrowed<stock.RdsClusterConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => RdsCluster;

export type { Config as RdsClusterConfig };
export type RdsCluster = stock.RdsCluster;
export const RdsCluster: Constructor = stock.RdsCluster;
