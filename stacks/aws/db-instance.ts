import * as stock from "@cdktf/provider-aws/lib/db-instance";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  backupTarget: "outposts" | "region";
  databaseInsightsMode: "standard" | "advanced";
  enabledCloudwatchLogsExports:
    | "agent"
    | "alert"
    | "audit"
    | "diag.log"
    | "error"
    | "general"
    | "iam-db-auth-error"
    | "listener"
    | "notify.log"
    | "oemagent"
    | "postgresql"
    | "slowquery"
    | "trace"
    | "upgrade";
  engineLifecycleSupport: "open-source-rds-extended-support" | "open-source-rds-extended-support-disabled";
  networkType: "DUAL" | "IPV4";
  replicaMode: "open-read-only" | "mounted";
}

type Config = Narrowed<stock.DbInstanceConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => DbInstance;

export type { Config as DbInstanceConfig };
export type DbInstance = stock.DbInstance;
export const DbInstance: Constructor = stock.DbInstance;
