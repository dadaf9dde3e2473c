import * as stock from "@cdktf/provider-aws/lib/s3-bucket-versioning";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  versioningConfiguration: {
    mfaDelete: "Enabled" | "Disabled";
    status: "Enabled" | "Suspended" | "Disabled";
  };
}

type Config = Narrowed<stock.S3BucketVersioningAConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3BucketVersioningA;

export type { Config as S3BucketVersioningAConfig };
export type S3BucketVersioningA = stock.S3BucketVersioningA;
export const S3BucketVersioningA: Constructor = stock.S3BucketVersioningA;
