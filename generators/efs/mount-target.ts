import { DescribeMountTargetSecurityGroupsCommand, EFSClient, paginateDescribeMountTargets } from "@aws-sdk/client-efs";
import type { EfsMountTargetConfig } from "@cdktf/provider-aws/lib/efs-mount-target";
import { defineGenerator, listAll, ownedByAnotherAccount, type Draft } from "../kit";
import { securityGroupTypes } from "../rds/database";
import { fileSystem } from "./file-system";
import { deleted } from "./state";

export const mountTarget = defineGenerator({
  type: "aws_efs_mount_target",
  service: "efs",
  permissions: [
    // EFS reads the groups from the target's network interface, as the caller.
    "ec2:DescribeNetworkInterfaceAttribute",
    "elasticfilesystem:DescribeMountTargets",
    "elasticfilesystem:DescribeMountTargetSecurityGroups",
  ],
  parents: [fileSystem],
  list: (aws, { FileSystemId }) =>
    listAll(
      aws.client(EFSClient),
      paginateDescribeMountTargets,
      { FileSystemId, MaxItems: 100 },
      (page) => page.MountTargets,
    ),
  importId: (target) => target.MountTargetId,
  owner: (target, aws) => deleted(target) ?? ownedByAnotherAccount(target.OwnerId, aws.account),
  async read(target, aws) {
    const command = new DescribeMountTargetSecurityGroupsCommand({ MountTargetId: target.MountTargetId });
    return { ...target, SecurityGroups: (await aws.client(EFSClient).send(command)).SecurityGroups };
  },
  identify: (target) => ({ suffix: target.AvailabilityZoneName, exposes: { id: target.MountTargetId } }),
  config: (target): Draft<EfsMountTargetConfig, "aws_efs_mount_target"> => ({
    fileSystemId: target.FileSystemId,
    subnetId: target.SubnetId,
    securityGroups: target.SecurityGroups,
    ipAddressType: target.Ipv6Address ? (target.IpAddress ? "DUAL_STACK" : "IPV6_ONLY") : undefined,
    ipAddress: target.IpAddress,
    ipv6Address: target.Ipv6Address,
  }),
  links: { fileSystemId: "aws_efs_file_system", subnetId: "aws_subnet", securityGroups: securityGroupTypes },
  terraformer: "efs",
  cloudFormation: "AWS::EFS::MountTarget",
});
