import { APIGateway } from "@aws-sdk/client-api-gateway";
import { ApiGatewayV2 } from "@aws-sdk/client-apigatewayv2";
import { AppSync } from "@aws-sdk/client-appsync";
import { Batch } from "@aws-sdk/client-batch";
import { Budgets } from "@aws-sdk/client-budgets";
import { CloudFormation } from "@aws-sdk/client-cloudformation";
import { CloudTrail } from "@aws-sdk/client-cloudtrail";
import { CodeBuild } from "@aws-sdk/client-codebuild";
import { CodeDeploy } from "@aws-sdk/client-codedeploy";
import { CodePipeline } from "@aws-sdk/client-codepipeline";
import { CognitoIdentity } from "@aws-sdk/client-cognito-identity";
import { CognitoIdentityProvider } from "@aws-sdk/client-cognito-identity-provider";
import { ConfigService } from "@aws-sdk/client-config-service";
import { DataPipeline } from "@aws-sdk/client-data-pipeline";
import { EC2 } from "@aws-sdk/client-ec2";
import { ElasticBeanstalk } from "@aws-sdk/client-elastic-beanstalk";
import { ElasticsearchService } from "@aws-sdk/client-elasticsearch-service";
import { EMR } from "@aws-sdk/client-emr";
import { Firehose } from "@aws-sdk/client-firehose";
import { Glue } from "@aws-sdk/client-glue";
import { IAM } from "@aws-sdk/client-iam";
import { Identitystore } from "@aws-sdk/client-identitystore";
import { IoT } from "@aws-sdk/client-iot";
import { Kafka } from "@aws-sdk/client-kafka";
import { KMS } from "@aws-sdk/client-kms";
import { Mq } from "@aws-sdk/client-mq";
import { Organizations } from "@aws-sdk/client-organizations";
import { RDS } from "@aws-sdk/client-rds";
import { Redshift } from "@aws-sdk/client-redshift";
import { S3 } from "@aws-sdk/client-s3";
import { SecurityHub } from "@aws-sdk/client-securityhub";
import { ServiceCatalog } from "@aws-sdk/client-service-catalog";
import { SES } from "@aws-sdk/client-ses";
import { SFN } from "@aws-sdk/client-sfn";
import { SSOAdmin } from "@aws-sdk/client-sso-admin";
import { SWF } from "@aws-sdk/client-swf";
import { WAFV2 } from "@aws-sdk/client-wafv2";
import type { Account } from "../rig";

type Base = Awaited<ReturnType<typeof seedBase>>;

/** Objects of the types that the provider reads. They need Terraform, so the demo leaves them out. */
export async function seed(account: Account) {
  const base = await seedBase(account);
  const areas = [
    seedApis,
    seedDelivery,
    seedGovernance,
    seedIdentity,
    seedAnalytics,
    seedDatabases,
    seedMail,
    seedFirewall,
    seedOthers,
  ];
  for (const area of areas) await area(account, base);
  return base;
}

async function seedBase(account: Account) {
  const ec2 = account.client(EC2);
  const vpcId = (await ec2.createVpc({ CidrBlock: "10.90.0.0/16" })).Vpc!.VpcId!;
  const subnetIds = [];
  for (const [n, zone] of ["a", "b"].entries()) {
    const { Subnet } = await ec2.createSubnet({
      VpcId: vpcId,
      CidrBlock: `10.90.${n}.0/24`,
      AvailabilityZone: `us-east-1${zone}`,
    });
    subnetIds.push(Subnet!.SubnetId!);
  }
  const { GroupId } = await ec2.createSecurityGroup({
    VpcId: vpcId,
    GroupName: "back-office",
    Description: "Back office",
  });
  const trust = { Effect: "Allow", Principal: { Service: "codepipeline.amazonaws.com" }, Action: "sts:AssumeRole" };
  const { Role } = await account.client(IAM).createRole({
    RoleName: "back-office",
    Path: "/service-role/",
    AssumeRolePolicyDocument: JSON.stringify({ Version: "2012-10-17", Statement: [trust] }),
  });
  const bucket = `back-office-${account.id}`;
  await account.client(S3).createBucket({ Bucket: bucket });
  return { subnetIds, groupId: GroupId!, roleArn: Role!.Arn!, bucket };
}

