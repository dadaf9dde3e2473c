import type { KmsAliasConfig } from "@cdktf/provider-aws/lib/kms-alias";
import { beingDeleted, defineGenerator, ownedBy, waive, type Draft } from "../kit";
import { aliasLabel, allAliases, describeKey, isPendingDeletion } from "./keys";

export const alias = defineGenerator({
  type: "aws_kms_alias",
  service: "kms",
  permissions: ["kms:ListAliases", "kms:DescribeKey"],
  list: allAliases,
  importId: ({ AliasName }) => AliasName,
  async owner({ AliasName, TargetKeyId }, aws) {
    if (AliasName?.startsWith("alias/aws/")) return ownedBy("AWS", "its name starts with alias/aws/");
    const doomed = isPendingDeletion(await describeKey(TargetKeyId, aws));
    return doomed ? beingDeleted("its key is pending deletion") : undefined;
  },
  identify: ({ AliasName, AliasArn }) => ({ name: aliasLabel(AliasName), exposes: { name: AliasName, arn: AliasArn } }),
  config: ({ AliasName, TargetKeyId }): Draft<KmsAliasConfig, "aws_kms_alias"> => ({
    name: AliasName,
    namePrefix: waive("the name is written in full"),
    targetKeyId: TargetKeyId,
  }),
  links: { targetKeyId: ["aws_kms_key", "aws_kms_replica_key"] },
  terraformer: "kms",
  cloudFormation: "AWS::KMS::Alias",
});
