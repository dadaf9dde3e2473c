import { beingDeleted, defineListed, ownedBy, unsupported, type Condition } from "../kit";

const fsx = { service: "fsx", api: "fsx" };

const fileSystemKinds: Record<string, Condition> = {
  aws_fsx_lustre_file_system: { field: "FileSystemType", equals: "LUSTRE" },
  aws_fsx_ontap_file_system: { field: "FileSystemType", equals: "ONTAP" },
  aws_fsx_openzfs_file_system: { field: "FileSystemType", equals: "OPENZFS" },
  aws_fsx_windows_file_system: { field: "FileSystemType", equals: "WINDOWS" },
};

export const fileSystems = Object.keys(fileSystemKinds).map((type) =>
  defineListed({
    type,
    ...fsx,
    operation: "DescribeFileSystems",
    items: "FileSystems",
    where: fileSystemKinds,
    id: "{FileSystemId}",
    vpcId: "{VpcId}",
    exposes: { id: "{FileSystemId}", arn: "{ResourceARN}" },
    holdsData: true,
    tags: "Tags",
    rules: [
      {
        when: { field: "Tags.Key", equals: "CSIVolumeName" },
        verdict: ownedBy("Kubernetes", "it has the tag CSIVolumeName"),
      },
      { when: { field: "Lifecycle", equals: "DELETING" }, verdict: beingDeleted("its state says so") },
    ],
  }),
);

export const storageVirtualMachine = defineListed({
  type: "aws_fsx_ontap_storage_virtual_machine",
  ...fsx,
  operation: "DescribeStorageVirtualMachines",
  items: "StorageVirtualMachines",
  id: "{StorageVirtualMachineId}",
  name: "{Name}",
  exposes: { id: "{StorageVirtualMachineId}", arn: "{ResourceARN}" },
  holdsData: true,
  tags: "Tags",
  rules: [{ when: { field: "Lifecycle", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

const volumeKinds: Record<string, Condition> = {
  aws_fsx_ontap_volume: { field: "VolumeType", equals: "ONTAP" },
  aws_fsx_openzfs_volume: { field: "VolumeType", equals: "OPENZFS" },
};

export const volumes = Object.keys(volumeKinds).map((type) =>
  defineListed({
    type,
    ...fsx,
    operation: "DescribeVolumes",
    items: "Volumes",
    where: volumeKinds,
    id: "{VolumeId}",
    name: "{Name}",
    exposes: { id: "{VolumeId}", arn: "{ResourceARN}" },
    holdsData: true,
    tags: "Tags",
    rules: [
      {
        when: { field: "OntapConfiguration.StorageVirtualMachineRoot", equals: true },
        verdict: ownedBy("its storage virtual machine", "it is the root volume"),
      },
      {
        when: { all: [{ field: "VolumeType", equals: "OPENZFS" }, { absent: "OpenZFSConfiguration.ParentVolumeId" }] },
        verdict: ownedBy("its file system", "it is the root volume"),
      },
      {
        when: { field: "Name", prefix: "trident_pvc_" },
        verdict: ownedBy("Kubernetes", "its name marks a volume that Trident made"),
      },
      {
        when: { field: "Tags.Key", equals: "CSIVolumeName" },
        verdict: ownedBy("Kubernetes", "it has the tag CSIVolumeName"),
      },
      { when: { field: "Lifecycle", equals: "DELETING" }, verdict: beingDeleted("its state says so") },
    ],
  }),
);

export const snapshot = defineListed({
  type: "aws_fsx_openzfs_snapshot",
  ...fsx,
  operation: "DescribeSnapshots",
  items: "Snapshots",
  id: "{SnapshotId}",
  name: "{Name}",
  exposes: { arn: "{ResourceARN}" },
  holdsData: true,
  tags: "Tags",
  rules: [{ when: { field: "Lifecycle", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const backup = defineListed({
  type: "aws_fsx_backup",
  ...fsx,
  operation: "DescribeBackups",
  input: { Filters: [{ Name: "backup-type", Values: ["USER_INITIATED"] }] },
  items: "Backups",
  id: "{BackupId}",
  exposes: { id: "{BackupId}", arn: "{ResourceARN}" },
  holdsData: true,
  tags: "Tags",
  rules: [{ when: { field: "Lifecycle", equals: "DELETED" }, verdict: beingDeleted("its state says so") }],
});

// A file cache holds its own associations.
export const dataRepositoryAssociation = defineListed({
  type: "aws_fsx_data_repository_association",
  ...fsx,
  operation: "DescribeDataRepositoryAssociations",
  items: "Associations",
  exists: { absent: "FileCacheId" },
  id: "{AssociationId}",
  name: "{DataRepositoryPath|after ://}",
  exposes: { arn: "{ResourceARN}" },
  tags: "Tags",
  rules: [{ when: { field: "Lifecycle", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const fileCache = defineListed({
  type: "aws_fsx_file_cache",
  ...fsx,
  operation: "DescribeFileCaches",
  items: "FileCaches",
  id: "{FileCacheId}",
  vpcId: "{VpcId}",
  exposes: { id: "{FileCacheId}", arn: "{ResourceARN}" },
  rules: [{ when: { field: "Lifecycle", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
  holdsData: true,
});

export const accessPointAttachment = defineListed({
  type: "aws_fsx_s3_access_point_attachment",
  ...fsx,
  operation: "DescribeS3AccessPointAttachments",
  noneOn: ["UnsupportedOperation"],
  items: "S3AccessPointAttachments",
  id: "{Name}",
  name: "{Name}",
  rules: [
    {
      when: { field: "Type", differs: "OPENZFS" },
      verdict: unsupported("the provider knows only attachments to OpenZFS volumes"),
    },
    { when: { field: "Lifecycle", equals: "DELETING" }, verdict: beingDeleted("its state says so") },
  ],
});
