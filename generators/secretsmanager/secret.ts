import {
  DescribeSecretCommand,
  GetResourcePolicyCommand,
  paginateListSecrets,
  SecretsManagerClient,
} from "@aws-sdk/client-secrets-manager";
import type { SecretsmanagerSecretConfig } from "@cdktf/provider-aws/lib/secretsmanager-secret";
import { beingDeleted, defineGenerator, json, leftToOthers, listAll, ownedBy, tagMap, waive, type Draft } from "../kit";
import { ifPrincipalIsDeleted } from "../iam/deleted-principal";
import { anyKey } from "../kms/links";

export const secret = defineGenerator({
  type: "aws_secretsmanager_secret",
  service: "secretsmanager",
  permissions: ["secretsmanager:ListSecrets", "secretsmanager:DescribeSecret", "secretsmanager:GetResourcePolicy"],
  list: (aws) =>
    listAll(
      aws.client(SecretsManagerClient),
      paginateListSecrets,
      { MaxResults: 100, IncludePlannedDeletion: true },
      (page) => page.SecretList,
    ),
  importId: ({ ARN }) => ARN,
  async owner({ ARN, OwningService, DeletedDate, PrimaryRegion, Tags }, aws) {
    const service = OwningService ?? tagMap(Tags)["aws:secretsmanager:owningService"];
    if (service) return ownedBy(service, `its owning service is ${service}`);
    if (DeletedDate) return beingDeleted("it is scheduled for deletion");
    const isReplica = PrimaryRegion && PrimaryRegion !== aws.region;
    if (isReplica) return ownedBy(`the secret in ${PrimaryRegion}`, "it is a replica");
    const reply = await aws.client(SecretsManagerClient).send(new GetResourcePolicyCommand({ SecretId: ARN }));
    return ifPrincipalIsDeleted(reply.ResourcePolicy);
  },
  glimpse: ({ Name, ARN }) => ({ name: Name, exposes: { arn: ARN, name: Name } }),
  async read(secret, aws) {
    const client = aws.client(SecretsManagerClient);
    const input = { SecretId: secret.ARN };
    const [{ ResourcePolicy }, replicated] = await Promise.all([
      client.send(new GetResourcePolicyCommand(input)),
      secret.PrimaryRegion ? client.send(new DescribeSecretCommand(input)) : undefined,
    ]);
    return { ...secret, ResourcePolicy, replicas: replicated?.ReplicationStatus };
  },
  identify: ({ Name, ARN }) => ({ name: Name, exposes: { arn: ARN, name: Name } }),
  config: (secret): Draft<SecretsmanagerSecretConfig, "aws_secretsmanager_secret"> => ({
    name: secret.Name,
    namePrefix: waive("the name is written in full"),
    description: secret.Description,
    kmsKeyId: secret.KmsKeyId,
    policy: json(secret.ResourcePolicy),
    replica: secret.replicas?.map(({ Region, KmsKeyId }) => ({ region: Region, kmsKeyId: KmsKeyId })),
    recoveryWindowInDays: waive("it only tells Terraform how to destroy the secret"),
    forceOverwriteReplicaSecret: waive("it is an option of a request, not a setting of the secret"),
    tags: tagMap(secret.Tags),
  }),
  links: { kmsKeyId: anyKey },
  ignore: ({ replicas }) => ({
    // The provider leaves the replicas alone while the code names none.
    replica: replicas?.length ? leftToOthers("An update deletes a replica that others add") : undefined,
    recovery_window_in_days: "Only Terraform knows this option, so an import leaves it unset.",
    force_overwrite_replica_secret: "Only Terraform knows this option, so an import leaves it unset.",
  }),
  named: { attribute: "name", key: /(^|_)secret$/, isSetting: true },
  // This data source reads the secret's description and policy, and never its value.
  lookup: { kind: "secret", by: { name: "{name}" }, gives: ["name", "arn"] },
  holdsData: true,
  arn: { kind: "secretsmanager:secret", id: "{arn}" },
  inlineSettings: { rotation_lambda_arn: "aws_secretsmanager_secret_rotation" },
  terraformer: "secretsmanager",
  cloudFormation: "AWS::SecretsManager::Secret",
});
