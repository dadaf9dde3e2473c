import { awsDefault, beingDeleted, defineListed, ownedBy, unsupported } from "../kit";
import { ec2Api, setByOrganization, sharedBy } from "../vpc/row-parts";
import { madeByBackups } from "./backup-rules";

export const encryptionByDefault = defineListed({
  type: "aws_ebs_encryption_by_default",
  service: "ebs",
  api: "ec2",
  operation: "GetEbsEncryptionByDefault",
  id: "default",
  // The provider makes up a random id when it creates this setting.
  stateId: "default",
  name: "ebs",
  rules: [{ when: { field: "EbsEncryptionByDefault", equals: false }, verdict: awsDefault("it is off") }],
});

const ebs = { service: "ebs", ...ec2Api };

export const defaultKmsKey = defineListed({
  type: "aws_ebs_default_kms_key",
  ...ebs,
  operation: "GetEbsDefaultKmsKeyId",
  // Describing alias/aws/ebs would make KMS create that key, so only the last part is sent.
  detail: { api: "kms", operation: "DescribeKey", input: { KeyId: "{KmsKeyId|last}" }, noneOn: ["NotFoundException"] },
  id: "{KmsKeyId}",
  name: "ebs",
  rules: [
    {
      when: {
        any: [
          { field: "KmsKeyId", pattern: /alias\/aws\/ebs$/ },
          { field: "detail.KeyMetadata.KeyManager", equals: "AWS" },
        ],
      },
      verdict: awsDefault("it is the key that AWS manages"),
    },
  ],
});

export const snapshot = defineListed({
  type: "aws_ebs_snapshot",
  ...ebs,
  operation: "DescribeSnapshots",
  input: { OwnerIds: ["self"] },
  items: "Snapshots",
  holdsData: true,
  id: "{SnapshotId}",
  tags: "Tags",
  exposes: { id: "{SnapshotId}" },
  rules: [
    sharedBy("OwnerId"),
    ...madeByBackups,
    {
      when: { field: "Description", prefix: ["Created by CreateImage", "Copied for DestinationAmi"] },
      verdict: ownedBy("an AMI", "its description says so"),
    },
    {
      when: { field: "VolumeId", equals: "vol-ffffffff" },
      verdict: unsupported("it is a copy or an import, which has no volume to be made from"),
    },
  ],
  arn: { kind: "ec2:snapshot", id: "{rest}" },
});

// The provider takes this id for the region, although its page says to use "default".
export const snapshotPublicAccessBlock = defineListed({
  type: "aws_ebs_snapshot_block_public_access",
  ...ebs,
  operation: "GetSnapshotBlockPublicAccessState",
  id: "{region}",
  name: "ebs",
  rules: [
    setByOrganization("ManagedBy"),
    { when: { field: "State", equals: "unblocked" }, verdict: awsDefault("it is off") },
  ],
});

export const fastSnapshotRestore = defineListed({
  type: "aws_ebs_fast_snapshot_restore",
  ...ebs,
  operation: "DescribeFastSnapshotRestores",
  items: "FastSnapshotRestores",
  id: "{AvailabilityZone},{SnapshotId}",
  name: "{SnapshotId} {AvailabilityZone}",
  rules: [
    { when: { field: "State", equals: ["disabling", "disabled"] }, verdict: beingDeleted("its state says so") },
    sharedBy("OwnerId"),
  ],
});
