import { defineType } from "../kit";

export const byId = [
  defineType({
    type: "aws_secretsmanager_secret_policy",
    cloudFormation: { type: "AWS::SecretsManager::ResourcePolicy", otherId: true, parents: ["SecretId"] },
  }),
  defineType({ type: "aws_secretsmanager_secret_version", readsSecret: true }),
];
