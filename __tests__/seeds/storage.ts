import { IAM } from "@aws-sdk/client-iam";
import { KMS } from "@aws-sdk/client-kms";
import { S3, type CreateBucketRequest } from "@aws-sdk/client-s3";
import { SQS } from "@aws-sdk/client-sqs";
import type { Account } from "../rig";
import { policyOf, trusting } from "./identity";

/** The shop's buckets: uploads and their replica, a website, invoices under lock, logs and a partners' feed. */
export async function seed(account: Account) {
  const s3 = account.client(S3);

  async function bucket(purpose: string, options: Partial<CreateBucketRequest> = {}) {
    const Bucket = `shop-${purpose}-${account.id}`;
    await s3.createBucket({ Bucket, ...options });
    return Bucket;
  }

  const { KeyMetadata } = await account.client(KMS).createKey({ Description: "Encrypts uploads" });
  const keyArn = KeyMetadata!.Arn!;
  await account.client(KMS).createAlias({ AliasName: "alias/uploads", TargetKeyId: KeyMetadata!.KeyId });
  await account.client(SQS).createQueue({ QueueName: "image-resizing" });
  const queueArn = `arn:aws:sqs:us-east-1:${account.id}:image-resizing`;
  const { Role } = await account
    .client(IAM)
    .createRole({ RoleName: "uploads-replication", AssumeRolePolicyDocument: trusting("s3.amazonaws.com") });

  const logs = await bucket("access-logs");
  await s3.putBucketOwnershipControls({
    Bucket: logs,
    OwnershipControls: { Rules: [{ ObjectOwnership: "BucketOwnerPreferred" }] },
  });
  const { Owner, Grants } = await s3.getBucketAcl({ Bucket: logs });
  const Grantee = { Type: "Group", URI: "http://acs.amazonaws.com/groups/s3/LogDelivery" } as const;
  await s3.putBucketAcl({
    Bucket: logs,
    AccessControlPolicy: {
      Owner,
      Grants: [...Grants!, { Grantee, Permission: "WRITE" }, { Grantee, Permission: "READ_ACP" }],
    },
  });
  await s3.putBucketLifecycleConfiguration({
    Bucket: logs,
    LifecycleConfiguration: { Rules: [{ ID: "expire", Status: "Enabled", Filter: {}, Expiration: { Days: 90 } }] },
  });

  const uploads = await bucket("uploads");
  const replica = await bucket("uploads-replica");
  for (const Bucket of [uploads, replica]) {
    await s3.putBucketVersioning({ Bucket, VersioningConfiguration: { Status: "Enabled" } });
  }
  await s3.putBucketTagging({ Bucket: uploads, Tagging: { TagSet: [{ Key: "Team", Value: "catalogue" }] } });
  await s3.putBucketEncryption({
    Bucket: uploads,
    ServerSideEncryptionConfiguration: {
      Rules: [
        {
          ApplyServerSideEncryptionByDefault: { SSEAlgorithm: "aws:kms", KMSMasterKeyID: keyArn },
          BucketKeyEnabled: true,
        },
      ],
    },
  });
  await s3.putPublicAccessBlock({
    Bucket: uploads,
    PublicAccessBlockConfiguration: {
      BlockPublicAcls: true,
      BlockPublicPolicy: true,
      IgnorePublicAcls: true,
      RestrictPublicBuckets: true,
    },
  });
  await s3.putBucketCors({
    Bucket: uploads,
    CORSConfiguration: {
      CORSRules: [
        {
          ID: "browser-uploads",
          AllowedOrigins: ["https://shop.example.com"],
          AllowedMethods: ["PUT", "POST"],
          AllowedHeaders: ["*"],
          ExposeHeaders: ["ETag"],
          MaxAgeSeconds: 3000,
        },
        { AllowedOrigins: ["*"], AllowedMethods: ["GET"] },
      ],
    },
  });
  await s3.putBucketAccelerateConfiguration({ Bucket: uploads, AccelerateConfiguration: { Status: "Enabled" } });
  await s3.putBucketLogging({
    Bucket: uploads,
    BucketLoggingStatus: {
      LoggingEnabled: {
        TargetBucket: logs,
        TargetPrefix: "uploads/",
        TargetObjectKeyFormat: { PartitionedPrefix: { PartitionDateSource: "EventTime" } },
      },
    },
  });
  await s3.putBucketNotificationConfiguration({
    Bucket: uploads,
    NotificationConfiguration: {
      EventBridgeConfiguration: {},
      QueueConfigurations: [
        {
          Id: "resize",
          QueueArn: queueArn,
          Events: ["s3:ObjectCreated:*"],
          Filter: {
            Key: {
              FilterRules: [
                { Name: "prefix", Value: "products/" },
                { Name: "suffix", Value: ".jpg" },
              ],
            },
          },
        },
      ],
    },
  });
  await s3.putBucketLifecycleConfiguration({
    Bucket: uploads,
    LifecycleConfiguration: {
      Rules: [
        {
          ID: "tidy-up",
          Status: "Enabled",
          Filter: { Prefix: "" },
          Expiration: { ExpiredObjectDeleteMarker: true },
          NoncurrentVersionTransitions: [{ NoncurrentDays: 30, StorageClass: "GLACIER" }],
          NoncurrentVersionExpiration: { NoncurrentDays: 180, NewerNoncurrentVersions: 3 },
          AbortIncompleteMultipartUpload: { DaysAfterInitiation: 7 },
        },
        {
          ID: "archive-originals",
          Status: "Enabled",
          Filter: {
            And: { Prefix: "originals/", ObjectSizeGreaterThan: 1048576, Tags: [{ Key: "resized", Value: "yes" }] },
          },
          Transitions: [
            { Days: 0, StorageClass: "INTELLIGENT_TIERING" },
            { Days: 365, StorageClass: "DEEP_ARCHIVE" },
          ],
        },
      ],
    },
  });
  await s3.putBucketReplication({
    Bucket: uploads,
    ReplicationConfiguration: {
      Role: Role!.Arn,
      Rules: [
        {
          ID: "everything",
          Status: "Enabled",
          Priority: 1,
          Filter: {},
          DeleteMarkerReplication: { Status: "Enabled" },
          SourceSelectionCriteria: { SseKmsEncryptedObjects: { Status: "Enabled" } },
          Destination: {
            Bucket: `arn:aws:s3:::${replica}`,
            StorageClass: "STANDARD_IA",
            EncryptionConfiguration: { ReplicaKmsKeyID: keyArn },
            Metrics: { Status: "Enabled", EventThreshold: { Minutes: 15 } },
            ReplicationTime: { Status: "Enabled", Time: { Minutes: 15 } },
          },
        },
      ],
    },
  });

  const help = await bucket("help-site");
  await s3.putPublicAccessBlock({
    Bucket: help,
    PublicAccessBlockConfiguration: {
      BlockPublicAcls: true,
      BlockPublicPolicy: false,
      IgnorePublicAcls: true,
      RestrictPublicBuckets: false,
    },
  });
  await s3.putBucketPolicy({
    Bucket: help,
    Policy: policyOf({ Effect: "Allow", Principal: "*", Action: "s3:GetObject", Resource: `arn:aws:s3:::${help}/*` }),
  });
  await s3.putBucketWebsite({
    Bucket: help,
    WebsiteConfiguration: {
      IndexDocument: { Suffix: "index.html" },
      ErrorDocument: { Key: "404.html" },
      RoutingRules: [
        {
          Condition: { KeyPrefixEquals: "faq/" },
          Redirect: { ReplaceKeyPrefixWith: "answers/", HttpRedirectCode: "301" },
        },
      ],
    },
  });

  const invoices = await bucket("invoices", { ObjectLockEnabledForBucket: true });
  await s3.putObjectLockConfiguration({
    Bucket: invoices,
    ObjectLockConfiguration: {
      ObjectLockEnabled: "Enabled",
      Rule: { DefaultRetention: { Mode: "COMPLIANCE", Years: 7 } },
    },
  });

  const feed = await bucket("partner-feed");
  await s3.putBucketRequestPayment({ Bucket: feed, RequestPaymentConfiguration: { Payer: "Requester" } });

  const beanstalk = `elasticbeanstalk-us-east-1-${account.id}`;
  await s3.createBucket({ Bucket: beanstalk });

  return { logs, uploads, replica, help, invoices, feed, beanstalk, keyArn, queueArn, roleArn: Role!.Arn! };
}
