import * as stock from "@cdktf/provider-aws/lib/s3-bucket-object-lock-configuration";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  objectLockEnabled: "Enabled";
  rule: {
    defaultRetention: {
      mode: "GOVERNANCE" | "COMPLIANCE";
    };
  };
}

type Config = Narrowed<stock.S3BucketObjectLockConfigurationAConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3BucketObjectLockConfigurationA;

export type { Config as S3BucketObjectLockConfigurationAConfig };
export type S3BucketObjectLockConfigurationA = stock.S3BucketObjectLockConfigurationA;
export const S3BucketObjectLockConfigurationA: Constructor = stock.S3BucketObjectLockConfigurationA;
