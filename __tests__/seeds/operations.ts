import { CloudWatch } from "@aws-sdk/client-cloudwatch";
import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { IAM } from "@aws-sdk/client-iam";
import { Kinesis } from "@aws-sdk/client-kinesis";
import { KMS } from "@aws-sdk/client-kms";
import { ResourceGroups } from "@aws-sdk/client-resource-groups";
import { SecretsManager } from "@aws-sdk/client-secrets-manager";
import { SNS } from "@aws-sdk/client-sns";
import { SSM } from "@aws-sdk/client-ssm";
import type { Account } from "../rig";
import { policyOf, trusting } from "./identity";

const Tags = [{ Key: "Team", Value: "payments" }];

/** What keeps the shop's checkout running: keys, settings, secrets, logs and alarms. */
export async function seed(account: Account) {
  const keys = await seedKeys(account);
  await seedParameters(account);
  await seedLogs(account, keys.keyArn);
  return {
    ...keys,
    ...(await seedSecrets(account, keys.keyArn)),
    ...(await seedAlarms(account)),
    ...(await seedGroups(account)),
  };
}

async function seedKeys(account: Account) {
  const kms = account.client(KMS);
  const { KeyMetadata: key } = await kms.createKey({
    Description: "Encrypts payment logs and secrets",
    Policy: policyOf(
      { Effect: "Allow", Principal: { AWS: `arn:aws:iam::${account.id}:root` }, Action: "kms:*", Resource: "*" },
      {
        Effect: "Allow",
        Principal: { Service: "logs.us-east-1.amazonaws.com" },
        Action: ["kms:Encrypt", "kms:Decrypt"],
        Resource: "*",
      },
    ),
    Tags: [{ TagKey: "Team", TagValue: "payments" }],
  });
  await kms.enableKeyRotation({ KeyId: key!.KeyId, RotationPeriodInDays: 180 });
  await kms.createAlias({ AliasName: "alias/payments", TargetKeyId: key!.KeyId });
  const { KeyMetadata: signing } = await kms.createKey({
    Description: "Receipt signing",
    KeySpec: "ECC_NIST_P256",
    KeyUsage: "SIGN_VERIFY",
  });
  await kms.disableKey({ KeyId: signing!.KeyId });
  const { KeyMetadata: retired } = await kms.createKey({ Description: "Encrypted the old checkout" });
  await kms.createAlias({ AliasName: "alias/old-checkout", TargetKeyId: retired!.KeyId });
  await kms.scheduleKeyDeletion({ KeyId: retired!.KeyId });
  return { keyId: key!.KeyId!, keyArn: key!.Arn!, signingKeyId: signing!.KeyId!, retiredKeyId: retired!.KeyId! };
}

async function seedParameters(account: Account) {
  const ssm = account.client(SSM);
  await ssm.putParameter({
    Name: "/checkout/basket-limit",
    Description: "The most items in one order",
    Type: "String",
    Value: "250",
    AllowedPattern: "^\\d+$",
    Tags,
  });
  await ssm.putParameter({ Name: "/checkout/currencies", Type: "StringList", Value: "USD,EUR,GBP", Tier: "Advanced" });
  await ssm.putParameter({
    Name: "/checkout/gateway-key",
    Type: "SecureString",
    Value: "seeded-secure-string",
    KeyId: "alias/payments",
  });
}

async function seedSecrets(account: Account, KmsKeyId: string) {
  const secrets = account.client(SecretsManager);
  const { ARN: secretArn } = await secrets.createSecret({
    Name: "checkout/card-processor",
    Description: "Credentials for the card processor",
    SecretString: "seeded-secret-value",
    KmsKeyId,
    Tags,
  });
  await secrets.putResourcePolicy({
    SecretId: secretArn,
    ResourcePolicy: policyOf({ Effect: "Deny", Principal: "*", Action: "secretsmanager:DeleteSecret", Resource: "*" }),
  });
  const { ARN: rdsSecretArn } = await secrets.createSecret({
    Name: "rds!cluster-6f1d2c84-93ab-4e57-b0c2-7d8e5a1f4b36",
    SecretString: "seeded-secret-value",
    Tags: [{ Key: "aws:secretsmanager:owningService", Value: "rds" }],
  });
  return { secretArn: secretArn!, rdsSecretArn: rdsSecretArn! };
}

