import * as stock from "@cdktf/provider-aws/lib/s3-bucket-website-configuration";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  redirectAllRequestsTo: {
    protocol: "http" | "https";
  };
  routingRule: {
    redirect: {
      protocol: "http" | "https";
    };
  };
}

type Config = Narrowed<stock.S3BucketWebsiteConfigurationConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3BucketWebsiteConfiguration;

export type { Config as S3BucketWebsiteConfigurationConfig };
export type S3BucketWebsiteConfiguration = stock.S3BucketWebsiteConfiguration;
export const S3BucketWebsiteConfiguration: Constructor = stock.S3BucketWebsiteConfiguration;
