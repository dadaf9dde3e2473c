import { APIGateway } from "@aws-sdk/client-api-gateway";
import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { CognitoIdentityProvider } from "@aws-sdk/client-cognito-identity-provider";
import { ConfigService } from "@aws-sdk/client-config-service";
import { EC2 } from "@aws-sdk/client-ec2";
import { ECR } from "@aws-sdk/client-ecr";
import { ElastiCache } from "@aws-sdk/client-elasticache";
import { EventBridge } from "@aws-sdk/client-eventbridge";
import { Glue } from "@aws-sdk/client-glue";
import { IAM } from "@aws-sdk/client-iam";
import { IoT } from "@aws-sdk/client-iot";
import { Kinesis } from "@aws-sdk/client-kinesis";
import { Redshift } from "@aws-sdk/client-redshift";
import { Route53 } from "@aws-sdk/client-route-53";
import { SecretsManager } from "@aws-sdk/client-secrets-manager";
import { SES } from "@aws-sdk/client-ses";
import { SFN } from "@aws-sdk/client-sfn";
import { SSM } from "@aws-sdk/client-ssm";
import { WAFV2 } from "@aws-sdk/client-wafv2";
import type { Account } from "../rig";

export const secretValue = "correct-horse-battery";

const policy = (Statement: object) => JSON.stringify({ Version: "2012-10-17", Statement: [Statement] });

