import { defineUnlisted } from "../kit";

export const unlisted = defineUnlisted({
  aws_secretsmanager_secret_policy: "The policy is an argument of aws_secretsmanager_secret.",
  aws_secretsmanager_secret_version: "A version is the secret's value, and each rotation makes another.",
});
