import { GetBucketCorsCommand } from "@aws-sdk/client-s3";
import type { S3BucketCorsConfigurationConfig } from "@cdktf/provider-aws/lib/s3-bucket-cors-configuration";
import { defineGenerator, type Draft } from "../kit";
import { bucket } from "./bucket";
import { ownBucket, setting } from "./setting";

export const bucketCors = defineGenerator({
  type: "aws_s3_bucket_cors_configuration",
  service: "s3",
  permissions: ["s3:GetBucketCORS"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(aws, parent, (s3, input) => s3.send(new GetBucketCorsCommand(input)), "NoSuchCORSConfiguration"),
  importId: ({ bucket }) => bucket,
  config: ({ bucket, CORSRules }): Draft<S3BucketCorsConfigurationConfig, "aws_s3_bucket_cors_configuration"> => ({
    bucket,
    expectedBucketOwner: ownBucket,
    corsRule: CORSRules?.map((rule) => ({
      id: rule.ID,
      allowedOrigins: rule.AllowedOrigins,
      allowedMethods: rule.AllowedMethods,
      allowedHeaders: rule.AllowedHeaders,
      exposeHeaders: rule.ExposeHeaders,
      maxAgeSeconds: rule.MaxAgeSeconds,
    })),
  }),
  links: { bucket: "aws_s3_bucket" },
  // A state's id may also hold the expected owner.
  stateId: "{id|before ,}",
});
