import { DescribeFileSystemPolicyCommand, EFSClient } from "@aws-sdk/client-efs";
import type { EfsFileSystemPolicyConfig } from "@cdktf/provider-aws/lib/efs-file-system-policy";
import { defineGenerator, json, unlessAbsent, waive, type Draft } from "../kit";
import { fileSystem } from "./file-system";

export const fileSystemPolicy = defineGenerator({
  type: "aws_efs_file_system_policy",
  service: "efs",
  permissions: ["elasticfilesystem:DescribeFileSystemPolicy"],
  parents: [fileSystem],
  async list(aws, { FileSystemId }) {
    const command = new DescribeFileSystemPolicyCommand({ FileSystemId });
    const reply = await unlessAbsent(aws.client(EFSClient).send(command), "PolicyNotFound");
    return reply?.Policy ? [{ FileSystemId, Policy: reply.Policy }] : [];
  },
  importId: (policy) => policy.FileSystemId,
  config: ({ FileSystemId, Policy }): Draft<EfsFileSystemPolicyConfig, "aws_efs_file_system_policy"> => ({
    fileSystemId: FileSystemId,
    policy: json(Policy),
    bypassPolicyLockoutSafetyCheck: waive("it only applies to the request that sets the policy"),
  }),
  links: { fileSystemId: "aws_efs_file_system" },
  terraformer: "efs",
});
