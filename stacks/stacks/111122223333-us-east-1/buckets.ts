import { DataAwsIamRole } from "@cdktf/provider-aws/lib/data-aws-iam-role";
import { S3BucketCorsConfiguration } from "@cdktf/provider-aws/lib/s3-bucket-cors-configuration";
import { S3BucketNotification } from "@cdktf/provider-aws/lib/s3-bucket-notification";
import { S3BucketPolicy } from "@cdktf/provider-aws/lib/s3-bucket-policy";
import { S3BucketPublicAccessBlock } from "@cdktf/provider-aws/lib/s3-bucket-public-access-block";
import type { Construct } from "constructs";
import { S3Bucket } from "../../aws/s3-bucket";
import { S3BucketAccelerateConfiguration } from "../../aws/s3-bucket-accelerate-configuration";
import { S3BucketAcl } from "../../aws/s3-bucket-acl";
import { S3BucketLifecycleConfiguration } from "../../aws/s3-bucket-lifecycle-configuration";
import { S3BucketLoggingA } from "../../aws/s3-bucket-logging";
import { S3BucketObjectLockConfigurationA } from "../../aws/s3-bucket-object-lock-configuration";
import { S3BucketOwnershipControls } from "../../aws/s3-bucket-ownership-controls";
import { S3BucketReplicationConfigurationA } from "../../aws/s3-bucket-replication-configuration";
import { S3BucketRequestPaymentConfiguration } from "../../aws/s3-bucket-request-payment-configuration";
import { S3BucketServerSideEncryptionConfigurationA } from "../../aws/s3-bucket-server-side-encryption-configuration";
import { S3BucketWebsiteConfiguration } from "../../aws/s3-bucket-website-configuration";
import { shopUploadsCorsAllowedOrigins } from "../../constants";
import { StandardBucket } from "../../constructs/standard-bucket";
import { AwsStack } from "../../lib/aws-stack";
import { dashed, keysOf, mapKeys, mapRows } from "../../lib/tables";
import type { Keys } from "./keys";
import type { Messaging } from "./messaging";

interface AccessBlockRow {
  readonly blockPublicPolicy: boolean;
  readonly restrictPublicBuckets: boolean;
}

