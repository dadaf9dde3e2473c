import { GetBucketReplicationCommand, type Destination, type ReplicationRule } from "@aws-sdk/client-s3";
import type { S3BucketReplicationConfigurationAConfig } from "@cdktf/provider-aws/lib/s3-bucket-replication-configuration";
import { checked, defineGenerator, keep, tagMap, waive, type BlockOf, type Draft } from "../kit";
import { anyKey } from "../kms/links";
import { bucket } from "./bucket";
import { setting } from "./setting";

type ReplicationDraft = Draft<S3BucketReplicationConfigurationAConfig, "aws_s3_bucket_replication_configuration">;

export const bucketReplication = defineGenerator({
  type: "aws_s3_bucket_replication_configuration",
  service: "s3",
  permissions: ["s3:GetReplicationConfiguration"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(
      aws,
      parent,
      async (s3, input) => (await s3.send(new GetBucketReplicationCommand(input))).ReplicationConfiguration,
      "ReplicationConfigurationNotFoundError",
    ),
  importId: ({ bucket }) => bucket,
  config: ({ bucket, Role, Rules }): ReplicationDraft => ({
    bucket,
    role: Role,
    rule: Rules?.map(rule),
    token: waive("it is given with a request, and S3 never returns it"),
  }),
  links: {
    bucket: "aws_s3_bucket",
    role: "aws_iam_role",
    "rule.destination.bucket": "aws_s3_bucket",
    "rule.destination.encryptionConfiguration.replicaKmsKeyId": anyKey,
  },
  // Both ends must be versioned first.
  after: ({ bucket, Rules = [] }) =>
    [...new Set([bucket, ...Rules.map((to) => to.Destination?.Bucket?.split(":").at(-1))])].map((importId) => ({
      type: "aws_s3_bucket_versioning",
      importId,
    })),
});

type RuleDraft = BlockOf<ReplicationDraft["rule"]>;

function rule({ Filter: filter, SourceSelectionCriteria: source, ...live }: ReplicationRule): RuleDraft {
  return {
    id: live.ID,
    status: live.Status,
    priority: live.Priority || undefined,
    prefix: live.Prefix,
    // Even an empty filter matters: it selects the newer form of rule.
    filter:
      filter &&
      keep({
        prefix: filter.Prefix,
        tag: filter.Tag && { key: filter.Tag.Key, value: filter.Tag.Value ?? "" },
        and: filter.And && { prefix: filter.And.Prefix, tags: tagMap(filter.And.Tags) },
      }),
    sourceSelectionCriteria: {
      replicaModifications: { status: source?.ReplicaModifications?.Status },
      sseKmsEncryptedObjects: { status: source?.SseKmsEncryptedObjects?.Status },
    },
    deleteMarkerReplication: { status: live.DeleteMarkerReplication?.Status },
    existingObjectReplication: { status: live.ExistingObjectReplication?.Status },
    destination: live.Destination && destination(live.Destination),
  };
}

function destination({ Metrics, ReplicationTime, ...live }: Destination): RuleDraft["destination"] {
  return {
    bucket: live.Bucket,
    account: live.Account,
    storageClass: checked(live.StorageClass),
    accessControlTranslation: { owner: live.AccessControlTranslation?.Owner },
    encryptionConfiguration: { replicaKmsKeyId: live.EncryptionConfiguration?.ReplicaKmsKeyID },
    metrics: { status: Metrics?.Status, eventThreshold: { minutes: Metrics?.EventThreshold?.Minutes } },
    replicationTime: { status: ReplicationTime?.Status, time: { minutes: ReplicationTime?.Time?.Minutes } },
  };
}
