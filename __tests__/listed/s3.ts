import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    { call: "s3 CreateBucket", input: { Bucket: "stock-{{account}}" } },
    {
      call: "s3 PutBucketInventoryConfiguration",
      input: {
        Bucket: "stock-{{account}}",
        Id: "weekly",
        InventoryConfiguration: {
          Id: "weekly",
          IsEnabled: true,
          IncludedObjectVersions: "All",
          Schedule: { Frequency: "Weekly" },
          Destination: { S3BucketDestination: { Bucket: "arn:aws:s3:::stock-{{account}}", Format: "CSV" } },
        },
      },
      type: "aws_s3_bucket_inventory",
      holds: { schedule: { frequency: "Weekly" } },
    },
    {
      call: "s3control PutPublicAccessBlock",
      input: {
        AccountId: "{{account}}",
        PublicAccessBlockConfiguration: {
          BlockPublicAcls: true,
          IgnorePublicAcls: false,
          BlockPublicPolicy: false,
          RestrictPublicBuckets: false,
        },
      },
      type: "aws_s3_account_public_access_block",
      holds: { block_public_acls: true },
    },
    {
      call: "s3 PutBucketIntelligentTieringConfiguration",
      input: {
        Bucket: "stock-{{account}}",
        Id: "cold",
        IntelligentTieringConfiguration: {
          Id: "cold",
          Status: "Enabled",
          Tierings: [{ Days: 180, AccessTier: "DEEP_ARCHIVE_ACCESS" }],
        },
      },
      type: "aws_s3_bucket_intelligent_tiering_configuration",
      holds: { tiering: { days: 180 } },
    },
    {
      call: "s3 PutBucketAnalyticsConfiguration",
      input: {
        Bucket: "stock-{{account}}",
        Id: "logs",
        AnalyticsConfiguration: { Id: "logs", Filter: { Prefix: "logs/" }, StorageClassAnalysis: {} },
      },
      type: "aws_s3_bucket_analytics_configuration",
      holds: { filter: { prefix: "logs/" } },
    },
    {
      call: "s3 PutBucketMetricsConfiguration",
      input: {
        Bucket: "stock-{{account}}",
        Id: "hot",
        MetricsConfiguration: { Id: "hot", Filter: { Prefix: "hot/" } },
      },
      type: "aws_s3_bucket_metric",
      holds: { filter: { prefix: "hot/" } },
    },
    {
      call: "s3control CreateAccessPoint",
      input: { AccountId: "{{account}}", Name: "readers", Bucket: "stock-{{account}}" },
      type: "aws_s3_access_point",
      holds: { name: "readers" },
    },
  ],
});
