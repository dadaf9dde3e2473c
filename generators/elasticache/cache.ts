import type { CacheCluster, LogDeliveryConfiguration } from "@aws-sdk/client-elasticache";
import type { ElasticacheClusterConfig } from "@cdktf/provider-aws/lib/elasticache-cluster";
import { waive, type BlockOf, type Draft } from "../kit";
import { securityGroupTypes } from "../rds/database";

/** What clusters and replication groups have in common. */

export type ClusterDraft = Draft<ElasticacheClusterConfig, "aws_elasticache_cluster">;

export const cacheLinks = {
  parameterGroupName: "aws_elasticache_parameter_group",
  subnetGroupName: "aws_elasticache_subnet_group",
  securityGroupIds: securityGroupTypes,
  notificationTopicArn: "aws_sns_topic",
  "logDeliveryConfiguration.destination": ["aws_cloudwatch_log_group", "aws_kinesis_firehose_delivery_stream"],
};

export const finalSnapshot = waive("it only applies to a destroy");

/** From Redis 6 on, and for Valkey, the provider takes no patch number. */
export function engineVersion({ Engine, EngineVersion }: CacheCluster): string | undefined {
  const [major, minor] = EngineVersion?.split(".") ?? [];
  return Engine !== "memcached" && minor && Number(major) >= 6 ? `${major}.${minor}` : EngineVersion;
}

export function activeTopic({ NotificationConfiguration: topic }: CacheCluster): string | undefined {
  return topic?.TopicStatus === "active" ? topic.TopicArn : undefined;
}

export function logDelivery(log: LogDeliveryConfiguration): BlockOf<ClusterDraft["logDeliveryConfiguration"]> {
  const details = log.DestinationDetails;
  return {
    logType: log.LogType,
    logFormat: log.LogFormat,
    destinationType: log.DestinationType,
    destination: details?.CloudWatchLogsDetails?.LogGroup ?? details?.KinesisFirehoseDetails?.DeliveryStream,
  };
}