async function seedApis(account: Account, { subnetIds, groupId }: Base) {
  const rest = account.client(APIGateway);
  const { id: restApiId } = await rest.createRestApi({ name: "partners" });
  await rest.putGatewayResponse({ restApiId, responseType: "THROTTLED", statusCode: "503" });
  await rest.createApiKey({
    name: "courier",
    description: "The courier's key",
    enabled: true,
    value: "seeded-secret-value-of-a-key",
  });
  await rest.createUsagePlan({ name: "partners-basic", quota: { limit: 5000, period: "DAY" } });
  const balancer = `arn:aws:elasticloadbalancing:us-east-1:${account.id}:loadbalancer/net/stock/0123456789abcdef`;
  await rest.createVpcLink({ name: "stock", description: "Stock service", targetArns: [balancer] });

  const v2 = account.client(ApiGatewayV2);
  const { ApiId } = await v2.createApi({
    Name: "tracking",
    ProtocolType: "WEBSOCKET",
    RouteSelectionExpression: "$request.body.action",
  });
  await v2.createModel({ ApiId, Name: "Position", ContentType: "application/json", Schema: '{"type":"object"}' });
  await v2.createRoute({ ApiId, RouteKey: "locate" });
  await v2.createVpcLink({ Name: "warehouse", SubnetIds: subnetIds, SecurityGroupIds: [groupId] });
  await account
    .client(AppSync)
    .createGraphqlApi({ name: "catalogue", authenticationType: "AWS_IAM", xrayEnabled: true });
}

async function seedDelivery(account: Account, { roleArn, bucket }: Base) {
  await account.client(CodeBuild).createProject({
    name: "storefront-build",
    serviceRole: roleArn,
    source: { type: "S3", location: `${bucket}/source.zip` },
    artifacts: { type: "NO_ARTIFACTS" },
    environment: { type: "LINUX_CONTAINER", image: "aws/codebuild/standard:7.0", computeType: "BUILD_GENERAL1_MEDIUM" },
  });
  await account.client(CodeDeploy).createApplication({ applicationName: "checkout", computePlatform: "Lambda" });
  const action = { owner: "AWS", version: "1" } as const;
  await account.client(CodePipeline).createPipeline({
    pipeline: {
      name: "storefront-release",
      roleArn,
      artifactStore: { type: "S3", location: bucket },
      stages: [
        {
          name: "Source",
          actions: [
            {
              name: "Fetch",
              actionTypeId: { ...action, category: "Source", provider: "S3" },
              configuration: { S3Bucket: bucket, S3ObjectKey: "source.zip" },
              outputArtifacts: [{ name: "source" }],
            },
          ],
        },
        {
          name: "Approve",
          actions: [{ name: "Ask", actionTypeId: { ...action, category: "Approval", provider: "Manual" } }],
        },
      ],
    },
  });
  await account.client(ElasticBeanstalk).createApplication({ ApplicationName: "returns-portal" });

  const cloudFormation = account.client(CloudFormation);
  const Resources = { Alerts: { Type: "AWS::SQS::Queue" } };
  const TemplateBody = JSON.stringify({ Parameters: { Label: { Type: "String" } }, Resources });
  const Parameters = [{ ParameterKey: "Label", ParameterValue: "legacy" }];
  await cloudFormation.createStack({ StackName: "labelled-alerts", TemplateBody, Parameters });
  await cloudFormation.createStack({ StackName: "legacy-alerts", TemplateBody: JSON.stringify({ Resources }) });
  await cloudFormation.createStack({ StackName: "awseb-e-abcdefghij-stack", TemplateBody, Parameters });
  await cloudFormation.createStackSet({
    StackSetName: "baseline",
    Description: "Every account's alerts",
    TemplateBody: JSON.stringify({
      Resources: { Alerts: { Type: "AWS::SQS::Queue", Properties: { QueueName: "baseline" } } },
    }),
  });
  await cloudFormation.createStackInstances({
    StackSetName: "baseline",
    Accounts: [account.id],
    Regions: ["eu-west-1"],
  });
}

