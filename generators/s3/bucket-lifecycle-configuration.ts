import {
  GetBucketLifecycleConfigurationCommand,
  type LifecycleRule,
  type LifecycleRuleFilter,
} from "@aws-sdk/client-s3";
import type { S3BucketLifecycleConfigurationConfig } from "@cdktf/provider-aws/lib/s3-bucket-lifecycle-configuration";
import { defineGenerator, keep, tagMap, type BlockOf, type Draft } from "../kit";
import { bucket } from "./bucket";
import { ownBucket, setting } from "./setting";

type LifecycleDraft = Draft<S3BucketLifecycleConfigurationConfig, "aws_s3_bucket_lifecycle_configuration">;

export const bucketLifecycle = defineGenerator({
  type: "aws_s3_bucket_lifecycle_configuration",
  service: "s3",
  permissions: ["s3:GetLifecycleConfiguration"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(
      aws,
      parent,
      (s3, input) => s3.send(new GetBucketLifecycleConfigurationCommand(input)),
      "NoSuchLifecycleConfiguration",
    ),
  importId: ({ bucket }) => bucket,
  config: ({ bucket, Rules, TransitionDefaultMinimumObjectSize: minimumSize }): LifecycleDraft => ({
    bucket,
    expectedBucketOwner: ownBucket,
    transitionDefaultMinimumObjectSize: minimumSize === "all_storage_classes_128K" ? undefined : minimumSize,
    rule: Rules?.map(rule),
  }),
  links: { bucket: "aws_s3_bucket" },
  // A state's id may also hold the expected owner.
  stateId: "{id|before ,}",
});

type RuleDraft = BlockOf<LifecycleDraft["rule"]>;

function rule(live: LifecycleRule): RuleDraft {
  const { Expiration: current, NoncurrentVersionExpiration: noncurrent, AbortIncompleteMultipartUpload: abort } = live;
  return {
    id: live.ID,
    status: live.Status,
    prefix: live.Prefix,
    filter: live.Filter && filter(live.Filter),
    transition: live.Transitions?.map(({ Days, Date, StorageClass }) => ({
      days: keep(Days),
      date: timestamp(Date),
      storageClass: StorageClass,
    })),
    expiration:
      current &&
      keep([
        {
          days: current.Days,
          date: timestamp(current.Date),
          expiredObjectDeleteMarker: keep(current.ExpiredObjectDeleteMarker),
        },
      ]),
    noncurrentVersionTransition: live.NoncurrentVersionTransitions?.map((transition) => ({
      noncurrentDays: transition.NoncurrentDays,
      newerNoncurrentVersions: transition.NewerNoncurrentVersions,
      storageClass: transition.StorageClass,
    })),
    noncurrentVersionExpiration: noncurrent && [
      { noncurrentDays: noncurrent.NoncurrentDays, newerNoncurrentVersions: noncurrent.NewerNoncurrentVersions },
    ],
    abortIncompleteMultipartUpload: abort && [{ daysAfterInitiation: abort.DaysAfterInitiation }],
  };
}

function filter({ And, Tag, ...single }: LifecycleRuleFilter): RuleDraft["filter"] {
  return [
    {
      prefix: keep(single.Prefix),
      objectSizeGreaterThan: keep(single.ObjectSizeGreaterThan),
      objectSizeLessThan: single.ObjectSizeLessThan,
      tag: Tag && [{ key: Tag.Key, value: Tag.Value ?? "" }],
      and: And && [
        {
          prefix: And.Prefix,
          objectSizeGreaterThan: And.ObjectSizeGreaterThan,
          objectSizeLessThan: And.ObjectSizeLessThan,
          tags: tagMap(And.Tags),
        },
      ],
    },
  ];
}

/** The provider stores no fraction of a second. */
function timestamp(date: Date | undefined): string | undefined {
  return date?.toISOString().replace(".000Z", "Z");
}
