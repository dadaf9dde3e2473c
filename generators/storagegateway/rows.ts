import { beingDeleted, defineListed, defineUnlisted, ownedBy, type Condition } from "../kit";

const gateway = { service: "storagegateway", api: "storagegateway" };

const shareKinds: Record<string, Condition> = {
  aws_storagegateway_nfs_file_share: { field: "FileShareType", equals: "NFS" },
  aws_storagegateway_smb_file_share: { field: "FileShareType", equals: "SMB" },
};

export const fileShares = Object.keys(shareKinds).map((type) =>
  defineListed({
    type,
    ...gateway,
    operation: "ListFileShares",
    items: "FileShareInfoList",
    where: shareKinds,
    id: "{FileShareARN}",
    name: "{FileShareId}",
    exposes: { arn: "{FileShareARN}" },
    rules: [
      {
        when: { field: "FileShareStatus", equals: ["DELETING", "FORCE_DELETING"] },
        verdict: beingDeleted("its state says so"),
      },
    ],
  }),
);

const volumeKinds: Record<string, Condition> = {
  aws_storagegateway_cached_iscsi_volume: { field: "VolumeType", pattern: /^cached/i },
  aws_storagegateway_stored_iscsi_volume: { field: "VolumeType", pattern: /^stored/i },
};

export const volumes = Object.keys(volumeKinds).map((type) =>
  defineListed({
    type,
    ...gateway,
    operation: "ListVolumes",
    items: "VolumeInfos",
    where: volumeKinds,
    id: "{VolumeARN}",
    name: "{VolumeId}",
    exposes: { arn: "{VolumeARN}" },
    holdsData: true,
  }),
);

export const fileSystemAssociation = defineListed({
  type: "aws_storagegateway_file_system_association",
  ...gateway,
  operation: "ListFileSystemAssociations",
  items: "FileSystemAssociationSummaryList",
  id: "{FileSystemAssociationARN}",
  name: "{FileSystemAssociationId}",
  exposes: { arn: "{FileSystemAssociationARN}" },
  rules: [
    {
      when: { field: "FileSystemAssociationStatus", equals: ["DELETING", "FORCE_DELETING"] },
      verdict: beingDeleted("its state says so"),
    },
  ],
});

export const tapePool = defineListed({
  type: "aws_storagegateway_tape_pool",
  ...gateway,
  operation: "ListTapePools",
  items: "PoolInfos",
  id: "{PoolARN}",
  name: "{PoolName}",
  exposes: { arn: "{PoolARN}" },
  rules: [
    {
      when: { not: { field: "PoolARN", pattern: /\/pool-/ } },
      verdict: ownedBy("AWS", "it is one of the standard pools"),
    },
    { when: { field: "PoolStatus", equals: "DELETED" }, verdict: beingDeleted("its state says so") },
  ],
});

export const unlisted = defineUnlisted({
  aws_storagegateway_gateway:
    "Its code needs the activation key or the address that activated it, which AWS never returns.",
  aws_storagegateway_cache: "Disks are listed only by gateway, and gateways are not discovered.",
  aws_storagegateway_upload_buffer: "Disks are listed only by gateway, and gateways are not discovered.",
  aws_storagegateway_working_storage: "Disks are listed only by gateway, and gateways are not discovered.",
});
