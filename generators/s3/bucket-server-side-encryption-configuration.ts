import { GetBucketEncryptionCommand } from "@aws-sdk/client-s3";
import type { S3BucketServerSideEncryptionConfigurationAConfig } from "@cdktf/provider-aws/lib/s3-bucket-server-side-encryption-configuration";
import { checked, defineGenerator, type Draft } from "../kit";
import { anyKey } from "../kms/links";
import { bucket } from "./bucket";
import { ownBucket, setting } from "./setting";

export const bucketEncryption = defineGenerator({
  type: "aws_s3_bucket_server_side_encryption_configuration",
  service: "s3",
  permissions: ["s3:GetEncryptionConfiguration"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(
      aws,
      parent,
      async (s3, input) => (await s3.send(new GetBucketEncryptionCommand(input))).ServerSideEncryptionConfiguration,
      "ServerSideEncryptionConfigurationNotFoundError",
    ),
  importId: ({ bucket }) => bucket,
  config: ({
    bucket,
    Rules,
  }): Draft<
    S3BucketServerSideEncryptionConfigurationAConfig,
    "aws_s3_bucket_server_side_encryption_configuration"
  > => ({
    bucket,
    expectedBucketOwner: ownBucket,
    rule: Rules?.map(({ ApplyServerSideEncryptionByDefault: byDefault, BucketKeyEnabled, BlockedEncryptionTypes }) => ({
      applyServerSideEncryptionByDefault: byDefault && {
        sseAlgorithm: checked(byDefault.SSEAlgorithm),
        kmsMasterKeyId: byDefault.KMSMasterKeyID,
      },
      bucketKeyEnabled: BucketKeyEnabled || undefined,
      blockedEncryptionTypes: BlockedEncryptionTypes?.EncryptionType?.map(checked),
    })),
  }),
  links: { bucket: "aws_s3_bucket", "rule.applyServerSideEncryptionByDefault.kmsMasterKeyId": anyKey },
  // A state's id may also hold the expected owner.
  stateId: "{id|before ,}",
});
