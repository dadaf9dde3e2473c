import { GetBucketLoggingCommand } from "@aws-sdk/client-s3";
import type { S3BucketLoggingAConfig } from "@cdktf/provider-aws/lib/s3-bucket-logging";
import { defineGenerator, keep, type Draft } from "../kit";
import { bucket } from "./bucket";
import { ownBucket, setting } from "./setting";

export const bucketLogging = defineGenerator({
  type: "aws_s3_bucket_logging",
  service: "s3",
  permissions: ["s3:GetBucketLogging"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(aws, parent, async (s3, input) => (await s3.send(new GetBucketLoggingCommand(input))).LoggingEnabled),
  importId: ({ bucket }) => bucket,
  config: ({
    bucket,
    TargetObjectKeyFormat: format,
    ...logging
  }): Draft<S3BucketLoggingAConfig, "aws_s3_bucket_logging"> => ({
    bucket,
    expectedBucketOwner: ownBucket,
    targetBucket: logging.TargetBucket,
    targetPrefix: logging.TargetPrefix ?? "",
    targetObjectKeyFormat: format && {
      simplePrefix: format.SimplePrefix && keep({}),
      partitionedPrefix: format.PartitionedPrefix && {
        partitionDateSource: format.PartitionedPrefix.PartitionDateSource,
      },
    },
    targetGrant: logging.TargetGrants?.map(({ Permission, Grantee }) => ({
      permission: Permission,
      grantee: Grantee && { type: Grantee.Type, id: Grantee.ID, uri: Grantee.URI, emailAddress: Grantee.EmailAddress },
    })),
  }),
  links: { bucket: "aws_s3_bucket", targetBucket: "aws_s3_bucket" },
  // A state's id may also hold the expected owner.
  stateId: "{id|before ,}",
});
