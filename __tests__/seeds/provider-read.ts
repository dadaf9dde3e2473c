import type { Account } from "../rig";
import { plant, type Seed } from "../rig/seeds";

export const secrets = {
  build: "kq7Vx2mTz9LpR4wd",
  glue: "correct-horse-battery",
  schedule: "Zr8nB3vQy6HsK1fa",
  header: "u5Jc9XeW2gNd7PbM",
};

const bucket = "lake-{{account}}";
const visible = (MetricName: string) => ({ MetricName, CloudWatchMetricsEnabled: true, SampledRequestsEnabled: true });

const passwords = {
  MinimumLength: 8,
  RequireLowercase: true,
  RequireUppercase: true,
  RequireNumbers: true,
  TemporaryPasswordValidityDays: 7,
};

const match = (Name: string, Priority: number, FieldToMatch: object, SearchString: string) => ({
  Name,
  Priority,
  Action: { Allow: {} },
  VisibilityConfig: visible(Name),
  Statement: {
    ByteMatchStatement: {
      FieldToMatch,
      SearchString,
      PositionalConstraint: "EXACTLY",
      TextTransformations: [{ Priority: 0, Type: "NONE" }],
    },
  },
});

const network = (name: string, net: number): Seed[] => [
  {
    call: "ec2 CreateVpc",
    input: {
      CidrBlock: `10.${net}.0.0/16`,
      TagSpecifications: [{ ResourceType: "vpc", Tags: [{ Key: "Name", Value: name }] }],
    },
    as: name,
  },
  {
    call: "ec2 CreateSubnet",
    input: { VpcId: `{{${name}.Vpc.VpcId}}`, CidrBlock: `10.${net}.0.0/24` },
    as: `${name}Subnet`,
  },
  {
    call: "ec2 CreateSecurityGroup",
    input: { VpcId: `{{${name}.Vpc.VpcId}}`, GroupName: `${name}-clients`, Description: "Clients" },
    as: `${name}Group`,
  },
  {
    call: "apigatewayv2 CreateVpcLink",
    input: {
      Name: `${name}-link`,
      SubnetIds: [`{{${name}Subnet.Subnet.SubnetId}}`],
      SecurityGroupIds: [`{{${name}Group.GroupId}}`],
    },
  },
];

