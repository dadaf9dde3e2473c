import { EFSClient, paginateDescribeAccessPoints } from "@aws-sdk/client-efs";
import type { EfsAccessPointConfig } from "@cdktf/provider-aws/lib/efs-access-point";
import { defineGenerator, listAll, ownedBy, tagMap, type Draft } from "../kit";
import { fileSystem } from "./file-system";
import { deleted } from "./state";

const CSI_TAG = "efs.csi.aws.com/cluster";

export const accessPoint = defineGenerator({
  type: "aws_efs_access_point",
  service: "efs",
  permissions: ["elasticfilesystem:DescribeAccessPoints"],
  parents: [fileSystem],
  list: (aws, { FileSystemId }) =>
    listAll(
      aws.client(EFSClient),
      paginateDescribeAccessPoints,
      { FileSystemId, MaxResults: 100 },
      (page) => page.AccessPoints,
    ),
  importId: (point) => point.AccessPointId,
  owner: (point) => (CSI_TAG in tagMap(point.Tags) ? ownedBy("the EFS CSI driver", `tag ${CSI_TAG}`) : deleted(point)),
  identify: (point) => ({
    suffix: tagMap(point.Tags).Name ? undefined : point.RootDirectory?.Path,
    exposes: { id: point.AccessPointId, arn: point.AccessPointArn },
  }),
  config: ({
    FileSystemId,
    PosixUser: user,
    RootDirectory: root,
    Tags,
  }): Draft<EfsAccessPointConfig, "aws_efs_access_point"> => ({
    fileSystemId: FileSystemId,
    posixUser: user && { uid: user.Uid, gid: user.Gid, secondaryGids: user.SecondaryGids },
    rootDirectory: root && {
      path: root.Path === "/" ? undefined : root.Path,
      creationInfo: root.CreationInfo && {
        ownerUid: root.CreationInfo.OwnerUid,
        ownerGid: root.CreationInfo.OwnerGid,
        permissions: root.CreationInfo.Permissions,
      },
    },
    tags: tagMap(Tags),
  }),
  links: { fileSystemId: "aws_efs_file_system" },
  arn: { kind: "elasticfilesystem:access-point", id: "{rest}" },
  terraformer: "efs",
  cloudFormation: "AWS::EFS::AccessPoint",
});
