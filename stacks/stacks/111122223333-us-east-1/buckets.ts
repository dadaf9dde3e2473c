import { S3BucketCorsConfiguration } from "@cdktf/provider-aws/lib/s3-bucket-cors-configuration";
import { S3BucketPolicy } from "@cdktf/provider-aws/lib/s3-bucket-policy";
import { S3BucketPublicAccessBlock } from "@cdktf/provider-aws/lib/s3-bucket-public-access-block";
import type { Construct } from "constructs";
import type { KmsKey } from "../../aws/kms-key";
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
import { S3BucketVersioningA } from "../../aws/s3-bucket-versioning";
import { S3BucketWebsiteConfiguration } from "../../aws/s3-bucket-website-configuration";

interface Dependencies {
  uploadsKey: KmsKey;
}

export function buckets(scope: Construct, { uploadsKey }: Dependencies) {
  const flowLogs = new S3Bucket(scope, "flow_logs", {
    bucket: "flow-logs-111122223333",
    lifecycle: { preventDestroy: true },
  });

  new S3BucketPublicAccessBlock(scope, "flow_logs_public_access_block", {
    bucket: flowLogs.id,
    blockPublicAcls: true,
    blockPublicPolicy: true,
    ignorePublicAcls: true,
    restrictPublicBuckets: true,
  });

  new S3BucketServerSideEncryptionConfigurationA(scope, "flow_logs_server_side_encryption", {
    bucket: flowLogs.id,
    rule: [{ applyServerSideEncryptionByDefault: { sseAlgorithm: "AES256" } }],
  });

  const shopAccessLogs = new S3Bucket(scope, "shop_access_logs", {
    bucket: "shop-access-logs-111122223333",
    lifecycle: { preventDestroy: true },
  });

  const shopAccessLogsOwnershipControls = new S3BucketOwnershipControls(scope, "shop_access_logs_ownership_controls", {
    bucket: shopAccessLogs.id,
    rule: { objectOwnership: "BucketOwnerPreferred" },
  });

  const shopAccessLogsPublicAccessBlock = new S3BucketPublicAccessBlock(scope, "shop_access_logs_public_access_block", {
    bucket: shopAccessLogs.id,
    blockPublicAcls: true,
    blockPublicPolicy: true,
    ignorePublicAcls: true,
    restrictPublicBuckets: true,
  });

  new S3BucketAcl(scope, "shop_access_logs_acl", {
    bucket: shopAccessLogs.id,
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
    dependsOn: [shopAccessLogsOwnershipControls, shopAccessLogsPublicAccessBlock],
  });

  new S3BucketLifecycleConfiguration(scope, "shop_access_logs_lifecycle", {
    bucket: shopAccessLogs.id,
    rule: [{ id: "expire", status: "Enabled", expiration: [{ days: 90 }] }],
  });

  new S3BucketServerSideEncryptionConfigurationA(scope, "shop_access_logs_server_side_encryption", {
    bucket: shopAccessLogs.id,
    rule: [{ applyServerSideEncryptionByDefault: { sseAlgorithm: "AES256" } }],
  });

  const shopHelpSite = new S3Bucket(scope, "shop_help_site", {
    bucket: "shop-help-site-111122223333",
    lifecycle: { preventDestroy: true },
  });

  new S3BucketPolicy(scope, "shop_help_site_policy", {
    bucket: shopHelpSite.id,
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: "*",
          Action: "s3:GetObject",
          Resource: `${shopHelpSite.arn}/*`,
        },
      ],
    }),
  });

  new S3BucketPublicAccessBlock(scope, "shop_help_site_public_access_block", {
    bucket: shopHelpSite.id,
    blockPublicAcls: true,
    blockPublicPolicy: false,
    ignorePublicAcls: true,
    restrictPublicBuckets: false,
  });

  new S3BucketServerSideEncryptionConfigurationA(scope, "shop_help_site_server_side_encryption", {
    bucket: shopHelpSite.id,
    rule: [{ applyServerSideEncryptionByDefault: { sseAlgorithm: "AES256" } }],
  });

  new S3BucketWebsiteConfiguration(scope, "shop_help_site_website", {
    bucket: shopHelpSite.id,
    indexDocument: { suffix: "index.html" },
    errorDocument: { key: "404.html" },
    routingRule: [
      {
        condition: { keyPrefixEquals: "faq/" },
        redirect: { httpRedirectCode: "301", replaceKeyPrefixWith: "answers/" },
      },
    ],
  });

  const shopInvoices = new S3Bucket(scope, "shop_invoices", {
    bucket: "shop-invoices-111122223333",
    objectLockEnabled: true,
    lifecycle: { preventDestroy: true },
  });

  new S3BucketObjectLockConfigurationA(scope, "shop_invoices_object_lock", {
    bucket: shopInvoices.id,
    rule: { defaultRetention: { mode: "COMPLIANCE", years: 7 } },
  });

  new S3BucketPublicAccessBlock(scope, "shop_invoices_public_access_block", {
    bucket: shopInvoices.id,
    blockPublicAcls: true,
    blockPublicPolicy: true,
    ignorePublicAcls: true,
    restrictPublicBuckets: true,
  });

  new S3BucketServerSideEncryptionConfigurationA(scope, "shop_invoices_server_side_encryption", {
    bucket: shopInvoices.id,
    rule: [{ applyServerSideEncryptionByDefault: { sseAlgorithm: "AES256" } }],
  });

  new S3BucketVersioningA(scope, "shop_invoices_versioning", {
    bucket: shopInvoices.id,
    versioningConfiguration: { status: "Enabled" },
  });

  const shopPartnerFeed = new S3Bucket(scope, "shop_partner_feed", {
    bucket: "shop-partner-feed-111122223333",
    lifecycle: { preventDestroy: true },
  });

  new S3BucketPublicAccessBlock(scope, "shop_partner_feed_public_access_block", {
    bucket: shopPartnerFeed.id,
    blockPublicAcls: true,
    blockPublicPolicy: true,
    ignorePublicAcls: true,
    restrictPublicBuckets: true,
  });

  new S3BucketRequestPaymentConfiguration(scope, "shop_partner_feed_request_payment", {
    bucket: shopPartnerFeed.id,
    payer: "Requester",
  });

  new S3BucketServerSideEncryptionConfigurationA(scope, "shop_partner_feed_server_side_encryption", {
    bucket: shopPartnerFeed.id,
    rule: [{ applyServerSideEncryptionByDefault: { sseAlgorithm: "AES256" } }],
  });

  const shopTrail = new S3Bucket(scope, "shop_trail", {
    bucket: "shop-trail-111122223333",
    lifecycle: { preventDestroy: true },
  });

  new S3BucketPublicAccessBlock(scope, "shop_trail_public_access_block", {
    bucket: shopTrail.id,
    blockPublicAcls: true,
    blockPublicPolicy: true,
    ignorePublicAcls: true,
    restrictPublicBuckets: true,
  });

  new S3BucketServerSideEncryptionConfigurationA(scope, "shop_trail_server_side_encryption", {
    bucket: shopTrail.id,
    rule: [{ applyServerSideEncryptionByDefault: { sseAlgorithm: "AES256" } }],
  });

  const shopUploads = new S3Bucket(scope, "shop_uploads", {
    bucket: "shop-uploads-111122223333",
    tags: { Team: "catalogue" },
    lifecycle: { preventDestroy: true },
  });

  new S3BucketAccelerateConfiguration(scope, "shop_uploads_accelerate", { bucket: shopUploads.id, status: "Enabled" });

  new S3BucketCorsConfiguration(scope, "shop_uploads_cors", {
    bucket: shopUploads.id,
    corsRule: [
      { allowedOrigins: ["*"], allowedMethods: ["GET"] },
      {
        id: "browser-uploads",
        allowedOrigins: ["https://shop.example.com"],
        allowedMethods: ["POST", "PUT"],
        allowedHeaders: ["*"],
        exposeHeaders: ["ETag"],
        maxAgeSeconds: 3000,
      },
    ],
  });

  new S3BucketLifecycleConfiguration(scope, "shop_uploads_lifecycle", {
    bucket: shopUploads.id,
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
    bucket: shopUploads.id,
    targetBucket: shopAccessLogs.id,
    targetPrefix: "uploads/",
    targetObjectKeyFormat: { partitionedPrefix: { partitionDateSource: "EventTime" } },
  });

  new S3BucketPublicAccessBlock(scope, "shop_uploads_public_access_block", {
    bucket: shopUploads.id,
    blockPublicAcls: true,
    blockPublicPolicy: true,
    ignorePublicAcls: true,
    restrictPublicBuckets: true,
  });

  const shopUploadsVersioning = new S3BucketVersioningA(scope, "shop_uploads_versioning", {
    bucket: shopUploads.id,
    versioningConfiguration: { status: "Enabled" },
  });

  const shopUploadsReplica = new S3Bucket(scope, "shop_uploads_replica", {
    bucket: "shop-uploads-replica-111122223333",
    lifecycle: { preventDestroy: true },
  });

  const shopUploadsReplicaVersioning = new S3BucketVersioningA(scope, "shop_uploads_replica_versioning", {
    bucket: shopUploadsReplica.id,
    versioningConfiguration: { status: "Enabled" },
  });

  new S3BucketReplicationConfigurationA(scope, "shop_uploads_replication", {
    bucket: shopUploads.id,
    role: "arn:aws:iam::111122223333:role/uploads-replication",
    rule: [
      {
        id: "everything",
        status: "Enabled",
        priority: 1,
        filter: {},
        sourceSelectionCriteria: { sseKmsEncryptedObjects: { status: "Enabled" } },
        deleteMarkerReplication: { status: "Enabled" },
        destination: {
          bucket: shopUploadsReplica.arn,
          storageClass: "STANDARD_IA",
          encryptionConfiguration: { replicaKmsKeyId: uploadsKey.arn },
          metrics: { status: "Enabled", eventThreshold: { minutes: 15 } },
          replicationTime: { status: "Enabled", time: { minutes: 15 } },
        },
      },
    ],
    dependsOn: [shopUploadsVersioning, shopUploadsReplicaVersioning],
  });

  new S3BucketServerSideEncryptionConfigurationA(scope, "shop_uploads_server_side_encryption", {
    bucket: shopUploads.id,
    rule: [
      {
        applyServerSideEncryptionByDefault: { sseAlgorithm: "aws:kms", kmsMasterKeyId: uploadsKey.arn },
        bucketKeyEnabled: true,
      },
    ],
  });

  new S3BucketPublicAccessBlock(scope, "shop_uploads_replica_public_access_block", {
    bucket: shopUploadsReplica.id,
    blockPublicAcls: true,
    blockPublicPolicy: true,
    ignorePublicAcls: true,
    restrictPublicBuckets: true,
  });

  new S3BucketServerSideEncryptionConfigurationA(scope, "shop_uploads_replica_server_side_encryption", {
    bucket: shopUploadsReplica.id,
    rule: [{ applyServerSideEncryptionByDefault: { sseAlgorithm: "AES256" } }],
  });

  return { flowLogs, shopTrail, shopUploads };
}