const seeds: Seed[] = [
  ...network("prod", 1),
  ...network("test", 2),
  { call: "s3 CreateBucket", input: { Bucket: bucket } },
  { call: "sqs CreateQueue", input: { QueueName: "jobs" } },

  { call: "glue CreateDatabase", input: { DatabaseInput: { Name: "sales" }, Tags: { team: "data" } } },
  {
    call: "glue CreateTable",
    input: {
      DatabaseName: "sales",
      TableInput: { Name: "orders", StorageDescriptor: { Location: `s3://${bucket}/orders/` } },
    },
  },
  {
    call: "glue CreateTable",
    input: {
      DatabaseName: "sales",
      TableInput: { Name: "refunds", Parameters: { metadata_location: `s3://${bucket}/refunds/metadata/1.json` } },
    },
  },
  {
    call: "glue CreateJob",
    input: {
      Name: "roll-up",
      Role: "{{role}}",
      Command: { Name: "glueetl", ScriptLocation: `s3://${bucket}/roll-up.py` },
      ExecutionProperty: { MaxConcurrentRuns: 3 },
      DefaultArguments: {
        "--db_password": secrets.glue,
        "--job-language": "python",
        "--job-bookmark-option": "job-bookmark-enable",
        "--TempDir": `s3://${bucket}/temporary/`,
      },
    },
  },
  {
    call: "firehose CreateDeliveryStream",
    input: {
      DeliveryStreamName: "clickstream",
      ExtendedS3DestinationConfiguration: {
        RoleARN: "{{role}}",
        BucketARN: `arn:aws:s3:::${bucket}`,
        BufferingHints: { SizeInMBs: 64, IntervalInSeconds: 300 },
        CompressionFormat: "UNCOMPRESSED",
        CustomTimeZone: "UTC",
        S3BackupMode: "Disabled",
      },
    },
    as: "stream",
  },
  { call: "sns CreateTopic", input: { Name: "clicks" }, as: "topic" },
  {
    call: "sns Subscribe",
    input: { TopicArn: "{{topic.TopicArn}}", Protocol: "firehose", Endpoint: "{{stream.DeliveryStreamARN}}" },
  },

  {
    call: "codebuild CreateProject",
    input: {
      name: "storefront",
      serviceRole: "arn:aws:iam::{{account}}:role/service-role/build",
      source: { type: "S3", location: `${bucket}/source.zip` },
      artifacts: { type: "NO_ARTIFACTS" },
      environment: {
        type: "LINUX_CONTAINER",
        image: "aws/codebuild/standard:7.0",
        computeType: "BUILD_GENERAL1_MEDIUM",
        environmentVariables: [
          { name: "REGISTRY", value: secrets.build, type: "PLAINTEXT" },
          { name: "NODE_ENV", value: "production", type: "PLAINTEXT" },
        ],
      },
    },
    as: "build",
  },
  { call: "events PutRule", input: { Name: "nightly-build", ScheduleExpression: "rate(1 day)" } },
  {
    call: "events PutTargets",
    input: { Rule: "nightly-build", Targets: [{ Id: "build", Arn: "{{build.project.arn}}", RoleArn: "{{role}}" }] },
  },
  {
    call: "scheduler CreateSchedule",
    input: {
      Name: "hourly",
      ScheduleExpression: "rate(1 hour)",
      FlexibleTimeWindow: { Mode: "OFF" },
      Target: {
        Arn: "arn:aws:sqs:{{region}}:{{account}}:jobs",
        RoleArn: "{{role}}",
        Input: JSON.stringify({ mode: "full", partner: secrets.schedule }),
      },
    },
  },

  {
    call: "cognito-idp CreateUserPool",
    input: {
      PoolName: "customers",
      UserPoolTier: "ESSENTIALS",
      Policies: {
        PasswordPolicy: { ...passwords, RequireSymbols: true },
        SignInPolicy: { AllowedFirstAuthFactors: ["PASSWORD"] },
      },
    },
    as: "pool",
  },
  { call: "cognito-idp CreateGroup", input: { UserPoolId: "{{pool.UserPool.Id}}", GroupName: "staff" } },
  {
    call: "cognito-idp CreateUserPool",
    input: {
      PoolName: "admins",
      Policies: { PasswordPolicy: { ...passwords, RequireSymbols: false } },
      AdminCreateUserConfig: { InviteMessageTemplate: { SMSMessage: "Hello {username}, your password is {####}." } },
    },
  },
  { call: "apigateway CreateRestApi", input: { name: "partners" }, as: "api" },
  {
    call: "apigateway CreateAuthorizer",
    input: {
      restApiId: "{{api.id}}",
      name: "signed-in",
      type: "COGNITO_USER_POOLS",
      identitySource: "method.request.header.Authorization",
      providerARNs: ["{{pool.UserPool.Arn}}"],
    },
  },

  {
    call: "wafv2 CreateIPSet",
    input: { Scope: "REGIONAL", Name: "offices", IPAddressVersion: "IPV4", Addresses: ["192.0.2.0/24"] },
    as: "offices",
  },
  {
    call: "wafv2 CreateWebACL",
    input: {
      Scope: "REGIONAL",
      Name: "front",
      DefaultAction: { Block: {} },
      VisibilityConfig: visible("front"),
      Rules: [
        match("from-cdn", 1, { SingleHeader: { Name: "x-origin-verify" } }, secrets.header),
        match("health", 2, { UriPath: {} }, "/api/health"),
        { ...match("offices", 3, {}, ""), Statement: { IPSetReferenceStatement: { ARN: "{{offices.Summary.ARN}}" } } },
      ],
    },
  },

  { call: "backup CreateBackupVault", input: { BackupVaultName: "nightly", BackupVaultTags: { team: "data" } } },
  {
    call: "backup CreateBackupPlan",
    input: {
      BackupPlan: {
        BackupPlanName: "daily",
        Rules: [{ RuleName: "daily", TargetBackupVaultName: "nightly", ScheduleExpression: "cron(0 5 * * ? *)" }],
      },
    },
  },
];

/** Objects that the provider reads, beside generators' objects that they use or that use them. */
export async function seed(account: Account) {
  const errors = (await plant(account, [{ seeds }])).flatMap(({ error }) => error ?? []);
  if (errors.length > 0) throw new Error(errors.join("\n"));
}
