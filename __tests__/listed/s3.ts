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
  ],
});
