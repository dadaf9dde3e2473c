import * as stock from "@cdktf/provider-aws/lib/efs-backup-policy";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  backupPolicy: {
    status: "DISABLED" | "ENABLED";
  };
}

type Config = Narrowed<stock.EfsBackupPolicyConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => EfsBackupPolicy;

export type { Config as EfsBackupPolicyConfig };
export type EfsBackupPolicy = stock.EfsBackupPolicy;
export const EfsBackupPolicy: Constructor = stock.EfsBackupPolicy;
