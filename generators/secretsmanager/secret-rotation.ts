import type { SecretsmanagerSecretRotationConfig } from "@cdktf/provider-aws/lib/secretsmanager-secret-rotation";
import { defineGenerator, unsupported, waive, type Draft } from "../kit";
import { secret } from "./secret";

export const secretRotation = defineGenerator({
  type: "aws_secretsmanager_secret_rotation",
  service: "secretsmanager",
  permissions: [],
  parents: [secret],
  list: (_aws, secret) => (secret.RotationEnabled ? [secret] : []),
  importId: ({ ARN }) => ARN,
  owner: ({ ExternalSecretRotationRoleArn }) =>
    ExternalSecretRotationRoleArn ? unsupported("the provider cannot describe rotation by a partner") : undefined,
  config: ({
    ARN,
    RotationLambdaARN,
    RotationRules: rules,
  }): Draft<SecretsmanagerSecretRotationConfig, "aws_secretsmanager_secret_rotation"> => ({
    secretId: ARN,
    rotationLambdaArn: RotationLambdaARN,
    rotationRules: {
      // AWS works the days out from a schedule, and the provider takes only one of the two.
      automaticallyAfterDays: rules?.ScheduleExpression ? undefined : rules?.AutomaticallyAfterDays,
      scheduleExpression: rules?.ScheduleExpression,
      duration: rules?.Duration,
    },
    rotateImmediately: waive("it is an option of a request, not a setting of the secret"),
  }),
  links: { secretId: "aws_secretsmanager_secret", rotationLambdaArn: ["aws_lambda_function", "aws_lambda_alias"] },
  ignore: () => ({ rotate_immediately: "An import leaves it unset, and setting it would rotate the secret." }),
  cloudFormation: "AWS::SecretsManager::RotationSchedule",
});
