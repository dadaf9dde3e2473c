import type { Account } from "../rig";
import { plant, type Seed } from "../rig/seeds";

const Tags = [{ Key: "Team", Value: "platform" }];
const metrics = (MetricName: string) => ({ CloudWatchMetricsEnabled: true, MetricName, SampledRequestsEnabled: true });

function roleFor(Service: string, RoleName: string): Seed {
  const Statement = [{ Effect: "Allow", Principal: { Service }, Action: "sts:AssumeRole" }];
  const AssumeRolePolicyDocument = JSON.stringify({ Version: "2012-10-17", Statement });
  return { call: "iam CreateRole", input: { RoleName, AssumeRolePolicyDocument }, as: "role" };
}

const signIn: Seed[] = [
  { call: "cognito-idp CreateUserPool", input: { PoolName: "shoppers" }, as: "pool" },
  {
    call: "cognito-idp CreateGroup",
    input: { UserPoolId: "{{pool.UserPool.Id}}", GroupName: "support", Precedence: 3 },
  },
];

const firewall: Seed[] = [
  {
    call: "wafv2 CreateWebACL",
    input: {
      Name: "storefront",
      Scope: "REGIONAL",
      DefaultAction: { Allow: {} },
      VisibilityConfig: metrics("storefront"),
      Rules: [
        {
          Name: "embargo",
          Priority: 1,
          Action: { Block: {} },
          Statement: { GeoMatchStatement: { CountryCodes: ["AQ"] } },
          VisibilityConfig: metrics("embargo"),
        },
      ],
    },
  },
];

const trail: Seed[] = [
  { call: "s3 CreateBucket", input: { Bucket: "shop-trail-{{account}}" } },
  {
    call: "cloudtrail CreateTrail",
    input: {
      Name: "management",
      S3BucketName: "shop-trail-{{account}}",
      S3KeyPrefix: "trail",
      IsMultiRegionTrail: true,
    },
  },
  { call: "cloudtrail StartLogging", input: { Name: "management" } },
];

const schedule: Seed[] = [
  roleFor("scheduler.amazonaws.com", "restock-scheduler"),
  { call: "sqs CreateQueue", input: { QueueName: "restock" } },
  {
    call: "scheduler CreateSchedule",
    input: {
      Name: "restock",
      ScheduleExpression: "rate(1 hour)",
      FlexibleTimeWindow: { Mode: "OFF" },
      Target: { Arn: "arn:aws:sqs:{{region}}:{{account}}:restock", RoleArn: "{{role.Role.Arn}}" },
    },
  },
];

const backups: Seed[] = [
  { call: "backup CreateBackupVault", input: { BackupVaultName: "nightly", BackupVaultTags: { Team: "platform" } } },
  {
    call: "backup CreateBackupPlan",
    input: {
      BackupPlan: {
        BackupPlanName: "nightly",
        Rules: [{ RuleName: "night", TargetBackupVaultName: "nightly", ScheduleExpression: "cron(0 5 * * ? *)" }],
      },
    },
  },
];

const reports: Seed[] = [
  {
    call: "athena CreateWorkGroup",
    input: {
      Name: "reports",
      Description: "Sales reports",
      Tags,
      Configuration: { EnforceWorkGroupConfiguration: true },
    },
  },
];

/** Widely used objects that only the provider reads, with the bucket, queue and role that they use. */
export async function seed(account: Account) {
  const files = [signIn, firewall, trail, schedule, backups, reports].map((seeds) => ({ seeds }));
  const failed = (await plant(account, files)).find(({ error }) => error);
  if (failed) throw new Error(`${failed.call} failed: ${failed.error}`);
}
