import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    { call: "ec2 EnableEbsEncryptionByDefault", type: "aws_ebs_encryption_by_default", plans: { enabled: true } },
    { call: "ec2 CreateVolume", input: { AvailabilityZone: "{{region}}a", Size: 8 }, as: "volume" },
    {
      call: "ec2 CreateSnapshot",
      input: { VolumeId: "{{volume.VolumeId}}", Description: "Before the upgrade" },
      type: "aws_ebs_snapshot",
      holds: { description: "Before the upgrade" },
    },
    {
      call: "ec2 CreateSnapshot",
      input: { VolumeId: "{{volume.VolumeId}}", Description: "Created by CreateImage(i-0123456789abcdef0)" },
    },
    { call: "kms CreateKey", input: {}, as: "key" },
    {
      call: "ec2 ModifyEbsDefaultKmsKeyId",
      input: { KmsKeyId: "{{key.KeyMetadata.Arn}}" },
      type: "aws_ebs_default_kms_key",
      plans: { key_arn: "{{key.KeyMetadata.Arn}}" },
    },
    {
      call: "ec2 EnableSnapshotBlockPublicAccess",
      input: { State: "block-all-sharing" },
      type: "aws_ebs_snapshot_block_public_access",
      holds: { state: "block-all-sharing" },
      plans: { region: "{{region}}" },
    },
  ],
});
