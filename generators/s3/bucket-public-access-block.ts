import { GetPublicAccessBlockCommand } from "@aws-sdk/client-s3";
import type { S3BucketPublicAccessBlockConfig } from "@cdktf/provider-aws/lib/s3-bucket-public-access-block";
import { defineGenerator, keep, waive, type Draft } from "../kit";
import { bucket } from "./bucket";
import { setting } from "./setting";

export const bucketPublicAccessBlock = defineGenerator({
  type: "aws_s3_bucket_public_access_block",
  service: "s3",
  permissions: ["s3:GetBucketPublicAccessBlock"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(
      aws,
      parent,
      async (s3, input) => (await s3.send(new GetPublicAccessBlockCommand(input))).PublicAccessBlockConfiguration,
      "NoSuchPublicAccessBlockConfiguration",
    ),
  importId: ({ bucket }) => bucket,
  config: ({ bucket, ...block }): Draft<S3BucketPublicAccessBlockConfig, "aws_s3_bucket_public_access_block"> => ({
    bucket,
    // A reader should see an open door, although false is the default.
    blockPublicAcls: keep(block.BlockPublicAcls),
    blockPublicPolicy: keep(block.BlockPublicPolicy),
    ignorePublicAcls: keep(block.IgnorePublicAcls),
    restrictPublicBuckets: keep(block.RestrictPublicBuckets),
    skipDestroy: waive("it only tells Terraform how to destroy the setting"),
  }),
  links: { bucket: "aws_s3_bucket" },
});
