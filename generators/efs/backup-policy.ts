import { DescribeBackupPolicyCommand, EFSClient } from "@aws-sdk/client-efs";
import type { EfsBackupPolicyConfig } from "@cdktf/provider-aws/lib/efs-backup-policy";
import { defineGenerator, unlessAbsent, type Draft } from "../kit";
import { fileSystem } from "./file-system";

export const backupPolicy = defineGenerator({
  type: "aws_efs_backup_policy",
  service: "efs",
  permissions: ["elasticfilesystem:DescribeBackupPolicy"],
  parents: [fileSystem],
  async list(aws, { FileSystemId, AvailabilityZoneName }) {
    const command = new DescribeBackupPolicyCommand({ FileSystemId });
    const status = (await unlessAbsent(aws.client(EFSClient).send(command), "PolicyNotFound"))?.BackupPolicy?.Status;
    const enabled = status === "ENABLED" || status === "ENABLING";
    // Backups start on for a One Zone file system, so there "off" is a choice too.
    return enabled || (status && AvailabilityZoneName) ? [{ FileSystemId, enabled }] : [];
  },
  importId: (policy) => policy.FileSystemId,
  config: ({ FileSystemId, enabled }): Draft<EfsBackupPolicyConfig, "aws_efs_backup_policy"> => ({
    fileSystemId: FileSystemId,
    backupPolicy: { status: enabled ? "ENABLED" : "DISABLED" },
  }),
  links: { fileSystemId: "aws_efs_file_system" },
});