export function addBuckets(scope: Construct, keys: Keys, messaging: Messaging) {
  const { account } = AwsStack.of(scope);

  const uploadsReplicationRole = new DataAwsIamRole(scope, "uploads_replication_role", { name: "uploads-replication" });

  const buckets = mapKeys(
    ["flow_logs", "shop_access_logs", "shop_help_site", "shop_partner_feed", "shop_trail"],
    (key) => new S3Bucket(scope, key, { bucket: `${dashed(key)}-${account}`, lifecycle: { preventDestroy: true } }),
  );

  const publicAccessBlockRows = {
    flow_logs: { blockPublicPolicy: true, restrictPublicBuckets: true },
    shop_access_logs: { blockPublicPolicy: true, restrictPublicBuckets: true },
    shop_help_site: { blockPublicPolicy: false, restrictPublicBuckets: false },
    shop_partner_feed: { blockPublicPolicy: true, restrictPublicBuckets: true },
    shop_trail: { blockPublicPolicy: true, restrictPublicBuckets: true },
  } satisfies Record<string, AccessBlockRow>;

  const publicAccessBlocks = mapRows(
    publicAccessBlockRows,
    (row: AccessBlockRow, key) =>
      new S3BucketPublicAccessBlock(scope, `${key}_public_access_block`, {
        bucket: buckets[key].id,
        blockPublicAcls: true,
        blockPublicPolicy: row.blockPublicPolicy,
        ignorePublicAcls: true,
        restrictPublicBuckets: row.restrictPublicBuckets,
      }),
  );

  for (const key of keysOf(buckets)) {
    new S3BucketServerSideEncryptionConfigurationA(scope, `${key}_server_side_encryption`, {
      bucket: buckets[key].id,
      rule: [{ applyServerSideEncryptionByDefault: { sseAlgorithm: "AES256" } }],
    });
  }

  const shopAccessLogsOwnershipControls = new S3BucketOwnershipControls(scope, "shop_access_logs_ownership_controls", {
    bucket: buckets.shop_access_logs.id,
    rule: { objectOwnership: "BucketOwnerPreferred" },
  });

  new S3BucketAcl(scope, "shop_access_logs_acl", {
    bucket: buckets.shop_access_logs.id,
    accessControlPolicy: {
      owner: { id: "75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a" },
      grant: [
        {
          permission: "FULL_CONTROL",
          grantee: { type: "CanonicalUser", id: "75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a" },
        },
        { permission: "READ_ACP", grantee: { type: "Group", uri: "http://acs.amazonaws.com/groups/s3/LogDelivery" } },
        { permission: "WRITE", grantee: { type: "Group", uri: "http://acs.amazonaws.com/groups/s3/LogDelivery" } },
      ],
    },
    dependsOn: [shopAccessLogsOwnershipControls, publicAccessBlocks.shop_access_logs],
  });

  new S3BucketLifecycleConfiguration(scope, "shop_access_logs_lifecycle", {
    bucket: buckets.shop_access_logs.id,
    rule: [{ id: "expire", status: "Enabled", expiration: [{ days: 90 }] }],
  });

  new S3BucketPolicy(scope, "shop_help_site_policy", {
    bucket: buckets.shop_help_site.id,
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: "*",
          Action: "s3:GetObject",
          Resource: `${buckets.shop_help_site.arn}/*`,
        },
      ],
    }),
  });

  new S3BucketWebsiteConfiguration(scope, "shop_help_site_website", {
    bucket: buckets.shop_help_site.id,
    indexDocument: { suffix: "index.html" },
    errorDocument: { key: "404.html" },
    routingRule: [
      {
        condition: { keyPrefixEquals: "faq/" },
        redirect: { httpRedirectCode: "301", replaceKeyPrefixWith: "answers/" },
      },
    ],
  });

  const invoices = new StandardBucket(scope, "invoices", {
    bucketObjectLockEnabled: true,
    serverSideEncryptionSseAlgorithm: "AES256",
  });

  new S3BucketObjectLockConfigurationA(scope, "shop_invoices_object_lock", {
    bucket: invoices.bucket.id,
    rule: { defaultRetention: { mode: "COMPLIANCE", years: 7 } },
  });

  new S3BucketRequestPaymentConfiguration(scope, "shop_partner_feed_request_payment", {
    bucket: buckets.shop_partner_feed.id,
    payer: "Requester",
  });

  const uploads = new StandardBucket(scope, "uploads", {
    bucketTags: { Team: "catalogue" },
    serverSideEncryptionSseAlgorithm: "aws:kms",
    serverSideEncryptionKmsMasterKeyId: keys.uploadsKey.arn,
    serverSideEncryptionBucketKeyEnabled: true,
  });

  new S3BucketAccelerateConfiguration(scope, "shop_uploads_accelerate", {
    bucket: uploads.bucket.id,
    status: "Enabled",
  });

  new S3BucketCorsConfiguration(scope, "shop_uploads_cors", {
    bucket: uploads.bucket.id,
    corsRule: [
      { allowedOrigins: ["*"], allowedMethods: ["GET"] },
      {
        id: "browser-uploads",
        allowedOrigins: [shopUploadsCorsAllowedOrigins],
        allowedMethods: ["POST", "PUT"],
        allowedHeaders: ["*"],
        exposeHeaders: ["ETag"],
        maxAgeSeconds: 3000,
      },
    ],
  });

  new S3BucketLifecycleConfiguration(scope, "shop_uploads_lifecycle", {
    bucket: uploads.bucket.id,
    rule: [
      {
        id: "tidy-up",
        status: "Enabled",
        filter: [{ prefix: "" }],
        expiration: [{ expiredObjectDeleteMarker: true }],
        noncurrentVersionTransition: [{ noncurrentDays: 30, storageClass: "GLACIER" }],
        noncurrentVersionExpiration: [{ noncurrentDays: 180, newerNoncurrentVersions: 3 }],
        abortIncompleteMultipartUpload: [{ daysAfterInitiation: 7 }],
      },
      {
        id: "archive-originals",
        status: "Enabled",
        filter: [{ and: [{ prefix: "originals/", objectSizeGreaterThan: 1048576, tags: { resized: "yes" } }] }],
        transition: [
          { days: 0, storageClass: "INTELLIGENT_TIERING" },
          { days: 365, storageClass: "DEEP_ARCHIVE" },
        ],
      },
    ],
  });

  new S3BucketLoggingA(scope, "shop_uploads_logging", {
    bucket: uploads.bucket.id,
    targetBucket: buckets.shop_access_logs.id,
    targetPrefix: "uploads/",
    targetObjectKeyFormat: { partitionedPrefix: { partitionDateSource: "EventTime" } },
  });

  new S3BucketNotification(scope, "shop_uploads_notification", {
    bucket: uploads.bucket.id,
    eventbridge: true,
    queue: [
      {
        id: "resize",
        events: ["s3:ObjectCreated:*"],
        filterPrefix: "products/",
        filterSuffix: ".jpg",
        queueArn: messaging.imageResizingQueue.arn,
      },
    ],
  });

  const uploadsReplica = new StandardBucket(scope, "uploads_replica", { serverSideEncryptionSseAlgorithm: "AES256" });

  new S3BucketReplicationConfigurationA(scope, "shop_uploads_replication", {
    bucket: uploads.bucket.id,
    role: uploadsReplicationRole.arn,
    rule: [
      {
        id: "everything",
        status: "Enabled",
        priority: 1,
        filter: {},
        sourceSelectionCriteria: { sseKmsEncryptedObjects: { status: "Enabled" } },
        deleteMarkerReplication: { status: "Enabled" },
        destination: {
          bucket: uploadsReplica.bucket.arn,
          storageClass: "STANDARD_IA",
          encryptionConfiguration: { replicaKmsKeyId: keys.uploadsKey.arn },
          metrics: { status: "Enabled", eventThreshold: { minutes: 15 } },
          replicationTime: { status: "Enabled", time: { minutes: 15 } },
        },
      },
    ],
    dependsOn: [uploads.versioning, uploadsReplica.versioning],
  });

  return { byName: buckets };
}

export type Buckets = ReturnType<typeof addBuckets>;
