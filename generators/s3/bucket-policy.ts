import { GetBucketPolicyCommand } from "@aws-sdk/client-s3";
import type { S3BucketPolicyConfig } from "@cdktf/provider-aws/lib/s3-bucket-policy";
import { defineGenerator, json, type Draft } from "../kit";
import { bucket } from "./bucket";
import { setting } from "./setting";

export const bucketPolicy = defineGenerator({
  type: "aws_s3_bucket_policy",
  service: "s3",
  permissions: ["s3:GetBucketPolicy"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(aws, parent, (s3, input) => s3.send(new GetBucketPolicyCommand(input)), "NoSuchBucketPolicy"),
  importId: ({ bucket }) => bucket,
  config: ({ bucket, Policy }): Draft<S3BucketPolicyConfig, "aws_s3_bucket_policy"> => ({
    bucket,
    policy: json(Policy),
  }),
  links: { bucket: "aws_s3_bucket" },
  terraformer: "s3",
  cloudFormation: { type: "AWS::S3::BucketPolicy", otherId: true, parents: ["Bucket"] },
});
