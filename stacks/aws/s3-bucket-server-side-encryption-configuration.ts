import * as stock from "@cdktf/provider-aws/lib/s3-bucket-server-side-encryption-configuration";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  rule: {
    blockedEncryptionTypes: "NONE" | "SSE-C";
    applyServerSideEncryptionByDefault: {
      sseAlgorithm: "AES256" | "aws:fsx" | "aws:kms" | "aws:kms:dsse";
    };
  };
}

type Config = Narrowed<stock.S3BucketServerSideEncryptionConfigurationAConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3BucketServerSideEncryptionConfigurationA;

export type { Config as S3BucketServerSideEncryptionConfigurationAConfig };
export type S3BucketServerSideEncryptionConfigurationA = stock.S3BucketServerSideEncryptionConfigurationA;
export const S3BucketServerSideEncryptionConfigurationA: Constructor = stock.S3BucketServerSideEncryptionConfigurationA;
