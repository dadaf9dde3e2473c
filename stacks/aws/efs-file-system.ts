import * as stock from "@cdktf/provider-aws/lib/efs-file-system";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  performanceMode: "generalPurpose" | "maxIO";
  throughputMode: "bursting" | "provisioned" | "elastic";
  lifecyclePolicy: {
    transitionToArchive:
      | "AFTER_1_DAY"
      | "AFTER_7_DAYS"
      | "AFTER_14_DAYS"
      | "AFTER_30_DAYS"
      | "AFTER_60_DAYS"
      | "AFTER_90_DAYS"
      | "AFTER_180_DAYS"
      | "AFTER_270_DAYS"
      | "AFTER_365_DAYS";
    transitionToIa:
      | "AFTER_7_DAYS"
      | "AFTER_14_DAYS"
      | "AFTER_30_DAYS"
      | "AFTER_60_DAYS"
      | "AFTER_90_DAYS"
      | "AFTER_1_DAY"
      | "AFTER_180_DAYS"
      | "AFTER_270_DAYS"
      | "AFTER_365_DAYS";
    transitionToPrimaryStorageClass: "AFTER_1_ACCESS";
  };
  protection: {
    replicationOverwrite: "ENABLED" | "DISABLED";
  };
}

type Config = Narrowed<stock.EfsFileSystemConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => EfsFileSystem;

export type { Config as EfsFileSystemConfig };
export type EfsFileSystem = stock.EfsFileSystem;
export const EfsFileSystem: Constructor = stock.EfsFileSystem;
