import { GetBucketVersioningCommand } from "@aws-sdk/client-s3";
import type { S3BucketVersioningAConfig } from "@cdktf/provider-aws/lib/s3-bucket-versioning";
import { defineGenerator, waive, type Draft } from "../kit";
import { bucket } from "./bucket";
import { ownBucket, setting } from "./setting";

export const bucketVersioning = defineGenerator({
  type: "aws_s3_bucket_versioning",
  service: "s3",
  permissions: ["s3:GetBucketVersioning"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(aws, parent, async (s3, input) => {
      const versioning = await s3.send(new GetBucketVersioningCommand(input));
      return versioning.Status && versioning;
    }),
  importId: ({ bucket }) => bucket,
  config: ({ bucket, Status, MFADelete }): Draft<S3BucketVersioningAConfig, "aws_s3_bucket_versioning"> => ({
    bucket,
    expectedBucketOwner: ownBucket,
    versioningConfiguration: { status: Status, mfaDelete: MFADelete === "Enabled" ? MFADelete : undefined },
    mfa: waive("a one-time code, given with a request"),
  }),
  links: { bucket: "aws_s3_bucket" },
  notes: ({ MFADelete }) => [
    MFADelete === "Enabled" && "MFA delete is on: a change needs the root user and a code in mfa.",
  ],
  // A state's id may also hold the expected owner.
  stateId: "{id|before ,}",
});