async function seedGovernance(account: Account, { roleArn, bucket }: Base) {
  const organizations = account.client(Organizations);
  await organizations.createOrganization({ FeatureSet: "ALL" });
  await organizations.enableAWSServiceAccess({ ServicePrincipal: "config.amazonaws.com" });
  const root = (await organizations.listRoots({})).Roots![0]!.Id;
  const { OrganizationalUnit: workloads } = await organizations.createOrganizationalUnit({
    ParentId: root,
    Name: "workloads",
  });
  await organizations.createOrganizationalUnit({ ParentId: workloads!.Id, Name: "production" });
  const Statement = [{ Effect: "Deny", Action: "organizations:LeaveOrganization", Resource: "*" }];
  const { Policy } = await organizations.createPolicy({
    Name: "stay",
    Description: "Nobody leaves",
    Type: "SERVICE_CONTROL_POLICY",
    Content: JSON.stringify({ Version: "2012-10-17", Statement }),
  });
  await organizations.attachPolicy({ PolicyId: Policy!.PolicySummary!.Id, TargetId: workloads!.Id });

  await account.client(Budgets).createBudget({
    AccountId: account.id,
    Budget: {
      BudgetName: "monthly",
      BudgetType: "COST",
      TimeUnit: "MONTHLY",
      BudgetLimit: { Amount: "1200.0", Unit: "USD" },
    },
  });
  await account
    .client(CloudTrail)
    .createTrail({ Name: "audit", S3BucketName: bucket, S3KeyPrefix: "trail", IsMultiRegionTrail: true });
  const config = account.client(ConfigService);
  await config.putConfigurationRecorder({ ConfigurationRecorder: { name: "everything", roleARN: roleArn } });
  await config.putDeliveryChannel({
    DeliveryChannel: { name: "history", s3BucketName: bucket, s3KeyPrefix: "config" },
  });
  await config.putConfigRule({
    ConfigRule: {
      ConfigRuleName: "versioned-buckets",
      Source: { Owner: "AWS", SourceIdentifier: "S3_BUCKET_VERSIONING_ENABLED" },
    },
  });
  await account.client(SecurityHub).enableSecurityHub({});
  await account
    .client(ServiceCatalog)
    .createPortfolio({ DisplayName: "approved", ProviderName: "Platform", Description: "Approved products" });
}

async function seedIdentity(account: Account, { roleArn }: Base) {
  await account
    .client(CognitoIdentity)
    .createIdentityPool({ IdentityPoolName: "guests", AllowUnauthenticatedIdentities: true });
  const cognito = account.client(CognitoIdentityProvider);
  const { UserPool } = await cognito.createUserPool({ PoolName: "shoppers", UsernameAttributes: ["email"] });
  await cognito.createUserPoolClient({
    UserPoolId: UserPool!.Id,
    ClientName: "web",
    CallbackURLs: ["https://shop.example/in"],
  });

  const { IdentityStoreId } = (await account.client(SSOAdmin).listInstances({})).Instances![0]!;
  const store = account.client(Identitystore);
  const { GroupId } = await store.createGroup({
    IdentityStoreId,
    DisplayName: "on-call",
    Description: "Takes the pager",
  });
  const { UserId } = await store.createUser({
    IdentityStoreId,
    UserName: "duty-manager",
    DisplayName: "Duty manager",
    Name: { GivenName: "Duty", FamilyName: "Manager" },
  });
  await store.createGroupMembership({ IdentityStoreId, GroupId, MemberId: { UserId: UserId! } });

  await account.client(IAM).createUser({ UserName: "label-printer" });
  await account.client(IAM).createAccessKey({ UserName: "label-printer" });
  const kms = account.client(KMS);
  const { KeyId } = (await kms.createKey({ Description: "Invoices" })).KeyMetadata!;
  await kms.createGrant({ KeyId, Name: "read-invoices", GranteePrincipal: roleArn, Operations: ["Decrypt"] });
  const rds = "rds.us-east-1.amazonaws.com";
  await kms.createGrant({ KeyId, GranteePrincipal: rds, RetiringPrincipal: rds, Operations: ["Decrypt"] });
}

