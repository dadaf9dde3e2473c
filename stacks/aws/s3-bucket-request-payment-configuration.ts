import * as stock from "@cdktf/provider-aws/lib/s3-bucket-request-payment-configuration";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  payer: "Requester" | "BucketOwner";
}

type Config = Narrowed<stock.S3BucketRequestPaymentConfigurationConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3BucketRequestPaymentConfiguration;

export type { Config as S3BucketRequestPaymentConfigurationConfig };
export type S3BucketRequestPaymentConfiguration = stock.S3BucketRequestPaymentConfiguration;
export const S3BucketRequestPaymentConfiguration: Constructor = stock.S3BucketRequestPaymentConfiguration;