async function seedLogs(account: Account, kmsKeyId: string) {
  const logs = account.client(CloudWatchLogs);
  const logGroupName = "/shop/checkout";
  await logs.createLogGroup({ logGroupName, kmsKeyId, tags: { Team: "payments" } });
  await logs.putRetentionPolicy({ logGroupName, retentionInDays: 90 });
  await logs.createLogGroup({ logGroupName: "/shop/checkout-debug", logGroupClass: "INFREQUENT_ACCESS" });
  await logs.putMetricFilter({
    logGroupName,
    filterName: "declined-cards",
    filterPattern: '{ $.outcome = "declined" }',
    metricTransformations: [
      {
        metricNamespace: "Shop/Checkout",
        metricName: "DeclinedCards",
        metricValue: "1",
        defaultValue: 0,
        unit: "Count",
      },
    ],
  });
  await account.client(Kinesis).createStream({ StreamName: "audit-log", ShardCount: 1 });
  const { Role } = await account
    .client(IAM)
    .createRole({ RoleName: "audit-log-delivery", AssumeRolePolicyDocument: trusting("logs.amazonaws.com") });
  await logs.putSubscriptionFilter({
    logGroupName,
    filterName: "checkout-audit",
    filterPattern: "",
    destinationArn: `arn:aws:kinesis:us-east-1:${account.id}:stream/audit-log`,
    roleArn: Role!.Arn,
  });
}

async function seedAlarms(account: Account) {
  const cloudWatch = account.client(CloudWatch);
  const { TopicArn } = await account.client(SNS).createTopic({ Name: "on-call" });
  const topicArn = TopicArn!;
  const Namespace = "Shop/Checkout";
  const metric = (Id: string, MetricName: string) => ({
    Id,
    ReturnData: false,
    MetricStat: {
      Metric: { Namespace, MetricName, Dimensions: [{ Name: "Channel", Value: "web" }] },
      Period: 300,
      Stat: "Sum",
    },
  });
  await cloudWatch.putMetricAlarm({
    AlarmName: "checkout-silent",
    AlarmDescription: "The checkout has stopped logging",
    Namespace: "AWS/Logs",
    MetricName: "IncomingLogEvents",
    Dimensions: [{ Name: "LogGroupName", Value: "/shop/checkout" }],
    Statistic: "Sum",
    Period: 300,
    EvaluationPeriods: 3,
    DatapointsToAlarm: 2,
    ComparisonOperator: "LessThanOrEqualToThreshold",
    Threshold: 0,
    TreatMissingData: "breaching",
    AlarmActions: [topicArn],
    OKActions: [topicArn],
    Tags,
  });
  await cloudWatch.putMetricAlarm({
    AlarmName: "checkout-decline-rate",
    Metrics: [
      { Id: "rate", Expression: "100 * declined / attempts", Label: "Declined %", ReturnData: true },
      metric("declined", "DeclinedCards"),
      metric("attempts", "Payments"),
    ],
    EvaluationPeriods: 2,
    ComparisonOperator: "GreaterThanThreshold",
    Threshold: 7.5,
  });
  await cloudWatch.putMetricAlarm({
    AlarmName: "checkout-deploying",
    Namespace,
    MetricName: "Deployments",
    Statistic: "Maximum",
    Period: 60,
    EvaluationPeriods: 1,
    ComparisonOperator: "GreaterThanOrEqualToThreshold",
    Threshold: 1,
    ActionsEnabled: false,
  });
  await cloudWatch.putCompositeAlarm({
    AlarmName: "checkout-unhealthy",
    AlarmRule: 'ALARM("checkout-silent") OR ALARM(checkout-decline-rate)',
    AlarmActions: [topicArn],
    ActionsSuppressor: "checkout-deploying",
    ActionsSuppressorWaitPeriod: 120,
    ActionsSuppressorExtensionPeriod: 0,
    Tags,
  });
  const trackingAlarm = "TargetTracking-checkout-AlarmHigh-4b0e6d52-18c7-4f3a-a9d1-5c2e7f80b693";
  await cloudWatch.putMetricAlarm({
    AlarmName: trackingAlarm,
    Namespace: "AWS/EC2",
    MetricName: "CPUUtilization",
    Statistic: "Average",
    Period: 60,
    EvaluationPeriods: 3,
    ComparisonOperator: "GreaterThanThreshold",
    Threshold: 60,
    AlarmActions: [
      `arn:aws:autoscaling:us-east-1:${account.id}:scalingPolicy:0d7a:autoScalingGroupName/checkout:policyName/cpu`,
    ],
  });
  const alarms = [`arn:aws:cloudwatch:us-east-1:${account.id}:alarm:checkout-silent`];
  const dashboard = {
    widgets: [
      { type: "alarm", width: 24, height: 2, properties: { alarms } },
      { type: "metric", properties: { region: "us-east-1", metrics: [[Namespace, "DeclinedCards"]], stat: "Sum" } },
    ],
  };
  await cloudWatch.putDashboard({ DashboardName: "checkout", DashboardBody: JSON.stringify(dashboard, null, 2) });
  return { topicArn, trackingAlarm, dashboard };
}

async function seedGroups(account: Account) {
  const query = JSON.stringify({
    ResourceTypeFilters: ["AWS::AllSupported"],
    TagFilters: [{ Key: "Team", Values: ["payments"] }],
  });
  await account.client(ResourceGroups).createGroup({
    Name: "payments-team",
    Description: "Everything that the payments team runs",
    ResourceQuery: { Type: "TAG_FILTERS_1_0", Query: query },
    Tags: { Team: "payments" },
  });
  return { query };
}