/** Objects of types that no generator describes, as their import ids by type. */
export async function seedOtherTypes(account: Account): Promise<Record<string, string>> {
  const ids: Record<string, string | undefined> = {};

  const plan = { name: "partners", throttle: { burstLimit: 20, rateLimit: 10 } };
  ids.aws_api_gateway_usage_plan = (await account.client(APIGateway).createUsagePlan(plan)).id;

  const logs = account.client(CloudWatchLogs);
  const delivery = { Effect: "Allow", Principal: { Service: "es.amazonaws.com" }, Action: "logs:*", Resource: "*" };
  await logs.putResourcePolicy({ policyName: "search-logs", policyDocument: policy(delivery) });
  ids.aws_cloudwatch_log_resource_policy = "search-logs";
  await logs.createLogGroup({ logGroupName: "search" });
  await logs.createLogStream({ logGroupName: "search", logStreamName: "slow" });
  ids.aws_cloudwatch_log_stream = "search:slow";

  const Principal = { AWS: "arn:aws:iam::111122223333:root" };
  const policyText = policy({ Sid: "copy", Effect: "Allow", Principal, Action: "ecr:ReplicateImage", Resource: "*" });
  await account.client(ECR).putRegistryPolicy({ policyText });
  ids.aws_ecr_registry_policy = account.id;

  const cognito = account.client(CognitoIdentityProvider);
  const UserPoolId = (await cognito.createUserPool({ PoolName: "customers" })).UserPool!.Id;
  await cognito.createGroup({ UserPoolId, GroupName: "staff", Precedence: 3 });
  const Scopes = [{ ScopeName: "read", ScopeDescription: "Read orders" }];
  await cognito.createResourceServer({ UserPoolId, Identifier: "orders", Name: "Orders", Scopes });
  await cognito.createUserPoolDomain({ UserPoolId, Domain: `shop-${account.id}` });
  ids.aws_cognito_user_pool = UserPoolId;
  ids.aws_cognito_user_pool_domain = `shop-${account.id}`;
  ids.aws_cognito_user_group = `${UserPoolId}/staff`;
  ids.aws_cognito_resource_server = `${UserPoolId}|orders`;

  const aggregator = { AuthorizedAccountId: "111122223333", AuthorizedAwsRegion: "eu-west-1" };
  await account.client(ConfigService).putAggregationAuthorization(aggregator);
  ids.aws_config_aggregate_authorization = "111122223333:eu-west-1";

  const ec2 = account.client(EC2);
  const { VolumeId } = await ec2.createVolume({ AvailabilityZone: "us-east-1a", Size: 8 });
  ids.aws_ebs_snapshot = (await ec2.createSnapshot({ VolumeId, Description: "Before the upgrade" })).SnapshotId;
  const VpcId = (await ec2.createVpc({ CidrBlock: "10.90.0.0/16" })).Vpc!.VpcId;
  ids.aws_ec2_carrier_gateway = (await ec2.createCarrierGateway({ VpcId })).CarrierGateway!.CarrierGatewayId;

  const user = { UserId: "reader", UserName: "reader", Engine: "redis", AccessString: "on ~* +@read" };
  await account.client(ElastiCache).createUser({ ...user, NoPasswordRequired: true });
  ids.aws_elasticache_user = "reader";

  const EventSourceArn = `arn:aws:events:us-east-1:${account.id}:event-bus/default`;
  await account.client(EventBridge).createArchive({ ArchiveName: "orders", EventSourceArn, RetentionDays: 30 });
  ids.aws_cloudwatch_event_archive = "orders";

  const glue = account.client(Glue);
  await glue.createDatabase({ DatabaseInput: { Name: "sales", Description: "Costs ${a lot}" } });
  const StorageDescriptor = { Location: "s3://sales/", Columns: [{ Name: "total", Type: "int" }] };
  await glue.createTable({ DatabaseName: "sales", TableInput: { Name: "receipts", StorageDescriptor } });
  await glue.createWorkflow({ Name: "nightly", MaxConcurrentRuns: 2, DefaultRunProperties: { "--mode": "full" } });
  ids.aws_glue_catalog_database = `${account.id}:sales`;
  ids.aws_glue_catalog_table = `${account.id}:sales:receipts`;
  ids.aws_glue_workflow = "nightly";
  const EncryptionConfiguration = {
    S3Encryption: [{ S3EncryptionMode: "SSE-S3" as const }],
    CloudWatchEncryption: { CloudWatchEncryptionMode: "DISABLED" as const },
    JobBookmarksEncryption: { JobBookmarksEncryptionMode: "DISABLED" as const },
  };
  await glue.createSecurityConfiguration({ Name: "at-rest", EncryptionConfiguration });
  ids.aws_glue_security_configuration = "at-rest";
  ids.aws_glue_registry = (await glue.createRegistry({ RegistryName: "events", Description: "Events" })).RegistryArn;

  const iam = account.client(IAM);
  await iam.createAccountAlias({ AccountAlias: `shop-${account.id}` });
  await iam.updateAccountPasswordPolicy({ MinimumPasswordLength: 14, RequireSymbols: true });
  ids.aws_iam_account_alias = `shop-${account.id}`;
  const { Role } = await iam.createServiceLinkedRole({
    AWSServiceName: "autoscaling.amazonaws.com",
    CustomSuffix: "web",
  });
  ids.aws_iam_service_linked_role = Role!.Arn;
  ids.aws_iam_account_password_policy = "iam-account-password-policy";

  const iot = account.client(IoT);
  const policyDocument = policy({ Effect: "Allow", Action: "iot:Connect", Resource: "*" });
  await iot.createPolicy({ policyName: "scanners", policyDocument });
  await iot.createThing({ thingName: "scanner-1", attributePayload: { attributes: { aisle: "7" } } });
  await iot.createThingGroup({ thingGroupName: "aisles", thingGroupProperties: { thingGroupDescription: "Aisles" } });
  ids.aws_iot_policy = "scanners";
  ids.aws_iot_thing_group = "aisles";
  ids.aws_iot_thing = "scanner-1";

  const kinesis = account.client(Kinesis);
  await kinesis.createStream({ StreamName: "clicks", ShardCount: 1 });
  const StreamARN = `arn:aws:kinesis:us-east-1:${account.id}:stream/clicks`;
  const { Consumer } = await kinesis.registerStreamConsumer({ StreamARN, ConsumerName: "ranking" });
  ids.aws_kinesis_stream_consumer = Consumer!.ConsumerARN;

  await account.client(Redshift).createSnapshotCopyGrant({ SnapshotCopyGrantName: "copies" });
  ids.aws_redshift_snapshot_copy_grant = "copies";

  const { DelegationSet } = await account.client(Route53).createReusableDelegationSet({ CallerReference: "shops" });
  ids.aws_route53_delegation_set = DelegationSet!.Id!.split("/").at(-1);

  const secrets = account.client(SecretsManager);
  const { ARN, VersionId } = await secrets.createSecret({ Name: "shop/database", SecretString: secretValue });
  const reading = { Effect: "Allow", Principal: { AWS: "111122223333" }, Action: "secretsmanager:*", Resource: "*" };
  await secrets.putResourcePolicy({ SecretId: ARN, ResourcePolicy: policy(reading) });
  ids.aws_secretsmanager_secret_version = `${ARN}|${VersionId}`;
  ids.aws_secretsmanager_secret_policy = ARN;

  const Template = {
    TemplateName: "receipt",
    SubjectPart: "Thanks",
    TextPart: "Hello {{name}}",
    HtmlPart: "<p>Hi</p>",
  };
  await account.client(SES).createTemplate({ Template });
  ids.aws_ses_template = "receipt";

  const activity = { name: "approve", tags: [{ key: "Team", value: "finance" }] };
  ids.aws_sfn_activity = (await account.client(SFN).createActivity(activity)).activityArn;

  const ssm = account.client(SSM);
  const window = { Name: "patching", Schedule: "cron(0 4 ? * SUN *)", Duration: 3, Cutoff: 1 };
  const Tags = [{ Key: "Team", Value: "platform" }];
  ids.aws_ssm_maintenance_window = (
    await ssm.createMaintenanceWindow({ ...window, AllowUnassociatedTargets: false, Tags })
  ).WindowId;
  const mainSteps = [{ action: "aws:runShellScript", name: "uptime", inputs: { runCommand: ["uptime"] } }];
  const Content = JSON.stringify({ schemaVersion: "2.2", description: "Uptime", mainSteps });
  await ssm.createDocument({ Name: "uptime", DocumentType: "Command", Content, Tags });
  ids.aws_ssm_document = "uptime";

  const waf = account.client(WAFV2);
  const offices = { Name: "offices", Scope: "REGIONAL", IPAddressVersion: "IPV4" } as const;
  const { Summary: set } = await waf.createIPSet({ ...offices, Addresses: ["192.0.2.0/24"] });
  const VisibilityConfig = { CloudWatchMetricsEnabled: false, MetricName: "shop", SampledRequestsEnabled: false };
  const Statement = { IPSetReferenceStatement: { ARN: set!.ARN } };
  const { Summary: acl } = await waf.createWebACL({
    Name: "shop",
    Scope: "REGIONAL",
    DefaultAction: { Block: {} },
    VisibilityConfig,
    Rules: [{ Name: "offices", Priority: 0, Action: { Allow: {} }, Statement, VisibilityConfig }],
  });
  ids.aws_wafv2_ip_set = `${set!.Id}/offices/REGIONAL`;
  ids.aws_wafv2_web_acl = `${acl!.Id}/shop/REGIONAL`;

  return Object.fromEntries(Object.entries(ids).map(([type, id]) => [type, id!]));
}
