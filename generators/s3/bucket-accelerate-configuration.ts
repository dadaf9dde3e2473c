import { GetBucketAccelerateConfigurationCommand } from "@aws-sdk/client-s3";
import type { S3BucketAccelerateConfigurationConfig } from "@cdktf/provider-aws/lib/s3-bucket-accelerate-configuration";
import { defineGenerator, type Draft } from "../kit";
import { bucket } from "./bucket";
import { ownBucket, setting } from "./setting";

export const bucketAcceleration = defineGenerator({
  type: "aws_s3_bucket_accelerate_configuration",
  service: "s3",
  permissions: ["s3:GetAccelerateConfiguration"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(
      aws,
      parent,
      async (s3, input) => {
        const { Status } = await s3.send(new GetBucketAccelerateConfigurationCommand(input));
        return Status && { Status };
      },
      // The answers of regions and partitions that have no acceleration.
      "MethodNotAllowed",
      "UnsupportedArgument",
    ),
  importId: ({ bucket }) => bucket,
  config: ({
    bucket,
    Status,
  }): Draft<S3BucketAccelerateConfigurationConfig, "aws_s3_bucket_accelerate_configuration"> => ({
    bucket,
    expectedBucketOwner: ownBucket,
    status: Status,
  }),
  links: { bucket: "aws_s3_bucket" },
  // A state's id may also hold the expected owner.
  stateId: "{id|before ,}",
});
