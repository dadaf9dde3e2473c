import type { Cluster } from "@aws-sdk/client-ecs";
import type { EcsClusterConfig } from "@cdktf/provider-aws/lib/ecs-cluster";
import { checked, defineGenerator, keep, ownedBy, tagMap, type Draft } from "../kit";
import { allClusters, deleted } from "./listings";

type ClusterDraft = Draft<EcsClusterConfig, "aws_ecs_cluster">;

const BATCH_NAME = /(^AWSBatch-.+-|_Batch_)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export const cluster = defineGenerator({
  type: "aws_ecs_cluster",
  service: "ecs",
  permissions: ["ecs:ListClusters", "ecs:DescribeClusters"],
  list: allClusters,
  importId: ({ clusterName }) => clusterName,
  owner: (live) =>
    BATCH_NAME.test(live.clusterName ?? "") ? ownedBy("Batch", "it is named for a compute environment") : deleted(live),
  identify: ({ clusterName, clusterArn }) => ({ exposes: { name: clusterName, arn: clusterArn } }),
  config: (live): ClusterDraft => ({
    name: live.clusterName,
    setting: live.settings?.some(({ value }) => value !== "disabled")
      ? live.settings.map(({ name, value }) => ({ name: checked(name), value }))
      : undefined,
    configuration: configuration(live),
    serviceConnectDefaults: { namespace: live.serviceConnectDefaults?.namespace },
    tags: tagMap(live.tags),
  }),
  links: {
    "configuration.executeCommandConfiguration.kmsKeyId": "aws_kms_key",
    "configuration.executeCommandConfiguration.logConfiguration.cloudWatchLogGroupName": "aws_cloudwatch_log_group",
    "configuration.executeCommandConfiguration.logConfiguration.s3BucketName": "aws_s3_bucket",
    "configuration.managedStorageConfiguration.kmsKeyId": "aws_kms_key",
    "configuration.managedStorageConfiguration.fargateEphemeralStorageKmsKeyId": "aws_kms_key",
  },
  named: { attribute: "name", key: /(^|_)cluster$/, prefix: /^service\/$/ },
  lookup: { kind: "cluster", by: { clusterName: "{name}" }, gives: ["arn"] },
  ignore: ({ configuration: { executeCommandConfiguration: exec } = {} }) => ({
    "configuration[0].execute_command_configuration[0].logging":
      exec && !exec.logging ? "AWS returns none, and the provider would set its default." : undefined,
  }),
  arn: { kind: "ecs:cluster", id: "{rest}" },
  stateId: "{name}",
  inlineSettings: { capacity_providers: { type: "aws_ecs_cluster_capacity_providers", id: "{name}" } },
  terraformer: "ecs",
  cloudFormation: "AWS::ECS::Cluster",
});

/** The provider reads a block for each structure that AWS returns, even an empty one. */
function configuration(live: Cluster): ClusterDraft["configuration"] {
  if (!live.configuration) return undefined;
  const { executeCommandConfiguration: exec, managedStorageConfiguration: storage } = live.configuration;
  const log = exec?.logConfiguration;
  return keep({
    executeCommandConfiguration:
      exec &&
      keep({
        kmsKeyId: exec.kmsKeyId,
        logging: checked(exec.logging),
        logConfiguration:
          log &&
          keep({
            cloudWatchLogGroupName: log.cloudWatchLogGroupName,
            cloudWatchEncryptionEnabled: log.cloudWatchEncryptionEnabled,
            s3BucketName: log.s3BucketName,
            s3KeyPrefix: log.s3KeyPrefix,
            s3BucketEncryptionEnabled: log.s3EncryptionEnabled,
          }),
      }),
    managedStorageConfiguration:
      storage &&
      keep({
        kmsKeyId: storage.kmsKeyId,
        fargateEphemeralStorageKmsKeyId: storage.fargateEphemeralStorageKmsKeyId,
      }),
  });
}
