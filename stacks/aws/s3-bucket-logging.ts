import * as stock from "@cdktf/provider-aws/lib/s3-bucket-logging";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  targetGrant: {
    permission: "FULL_CONTROL" | "READ" | "WRITE";
    grantee: {
      type: "CanonicalUser" | "AmazonCustomerByEmail" | "Group";
    };
  };
  targetObjectKeyFormat: {
    partitionedPrefix: {
      partitionDateSource: "EventTime" | "DeliveryTime";
    };
  };
}

type Config = Narrowed<stock.S3BucketLoggingAConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3BucketLoggingA;

export type { Config as S3BucketLoggingAConfig };
export type S3BucketLoggingA = stock.S3BucketLoggingA;
export const S3BucketLoggingA: Constructor = stock.S3BucketLoggingA;
