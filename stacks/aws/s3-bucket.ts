import * as stock from "@cdktf/provider-aws/lib/s3-bucket";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  accelerationStatus: "Enabled" | "Suspended";
  acl: "private" | "public-read" | "public-read-write" | "authenticated-read" | "aws-exec-read" | "log-delivery-write";
  requestPayer: "Requester" | "BucketOwner";
  grant: {
    permissions: "FULL_CONTROL" | "WRITE" | "WRITE_ACP" | "READ" | "READ_ACP";
    type: "CanonicalUser" | "Group";
  };
  lifecycleRule: {
    noncurrentVersionTransition: {
      storageClass: "GLACIER" | "STANDARD_IA" | "ONEZONE_IA" | "INTELLIGENT_TIERING" | "DEEP_ARCHIVE" | "GLACIER_IR";
    };
    transition: {
      storageClass: "GLACIER" | "STANDARD_IA" | "ONEZONE_IA" | "INTELLIGENT_TIERING" | "DEEP_ARCHIVE" | "GLACIER_IR";
    };
  };
  objectLockConfiguration: {
    objectLockEnabled: "Enabled";
    rule: {
      defaultRetention: {
        mode: "GOVERNANCE" | "COMPLIANCE";
      };
    };
  };
  replicationConfiguration: {
    rules: {
      deleteMarkerReplicationStatus: "Enabled";
      status: "Enabled" | "Disabled";
      destination: {
        storageClass:
          | "STANDARD"
          | "REDUCED_REDUNDANCY"
          | "STANDARD_IA"
          | "ONEZONE_IA"
          | "INTELLIGENT_TIERING"
          | "GLACIER"
          | "DEEP_ARCHIVE"
          | "OUTPOSTS"
          | "GLACIER_IR"
          | "SNOW"
          | "EXPRESS_ONEZONE"
          | "FSX_OPENZFS"
          | "FSX_ONTAP";
        accessControlTranslation: {
          owner: "Destination";
        };
        metrics: {
          status: "Enabled" | "Disabled";
        };
        replicationTime: {
          status: "Enabled" | "Disabled";
        };
      };
    };
  };
  serverSideEncryptionConfiguration: {
    rule: {
      applyServerSideEncryptionByDefault: {
        sseAlgorithm: "AES256" | "aws:fsx" | "aws:kms" | "aws:kms:dsse";
      };
    };
  };
}

type Config = Narrowed<stock.S3BucketConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3Bucket;

export type { Config as S3BucketConfig };
export type S3Bucket = stock.S3Bucket;
export const S3Bucket: Constructor = stock.S3Bucket;
