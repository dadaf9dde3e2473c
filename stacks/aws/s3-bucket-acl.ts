import * as stock from "@cdktf/provider-aws/lib/s3-bucket-acl";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  acl: "private" | "public-read" | "public-read-write" | "authenticated-read" | "aws-exec-read" | "log-delivery-write";
  accessControlPolicy: {
    grant: {
      permission: "FULL_CONTROL" | "WRITE" | "WRITE_ACP" | "READ" | "READ_ACP";
      grantee: {
        type: "CanonicalUser" | "AmazonCustomerByEmail" | "Group";
      };
    };
  };
}

type Config = Narrowed<stock.S3BucketAclConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3BucketAcl;

export type { Config as S3BucketAclConfig };
export type S3BucketAcl = stock.S3BucketAcl;
export const S3BucketAcl: Constructor = stock.S3BucketAcl;
