import type { KmsAliasConfig } from "@cdktf/provider-aws/lib/kms-alias";
import { arn, beingDeleted, defineGenerator, ownedBy, waive, type Draft } from "../kit";
import { aliasLabel, allAliases, describeKey, isPendingDeletion } from "./keys";

/** A key is rotated by hand by pointing its alias at a new one. A database or a volume would then be replaced. */
const takeNewKeyInPlace = [
  "aws_cloudtrail",
  "aws_cloudwatch_log_group",
  "aws_codebuild_project",
  "aws_dynamodb_table",
  "aws_kinesis_stream",
  "aws_lambda_function",
  "aws_launch_template",
  "aws_s3_bucket_replication_configuration",
  "aws_s3_bucket_server_side_encryption_configuration",
  "aws_secretsmanager_secret",
  "aws_sfn_state_machine",
  "aws_sns_topic",
  "aws_sqs_queue",
  "aws_ssm_parameter",
];

export const alias = defineGenerator({
  type: "aws_kms_alias",
  service: "kms",
  permissions: ["kms:ListAliases", "kms:DescribeKey"],
  list: allAliases,
  importId: ({ AliasName }) => AliasName,
  traits: ({ AliasName, TargetKeyId }, aws) => ({
    name: AliasName,
    target_key_id: TargetKeyId,
    target_key_arn: TargetKeyId && arn(aws, "kms", `key/${TargetKeyId}`),
  }),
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
  lookup: {
    kind: "key",
    by: { name: "{name}" },
    when: { present: "target_key_id" },
    gives: ["arn", "target_key_id", "target_key_arn"],
    onlyIn: takeNewKeyInPlace,
  },
  terraformer: "kms",
  cloudFormation: "AWS::KMS::Alias",
});
