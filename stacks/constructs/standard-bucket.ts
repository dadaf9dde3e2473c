import { S3BucketPublicAccessBlock } from "@cdktf/provider-aws/lib/s3-bucket-public-access-block";
import { Construct } from "constructs";
import { S3Bucket } from "../aws/s3-bucket";
import { S3BucketServerSideEncryptionConfigurationA } from "../aws/s3-bucket-server-side-encryption-configuration";
import { S3BucketVersioningA } from "../aws/s3-bucket-versioning";
import { AwsStack, usePlainAddresses } from "../lib/aws-stack";
import { dashed } from "../lib/tables";

export interface StandardBucketProps {
  readonly bucketTags?: Record<string, string>;
  readonly bucketObjectLockEnabled?: boolean;
  readonly serverSideEncryptionSseAlgorithm: "AES256" | "aws:fsx" | "aws:kms" | "aws:kms:dsse";
  readonly serverSideEncryptionKmsMasterKeyId?: string;
  readonly serverSideEncryptionBucketKeyEnabled?: boolean;
}

export class StandardBucket extends Construct {
  readonly bucket: S3Bucket;
  readonly versioning: S3BucketVersioningA;

  constructor(
    scope: Construct,
    name: string,
    {
      bucketTags,
      bucketObjectLockEnabled,
      serverSideEncryptionSseAlgorithm,
      serverSideEncryptionKmsMasterKeyId,
      serverSideEncryptionBucketKeyEnabled,
    }: StandardBucketProps,
  ) {
    super(scope, name);
    usePlainAddresses(this);

    const { account } = AwsStack.of(this);

    const bucket = new S3Bucket(this, `shop_${name}`, {
      bucket: `shop-${dashed(name)}-${account}`,
      tags: bucketTags,
      objectLockEnabled: bucketObjectLockEnabled,
      lifecycle: { preventDestroy: true },
    });

    new S3BucketPublicAccessBlock(this, `shop_${name}_public_access_block`, {
      bucket: bucket.id,
      blockPublicAcls: true,
      blockPublicPolicy: true,
      ignorePublicAcls: true,
      restrictPublicBuckets: true,
    });

    new S3BucketServerSideEncryptionConfigurationA(this, `shop_${name}_server_side_encryption`, {
      bucket: bucket.id,
      rule: [
        {
          applyServerSideEncryptionByDefault: {
            sseAlgorithm: serverSideEncryptionSseAlgorithm,
            kmsMasterKeyId: serverSideEncryptionKmsMasterKeyId,
          },
          bucketKeyEnabled: serverSideEncryptionBucketKeyEnabled,
        },
      ],
    });

    const versioning = new S3BucketVersioningA(this, `shop_${name}_versioning`, {
      bucket: bucket.id,
      versioningConfiguration: { status: "Enabled" },
    });

    this.bucket = bucket;
    this.versioning = versioning;
  }
}
