import * as stock from "@cdktf/provider-aws/lib/s3-bucket-replication-configuration";
import type { Construct } from "constructs";
import type { Narrowed } from "../lib/enums";

interface Enums {
  rule: {
    status: "Enabled" | "Disabled";
    deleteMarkerReplication: {
      status: "Enabled" | "Disabled";
    };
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
    existingObjectReplication: {
      status: "Enabled" | "Disabled";
    };
    sourceSelectionCriteria: {
      replicaModifications: {
        status: "Enabled" | "Disabled";
      };
      sseKmsEncryptedObjects: {
        status: "Enabled" | "Disabled";
      };
    };
  };
}

type Config = Narrowed<stock.S3BucketReplicationConfigurationAConfig, Enums>;
type Constructor = new (scope: Construct, id: string, config: Config) => S3BucketReplicationConfigurationA;

export type { Config as S3BucketReplicationConfigurationAConfig };
export type S3BucketReplicationConfigurationA = stock.S3BucketReplicationConfigurationA;
export const S3BucketReplicationConfigurationA: Constructor = stock.S3BucketReplicationConfigurationA;
