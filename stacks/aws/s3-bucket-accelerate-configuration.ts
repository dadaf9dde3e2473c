import * as stock from "@cdktf/provider-aws/lib/s3-bucket-accelerate-configuration";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  status: "Enabled" | "Suspended";
}

type Config = Narrowed<stock.S3BucketAccelerateConfigurationConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3BucketAccelerateConfiguration;

export type { Config as S3BucketAccelerateConfigurationConfig };
export type S3BucketAccelerateConfiguration = stock.S3BucketAccelerateConfiguration;
export const S3BucketAccelerateConfiguration: Constructor = stock.S3BucketAccelerateConfiguration;