async function seedAnalytics(account: Account, { roleArn, bucket, subnetIds, groupId }: Base) {
  const glue = account.client(Glue);
  await glue.createDatabase({ DatabaseInput: { Name: "sales", Description: "Sales history" } });
  const StorageDescriptor = { Location: `s3://${bucket}/orders/`, Columns: [{ Name: "total", Type: "double" }] };
  await glue.createTable({
    DatabaseName: "sales",
    TableInput: { Name: "orders", TableType: "EXTERNAL_TABLE", StorageDescriptor },
  });
  await glue.createTable({
    DatabaseName: "sales",
    TableInput: { Name: "clicks", Parameters: { UPDATED_BY_CRAWLER: "clicks" } },
  });
  await glue.createCrawler({
    Name: "clicks",
    Role: roleArn,
    DatabaseName: "sales",
    Targets: { S3Targets: [{ Path: `s3://${bucket}/clicks/` }] },
  });
  await glue.createJob({
    Name: "roll-up",
    Role: roleArn,
    MaxRetries: 2,
    ExecutionProperty: { MaxConcurrentRuns: 3 },
    Command: { Name: "glueetl", ScriptLocation: `s3://${bucket}/roll-up.py` },
  });
  await glue.createTrigger({
    Name: "nightly",
    Type: "SCHEDULED",
    Schedule: "cron(0 2 * * ? *)",
    Actions: [{ JobName: "roll-up" }],
  });

  await account.client(Firehose).createDeliveryStream({
    DeliveryStreamName: "clickstream",
    DeliveryStreamType: "DirectPut",
    ExtendedS3DestinationConfiguration: {
      RoleARN: roleArn,
      BucketARN: `arn:aws:s3:::${bucket}`,
      Prefix: "clicks/",
      CompressionFormat: "GZIP",
      CustomTimeZone: "Europe/London",
      S3BackupMode: "Disabled",
      BufferingHints: { SizeInMBs: 64, IntervalInSeconds: 120 },
    },
  });
  await account
    .client(DataPipeline)
    .createPipeline({ name: "export", uniqueId: "export", description: "Weekly export" });
  const encryption = { EncryptionConfiguration: { EnableInTransitEncryption: false, EnableAtRestEncryption: false } };
  await account
    .client(EMR)
    .createSecurityConfiguration({ Name: "plain", SecurityConfiguration: JSON.stringify(encryption) });
  await account.client(EMR).runJobFlow({
    Name: "recommendations",
    ReleaseLabel: "emr-7.2.0",
    ServiceRole: roleArn,
    JobFlowRole: "emr-node",
    Instances: {
      KeepJobFlowAliveWhenNoSteps: true,
      Ec2SubnetId: subnetIds[0],
      InstanceGroups: [{ InstanceRole: "MASTER", InstanceType: "m5.xlarge", InstanceCount: 1 }],
    },
  });
  await account.client(ElasticsearchService).createElasticsearchDomain({
    DomainName: "products",
    ElasticsearchVersion: "7.10",
    ElasticsearchClusterConfig: { InstanceType: "t3.small.elasticsearch", InstanceCount: 2 },
    EBSOptions: { EBSEnabled: true, VolumeSize: 20, VolumeType: "gp2" },
  });
  await account.client(Kafka).createCluster({
    ClusterName: "events",
    KafkaVersion: "3.6.0",
    NumberOfBrokerNodes: 2,
    BrokerNodeGroupInfo: { InstanceType: "kafka.m5.large", ClientSubnets: subnetIds, SecurityGroups: [groupId] },
  });

  const batch = account.client(Batch);
  const { computeEnvironmentArn } = await batch.createComputeEnvironment({
    computeEnvironmentName: "reports",
    type: "MANAGED",
    state: "ENABLED",
    serviceRole: roleArn,
    computeResources: { type: "FARGATE", maxvCpus: 16, subnets: subnetIds, securityGroupIds: [groupId] },
  });
  await batch.createJobQueue({
    jobQueueName: "reports-urgent",
    priority: 7,
    state: "ENABLED",
    computeEnvironmentOrder: [{ order: 1, computeEnvironment: computeEnvironmentArn }],
  });
  for (const attempts of [1, 3]) {
    await batch.registerJobDefinition({
      jobDefinitionName: "monthly-report",
      type: "container",
      retryStrategy: { attempts },
      containerProperties: { image: "busybox", vcpus: 1, memory: 512 },
    });
  }
}

