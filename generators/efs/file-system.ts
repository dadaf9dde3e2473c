import { DescribeLifecycleConfigurationCommand, EFSClient, paginateDescribeFileSystems } from "@aws-sdk/client-efs";
import type { EfsFileSystemConfig } from "@cdktf/provider-aws/lib/efs-file-system";
import { defineGenerator, leftToOthers, listAll, ownedBy, tagMap, waive, type Draft } from "../kit";
import { anyKey } from "../kms/links";
import { keyToWrite } from "../rds/customer-key";
import { deleted } from "./state";

const SAGEMAKER_TAG = "ManagedByAmazonSageMakerResource";

export const fileSystem = defineGenerator({
  type: "aws_efs_file_system",
  service: "efs",
  permissions: [
    "elasticfilesystem:DescribeFileSystems",
    "elasticfilesystem:DescribeLifecycleConfiguration",
    "kms:ListAliases",
  ],
  list: (aws) =>
    listAll(aws.client(EFSClient), paginateDescribeFileSystems, { MaxItems: 100 }, (page) => page.FileSystems),
  importId: (system) => system.FileSystemId,
  owner: (system) =>
    SAGEMAKER_TAG in tagMap(system.Tags) ? ownedBy("SageMaker", `tag ${SAGEMAKER_TAG}`) : deleted(system),
  async read(system, aws) {
    const [{ LifecyclePolicies }, keyArn] = await Promise.all([
      aws.client(EFSClient).send(new DescribeLifecycleConfigurationCommand({ FileSystemId: system.FileSystemId })),
      keyToWrite(aws, system.KmsKeyId),
    ]);
    return { ...system, LifecyclePolicies, keyArn };
  },
  identify: (system) => ({ exposes: { id: system.FileSystemId, arn: system.FileSystemArn } }),
  config: (system): Draft<EfsFileSystemConfig, "aws_efs_file_system"> => ({
    creationToken: waive("it only keeps a repeated create call from making a second file system"),
    availabilityZoneName: system.AvailabilityZoneName,
    encrypted: system.Encrypted || undefined,
    kmsKeyId: system.keyArn,
    performanceMode: system.PerformanceMode === "generalPurpose" ? undefined : system.PerformanceMode,
    throughputMode: system.ThroughputMode,
    provisionedThroughputInMibps: system.ProvisionedThroughputInMibps || undefined,
    lifecyclePolicy: system.LifecyclePolicies?.map((policy) => ({
      transitionToIa: policy.TransitionToIA,
      transitionToArchive: policy.TransitionToArchive,
      transitionToPrimaryStorageClass: policy.TransitionToPrimaryStorageClass,
    })),
    protection:
      system.FileSystemProtection?.ReplicationOverwriteProtection === "DISABLED"
        ? { replicationOverwrite: "DISABLED" }
        : undefined,
    tags: tagMap(system.Tags),
  }),
  links: { kmsKeyId: anyKey },
  ignore: (system) => ({
    protection:
      system.FileSystemProtection?.ReplicationOverwriteProtection === "DISABLED"
        ? leftToOthers("Starting a replication to it moves it")
        : undefined,
  }),
  unreadWithout: { ThroughputMode: "throughput_mode" },
  holdsData: true,
  notes: (system) => [
    system.FileSystemProtection?.ReplicationOverwriteProtection === "REPLICATING" &&
      "It is the destination of a replication, which belongs to the source file system's account and region.",
  ],
  arn: { kind: "elasticfilesystem:file-system", id: "{rest}" },
  terraformer: "efs",
  cloudFormation: "AWS::EFS::FileSystem",
});
