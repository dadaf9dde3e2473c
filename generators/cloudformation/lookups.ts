/** The data sources that answer what CloudFormation looks up while it deploys. */
export const lookups = {
  account: { module: "data-aws-caller-identity", className: "DataAwsCallerIdentity" },
  export: { module: "data-aws-cloudformation-export", className: "DataAwsCloudformationExport" },
  group: { module: "data-aws-security-group", className: "DataAwsSecurityGroup" },
  password: { module: "data-aws-secretsmanager-random-password", className: "DataAwsSecretsmanagerRandomPassword" },
  parameter: { module: "data-aws-ssm-parameter", className: "DataAwsSsmParameter" },
  key: { module: "data-aws-kms-key", className: "DataAwsKmsKey" },
  partition: { module: "data-aws-partition", className: "DataAwsPartition" },
  secret: { module: "data-aws-secretsmanager-secret-version", className: "DataAwsSecretsmanagerSecretVersion" },
  zone: { module: "data-aws-route53-zone", className: "DataAwsRoute53Zone" },
  zones: { module: "data-aws-availability-zones", className: "DataAwsAvailabilityZones" },
} as const;