async function seedDatabases(account: Account, { roleArn, subnetIds, groupId }: Base) {
  const rds = account.client(RDS);
  const login = { MasterUsername: "shop", MasterUserPassword: "seeded-secret-value-1A" };
  await rds.createDBInstance({
    DBInstanceIdentifier: "ledger",
    Engine: "postgres",
    DBInstanceClass: "db.t4g.small",
    AllocatedStorage: 20,
    ...login,
  });
  await rds.createDBSnapshot({ DBInstanceIdentifier: "ledger", DBSnapshotIdentifier: "ledger-year-end" });
  await rds.createDBCluster({ DBClusterIdentifier: "loyalty", Engine: "aurora-postgresql", ...login });
  await rds.createDBClusterSnapshot({ DBClusterIdentifier: "loyalty", DBClusterSnapshotIdentifier: "loyalty-launch" });
  await rds.createEventSubscription({
    SubscriptionName: "failovers",
    SnsTopicArn: `arn:aws:sns:us-east-1:${account.id}:pager`,
    SourceType: "db-instance",
    EventCategories: ["failover"],
    Enabled: true,
  });
  await rds.createGlobalCluster({
    GlobalClusterIdentifier: "worldwide",
    Engine: "aurora-postgresql",
    EngineVersion: "16.4",
  });
  const SecretArn = `arn:aws:secretsmanager:us-east-1:${account.id}:secret:ledger-AbCdEf`;
  await rds.createDBProxy({
    DBProxyName: "ledger-pool",
    EngineFamily: "POSTGRESQL",
    RoleArn: roleArn,
    VpcSubnetIds: subnetIds,
    VpcSecurityGroupIds: [groupId],
    IdleClientTimeout: 900,
    Auth: [{ AuthScheme: "SECRETS", IAMAuth: "DISABLED", SecretArn }],
  });
  await rds.createDBClusterParameterGroup({
    DBClusterParameterGroupName: "reviews-tuning",
    DBParameterGroupFamily: "docdb5.0",
    Description: "Reviews",
  });
  await rds.createDBCluster({
    DBClusterIdentifier: "reviews",
    Engine: "docdb",
    EngineVersion: "5.0.0",
    Port: 27017,
    BackupRetentionPeriod: 9,
    ...login,
  });
  await rds.createDBInstance({
    DBInstanceIdentifier: "reviews-1",
    DBClusterIdentifier: "reviews",
    Engine: "docdb",
    DBInstanceClass: "db.r6g.large",
  });

  const redshift = account.client(Redshift);
  await redshift.createClusterSubnetGroup({
    ClusterSubnetGroupName: "warehouse-subnets",
    Description: "Warehouse",
    SubnetIds: subnetIds,
  });
  await redshift.createClusterParameterGroup({
    ParameterGroupName: "warehouse-tuning",
    ParameterGroupFamily: "redshift-1.0",
    Description: "Tuning",
  });
  await redshift.createCluster({
    ClusterIdentifier: "warehouse",
    NodeType: "ra3.xlplus",
    ClusterType: "single-node",
    PreferredMaintenanceWindow: "sun:03:00-sun:03:30",
    ClusterSubnetGroupName: "warehouse-subnets",
    ClusterParameterGroupName: "warehouse-tuning",
    ...login,
  });
}

async function seedMail(account: Account) {
  const ses = account.client(SES);
  await ses.createConfigurationSet({ ConfigurationSet: { Name: "receipts" } });
  await ses.verifyDomainIdentity({ Domain: "shop.example" });
  await ses.verifyEmailIdentity({ EmailAddress: "orders@shop.example" });
  await ses.createReceiptRuleSet({ RuleSetName: "inbound" });
  await ses.createReceiptRule({
    RuleSetName: "inbound",
    Rule: { Name: "returns", Enabled: true, TlsPolicy: "Require", Recipients: ["returns@shop.example"] },
  });
  await ses.createTemplate({
    Template: {
      TemplateName: "shipped",
      SubjectPart: "Order {{id}} is on its way",
      TextPart: "Thank you.",
      HtmlPart: "<p>Thank you.</p>",
    },
  });
}

