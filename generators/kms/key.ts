import { GetKeyRotationStatusCommand, KMSClient } from "@aws-sdk/client-kms";
import type { KmsKeyConfig } from "@cdktf/provider-aws/lib/kms-key";
import { checked, defineGenerator, json, waive, type Draft } from "../kit";
import { identifyKey, keyOwner, keyPermissions, keysOfKind, readKey } from "./keys";

const defaultRotationDays = 365;

export const key = defineGenerator({
  type: "aws_kms_key",
  service: "kms",
  permissions: [...keyPermissions, "kms:GetKeyRotationStatus"],
  list: (aws) => keysOfKind(aws, "other"),
  importId: ({ KeyId }) => KeyId,
  owner: keyOwner,
  async read(listed, aws) {
    const key = await readKey(listed, aws);
    const canRotate = key.Origin === "AWS_KMS" && key.KeySpec === "SYMMETRIC_DEFAULT";
    const rotation = canRotate
      ? await aws.client(KMSClient).send(new GetKeyRotationStatusCommand({ KeyId: key.KeyId }))
      : undefined;
    return { ...key, rotates: rotation?.KeyRotationEnabled, rotationDays: rotation?.RotationPeriodInDays };
  },
  identify: (key) => identifyKey(key),
  config: (key): Draft<KmsKeyConfig, "aws_kms_key"> => ({
    description: key.Description,
    keyUsage: checked(key.KeyUsage),
    customerMasterKeySpec: checked(key.KeySpec),
    customKeyStoreId: key.CustomKeyStoreId,
    xksKeyId: key.XksKeyConfiguration?.Id,
    multiRegion: key.MultiRegion || undefined,
    isEnabled: key.Enabled,
    enableKeyRotation: key.rotates || undefined,
    rotationPeriodInDays: key.rotates && key.rotationDays !== defaultRotationDays ? key.rotationDays : undefined,
    policy: json(key.policy),
    bypassPolicyLockoutSafetyCheck: waive("it is an option of a request, not a setting of the key"),
    deletionWindowInDays: waive("it only tells Terraform how to destroy the key"),
    tags: key.tags,
  }),
  unreadWithout: { KeySpec: "customer_master_key_spec", KeyUsage: "key_usage" },
  holdsData: true,
  alsoManagedBy: ["aws_kms_external_key"],
  arn: { kind: "kms:key", id: "{rest}" },
  terraformer: "kms",
  cloudFormation: "AWS::KMS::Key",
});
