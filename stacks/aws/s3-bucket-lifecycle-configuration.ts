import * as stock from "@cdktf/provider-aws/lib/s3-bucket-lifecycle-configuration";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  transitionDefaultMinimumObjectSize: "varies_by_storage_class" | "all_storage_classes_128K";
  rule: {
    status: "Disabled" | "Enabled";
    noncurrentVersionTransition: {
      storageClass: "GLACIER" | "STANDARD_IA" | "ONEZONE_IA" | "INTELLIGENT_TIERING" | "DEEP_ARCHIVE" | "GLACIER_IR";
    };
    transition: {
      storageClass: "GLACIER" | "STANDARD_IA" | "ONEZONE_IA" | "INTELLIGENT_TIERING" | "DEEP_ARCHIVE" | "GLACIER_IR";
    };
  };
}

type Config = Narrowed<stock.S3BucketLifecycleConfigurationConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3BucketLifecycleConfiguration;

export type { Config as S3BucketLifecycleConfigurationConfig };
export type S3BucketLifecycleConfiguration = stock.S3BucketLifecycleConfiguration;
export const S3BucketLifecycleConfiguration: Constructor = stock.S3BucketLifecycleConfiguration;