async function seedStage(account: Account) {
  const rest = account.client(APIGateway);
  const { id: restApiId, rootResourceId: resourceId } = await rest.createRestApi({ name: "status" });
  await rest.putMethod({ restApiId, resourceId, httpMethod: "GET", authorizationType: "NONE" });
  await rest.putIntegration({ restApiId, resourceId, httpMethod: "GET", type: "MOCK" });
  await rest.createDeployment({ restApiId, stageName: "live" });
  return `arn:aws:apigateway:us-east-1::/restapis/${restApiId}/stages/live`;
}

async function seedFirewall(account: Account) {
  const waf = account.client(WAFV2);
  const visible = (MetricName: string) => ({
    MetricName,
    CloudWatchMetricsEnabled: true,
    SampledRequestsEnabled: false,
  });
  for (const Scope of ["REGIONAL", "CLOUDFRONT"] as const) {
    const named = (name: string) => ({ Scope, Name: `${Scope.toLowerCase()}-${name}` });
    const { Summary: offices } = await waf.createIPSet({
      ...named("offices"),
      IPAddressVersion: "IPV4",
      Addresses: ["192.0.2.0/24"],
    });
    await waf.createRegexPatternSet({ ...named("bots"), RegularExpressionList: [{ RegexString: "^scraper/\\d+" }] });
    await waf.createRuleGroup({ ...named("basics"), Capacity: 25, VisibilityConfig: visible("basics") });
    const { Summary: acl } = await waf.createWebACL({
      ...named("front"),
      DefaultAction: { Block: {} },
      VisibilityConfig: visible("front"),
      Rules: [
        {
          Name: "offices",
          Priority: 1,
          Action: { Allow: {} },
          Statement: { IPSetReferenceStatement: { ARN: offices!.ARN } },
          VisibilityConfig: visible("offices"),
        },
      ],
    });
    const LogDestinationConfigs = [`arn:aws:logs:us-east-1:${account.id}:log-group:aws-waf-logs-front`];
    await waf.putLoggingConfiguration({ LoggingConfiguration: { ResourceArn: acl!.ARN, LogDestinationConfigs } });
    if (Scope === "REGIONAL") await waf.associateWebACL({ WebACLArn: acl!.ARN, ResourceArn: await seedStage(account) });
  }
}

async function seedOthers(account: Account, { roleArn, subnetIds, groupId }: Base) {
  const iot = account.client(IoT);
  await iot.createThingType({
    thingTypeName: "scanner",
    thingTypeProperties: { thingTypeDescription: "Barcode scanner" },
  });
  await iot.createThing({
    thingName: "dock-1",
    thingTypeName: "scanner",
    attributePayload: { attributes: { site: "north" } },
  });
  await iot.createRoleAlias({ roleAlias: "scanners", roleArn, credentialDurationSeconds: 1800 });
  await iot.createTopicRule({
    ruleName: "scans",
    topicRulePayload: {
      sql: "SELECT * FROM 'scans'",
      awsIotSqlVersion: "2016-03-23",
      ruleDisabled: false,
      actions: [{ republish: { roleArn, topic: "stock", qos: 1 } }],
    },
  });

  await account.client(SFN).createActivity({ name: "pack-parcel" });
  await account.client(SWF).registerDomain({ name: "fulfilment", workflowExecutionRetentionPeriodInDays: "30" });
  await account.client(Mq).createBroker({
    BrokerName: "picking",
    EngineType: "ACTIVEMQ",
    EngineVersion: "5.18",
    HostInstanceType: "mq.t3.micro",
    DeploymentMode: "SINGLE_INSTANCE",
    PubliclyAccessible: false,
    AutoMinorVersionUpgrade: true,
    SubnetIds: subnetIds.slice(0, 1),
    SecurityGroups: [groupId],
    Users: [{ Username: "picker", Password: "seeded-secret-value" }],
  });
}
