import * as stock from "@cdktf/provider-aws/lib/s3-bucket-ownership-controls";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  rule: {
    objectOwnership: "BucketOwnerPreferred" | "ObjectWriter" | "BucketOwnerEnforced";
  };
}

type Config = Narrowed<stock.S3BucketOwnershipControlsConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3BucketOwnershipControls;

export type { Config as S3BucketOwnershipControlsConfig };
export type S3BucketOwnershipControls = stock.S3BucketOwnershipControls;
export const S3BucketOwnershipControls: Constructor = stock.S3BucketOwnershipControls;
