import type { KmsReplicaKeyConfig } from "@cdktf/provider-aws/lib/kms-replica-key";
import { defineGenerator, json, waive, type Draft } from "../kit";
import { identifyKey, keyOwner, keyPermissions, keysOfKind, readKey } from "./keys";

export const replicaKey = defineGenerator({
  type: "aws_kms_replica_key",
  service: "kms",
  permissions: keyPermissions,
  list: (aws) => keysOfKind(aws, "replica"),
  importId: ({ KeyId }) => KeyId,
  owner: keyOwner,
  read: readKey,
  identify: identifyKey,
  config: (key): Draft<KmsReplicaKeyConfig, "aws_kms_replica_key"> => ({
    primaryKeyArn: key.MultiRegionConfiguration?.PrimaryKey?.Arn,
    description: key.Description,
    enabled: key.Enabled,
    policy: json(key.policy),
    bypassPolicyLockoutSafetyCheck: waive("it is an option of a request, not a setting of the key"),
    deletionWindowInDays: waive("it only tells Terraform how to destroy the key"),
    tags: key.tags,
  }),
  ignore: () => ({
    bypass_policy_lockout_safety_check: "Only Terraform knows this option, so an import leaves it unset.",
    deletion_window_in_days: "Only Terraform knows this option, so an import leaves it unset.",
  }),
  holdsData: true,
  sameAs: ["aws_kms_key"],
  cloudFormation: "AWS::KMS::ReplicaKey",
});
