import * as stock from "@cdktf/provider-aws/lib/backup-plan";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  advancedBackupSetting: {
    resourceType: "EC2";
  };
  rule: {
    scanAction: {
      malwareScanner: "GUARDDUTY";
      scanMode: "FULL_SCAN" | "INCREMENTAL_SCAN";
    };
  };
  scanSetting: {
    malwareScanner: "GUARDDUTY";
  };
}

type Config = Narrowed<stock.BackupPlanConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => BackupPlan;

export type { Config as BackupPlanConfig };
export type BackupPlan = stock.BackupPlan;
export const BackupPlan: Constructor = stock.BackupPlan;
