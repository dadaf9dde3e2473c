import {
  DescribeStreamSummaryCommand,
  KinesisClient,
  ListTagsForStreamCommand,
  paginateListStreams,
} from "@aws-sdk/client-kinesis";
import type { KinesisStreamConfig } from "@cdktf/provider-aws/lib/kinesis-stream";
import {
  beingDeleted,
  checked,
  defineGenerator,
  listAll,
  listByToken,
  need,
  ownedBy,
  tagMap,
  waive,
  type Draft,
} from "../kit";

export const stream = defineGenerator({
  type: "aws_kinesis_stream",
  service: "kinesis",
  permissions: ["kinesis:ListStreams", "kinesis:DescribeStreamSummary", "kinesis:ListTagsForStream"],
  list: (aws) =>
    listAll(aws.client(KinesisClient), paginateListStreams, { Limit: 100 }, (page) => page.StreamSummaries),
  importId: ({ StreamName }) => StreamName,
  owner({ StreamName, StreamStatus }) {
    if (StreamStatus === "DELETING") return beingDeleted("its state is deleting");
    return StreamName?.startsWith("aws-rds-das-")
      ? ownedBy("RDS", "its name marks a database activity stream")
      : undefined;
  },
  async read({ StreamName }, aws) {
    const kinesis = aws.client(KinesisClient);
    const [{ StreamDescriptionSummary }, tags] = await Promise.all([
      kinesis.send(new DescribeStreamSummaryCommand({ StreamName })),
      listByToken(
        (ExclusiveStartTagKey) =>
          kinesis.send(new ListTagsForStreamCommand({ StreamName, Limit: 50, ExclusiveStartTagKey })),
        (page) => page.Tags,
        (page) => (page.HasMoreTags ? page.Tags?.at(-1)?.Key : undefined),
      ),
    ]);
    return { ...need(StreamDescriptionSummary, "StreamDescriptionSummary"), tags: tagMap(tags) };
  },
  identify: ({ StreamName, StreamARN }) => ({ exposes: { name: StreamName, arn: StreamARN } }),
  config(live): Draft<KinesisStreamConfig, "aws_kinesis_stream"> {
    const onDemand = live.StreamModeDetails?.StreamMode === "ON_DEMAND";
    return {
      name: live.StreamName,
      arn: waive("AWS assigns it"),
      streamModeDetails: onDemand ? { streamMode: "ON_DEMAND" } : undefined,
      shardCount: onDemand ? undefined : live.OpenShardCount,
      retentionPeriod: live.RetentionPeriodHours,
      maxRecordSizeInKib: live.MaxRecordSizeInKiB === 1024 ? undefined : live.MaxRecordSizeInKiB,
      encryptionType: checked(live.EncryptionType),
      kmsKeyId: live.KeyId,
      shardLevelMetrics: live.EnhancedMonitoring?.flatMap(({ ShardLevelMetrics }) => ShardLevelMetrics ?? []).map(
        checked,
      ),
      enforceConsumerDeletion: waive("it only steers how Terraform deletes"),
      tags: live.tags,
    };
  },
  links: { kmsKeyId: ["aws_kms_key", "aws_kms_alias"] },
  named: { attribute: "name", key: /(?<!log_|delivery_)stream$/, isSetting: true },
  lookup: { kind: "stream", by: { name: "{name}" }, gives: ["name", "arn"] },
  holdsData: true,
  arn: { kind: "kinesis:stream", id: "{rest}" },
  stateId: "{name}",
  terraformer: "kinesis",
  cloudFormation: "AWS::Kinesis::Stream",
});
