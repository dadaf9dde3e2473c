import type { S3BucketObjectLockConfigurationAConfig } from "@cdktf/provider-aws/lib/s3-bucket-object-lock-configuration";
import { defineGenerator, updateWouldDrop, waive, type Draft } from "../kit";
import { bucket } from "./bucket";
import { ownBucket } from "./setting";

export const bucketObjectLock = defineGenerator({
  type: "aws_s3_bucket_object_lock_configuration",
  service: "s3",
  permissions: [],
  parents: [bucket],
  // A lock with no default retention is only the bucket's own flag.
  list: (_aws, { name, lock }) =>
    lock?.Rule?.DefaultRetention ? [{ ...lock.Rule.DefaultRetention, bucket: name }] : [],
  importId: ({ bucket }) => bucket,
  owner: ({ DefaultEventHold }) => updateWouldDrop({ "default event hold": DefaultEventHold }),
  config: ({
    bucket,
    Mode,
    Days,
    Years,
  }): Draft<S3BucketObjectLockConfigurationAConfig, "aws_s3_bucket_object_lock_configuration"> => ({
    bucket,
    expectedBucketOwner: ownBucket,
    objectLockEnabled: waive("its only value is its default"),
    token: waive("it is given with a request, and S3 never returns it"),
    rule: { defaultRetention: { mode: Mode, days: Days || undefined, years: Years || undefined } },
  }),
  links: { bucket: "aws_s3_bucket" },
  // A state's id may also hold the expected owner.
  stateId: "{id|before ,}",
});
