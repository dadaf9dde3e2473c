import { ApplicationAutoScaling } from "@aws-sdk/client-application-auto-scaling";
import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { EC2 } from "@aws-sdk/client-ec2";
import { EFS } from "@aws-sdk/client-efs";
import { ElastiCache } from "@aws-sdk/client-elasticache";
import { IAM } from "@aws-sdk/client-iam";
import { KMS } from "@aws-sdk/client-kms";
import { RDS } from "@aws-sdk/client-rds";
import { SNS } from "@aws-sdk/client-sns";
import type { Account } from "../rig";
import { policyOf, trusting } from "./identity";

const Tags = [{ Key: "Team", Value: "data" }];

interface Base {
  subnetIds: string[];
  groupId: string;
  keyArn: string;
}

/** The shop's data stores, in a VPC of their own: tables, databases, caches and a shared file system. */
export async function seed(account: Account) {
  const base = await seedBase(account);
  await seedTables(account, base);
  await seedDatabases(account, base);
  await seedCaches(account, base);
  return { ...base, ...(await seedFiles(account, base)) };
}

async function seedBase(account: Account): Promise<Base> {
  const ec2 = account.client(EC2);
  const named = <Type>(ResourceType: Type, Value: string) => [{ ResourceType, Tags: [{ Key: "Name", Value }] }];
  const { Vpc } = await ec2.createVpc({ CidrBlock: "10.60.0.0/16", TagSpecifications: named("vpc" as const, "data") });
  const subnetIds = [];
  for (const [n, zone] of ["a", "b"].entries()) {
    const { Subnet } = await ec2.createSubnet({
      VpcId: Vpc!.VpcId,
      CidrBlock: `10.60.${n}.0/24`,
      AvailabilityZone: `us-east-1${zone}`,
      TagSpecifications: named("subnet" as const, `data-${zone}`),
    });
    subnetIds.push(Subnet!.SubnetId!);
  }
  const group = { VpcId: Vpc!.VpcId, GroupName: "data-stores", Description: "Databases, caches and file systems" };
  const { GroupId } = await ec2.createSecurityGroup(group);
  const { KeyMetadata } = await account.client(KMS).createKey({ Description: "Encrypts customer data" });
  await account.client(KMS).createAlias({ AliasName: "alias/customer-data", TargetKeyId: KeyMetadata!.KeyId });
  return { subnetIds, groupId: GroupId!, keyArn: KeyMetadata!.Arn! };
}

export const keySchema = (hash: string, range?: string) => [
  { AttributeName: hash, KeyType: "HASH" as const },
  ...(range ? [{ AttributeName: range, KeyType: "RANGE" as const }] : []),
];

export const attributes = (...names: string[]) =>
  names.map((AttributeName) => ({ AttributeName, AttributeType: "S" as const }));

async function seedTables(account: Account, { keyArn }: Base) {
  const dynamodb = account.client(DynamoDB);
  await dynamodb.createTable({
    TableName: "carts",
    BillingMode: "PAY_PER_REQUEST",
    KeySchema: keySchema("customerId", "sku"),
    AttributeDefinitions: attributes("customerId", "sku", "addedAt"),
    GlobalSecondaryIndexes: [
      {
        IndexName: "by-sku",
        KeySchema: keySchema("sku"),
        Projection: { ProjectionType: "INCLUDE", NonKeyAttributes: ["quantity"] },
      },
    ],
    LocalSecondaryIndexes: [
      {
        IndexName: "by-time",
        KeySchema: keySchema("customerId", "addedAt"),
        Projection: { ProjectionType: "KEYS_ONLY" },
      },
    ],
    OnDemandThroughput: { MaxReadRequestUnits: 5000, MaxWriteRequestUnits: 1000 },
    StreamSpecification: { StreamEnabled: true, StreamViewType: "NEW_AND_OLD_IMAGES" },
    SSESpecification: { Enabled: true, SSEType: "KMS", KMSMasterKeyId: keyArn },
    DeletionProtectionEnabled: true,
    Tags,
  });
  await dynamodb.updateTimeToLive({
    TableName: "carts",
    TimeToLiveSpecification: { AttributeName: "expiresAt", Enabled: true },
  });
  await dynamodb.updateContinuousBackups({
    TableName: "carts",
    PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true, RecoveryPeriodInDays: 14 },
  });

  await dynamodb.createTable({
    TableName: "stock-levels",
    KeySchema: keySchema("sku"),
    AttributeDefinitions: attributes("sku", "warehouse"),
    ProvisionedThroughput: { ReadCapacityUnits: 20, WriteCapacityUnits: 5 },
    GlobalSecondaryIndexes: [
      {
        IndexName: "by-warehouse",
        KeySchema: keySchema("warehouse", "sku"),
        Projection: { ProjectionType: "ALL" },
        ProvisionedThroughput: { ReadCapacityUnits: 4, WriteCapacityUnits: 2 },
      },
    ],
    TableClass: "STANDARD_INFREQUENT_ACCESS",
  });
  await account.client(ApplicationAutoScaling).registerScalableTarget({
    ServiceNamespace: "dynamodb",
    ResourceId: "table/stock-levels",
    ScalableDimension: "dynamodb:table:ReadCapacityUnits",
    MinCapacity: 5,
    MaxCapacity: 200,
  });
}

async function seedDatabases(account: Account, { subnetIds, groupId, keyArn }: Base) {
  const rds = account.client(RDS);
  const { Role } = await account.client(IAM).createRole({
    RoleName: "database-monitoring",
    AssumeRolePolicyDocument: trusting("monitoring.rds.amazonaws.com"),
  });
  const network = { DBSubnetGroupName: "databases", VpcSecurityGroupIds: [groupId] };
  await rds.createDBSubnetGroup({
    DBSubnetGroupName: "databases",
    DBSubnetGroupDescription: "Private subnets",
    SubnetIds: subnetIds,
    Tags,
  });

  await rds.createDBParameterGroup({
    DBParameterGroupName: "orders-postgres16",
    DBParameterGroupFamily: "postgres16",
    Description: "Logs slow queries",
    Tags,
  });
  await rds.modifyDBParameterGroup({
    DBParameterGroupName: "orders-postgres16",
    Parameters: [
      { ParameterName: "log_min_duration_statement", ParameterValue: "500", ApplyMethod: "immediate" },
      {
        ParameterName: "shared_preload_libraries",
        ParameterValue: "pg_stat_statements",
        ApplyMethod: "pending-reboot",
      },
    ],
  });
  await rds.createDBInstance({
    DBInstanceIdentifier: "orders-db",
    Engine: "postgres",
    EngineVersion: "16.4",
    LicenseModel: "postgresql-license",
    DBInstanceClass: "db.m7g.large",
    DBName: "orders",
    MasterUsername: "shop",
    ManageMasterUserPassword: true,
    MasterUserSecretKmsKeyId: keyArn,
    AllocatedStorage: 100,
    MaxAllocatedStorage: 300,
    StorageType: "gp3",
    StorageEncrypted: true,
    KmsKeyId: keyArn,
    MultiAZ: true,
    DBParameterGroupName: "orders-postgres16",
    CACertificateIdentifier: "rds-ca-rsa2048-g1",
    BackupRetentionPeriod: 14,
    CopyTagsToSnapshot: true,
    DeletionProtection: true,
    MonitoringInterval: 60,
    MonitoringRoleArn: Role!.Arn,
    EnablePerformanceInsights: true,
    PerformanceInsightsRetentionPeriod: 31,
    EnableCloudwatchLogsExports: ["postgresql"],
    ...network,
    Tags,
  });
  await rds.createDBInstanceReadReplica({
    DBInstanceIdentifier: "orders-reporting",
    SourceDBInstanceIdentifier: "orders-db",
    DBInstanceClass: "db.t4g.medium",
  });

  await rds.createOptionGroup({
    OptionGroupName: "blog-audit",
    OptionGroupDescription: "Audits logins",
    EngineName: "mysql",
    MajorEngineVersion: "8.0",
  });
  await rds.modifyOptionGroup({
    OptionGroupName: "blog-audit",
    OptionsToInclude: [
      { OptionName: "MARIADB_AUDIT_PLUGIN", OptionSettings: [{ Name: "SERVER_AUDIT_EVENTS", Value: "CONNECT" }] },
      { OptionName: "MEMCACHED", Port: 11212, VpcSecurityGroupMemberships: [groupId] },
    ],
  });
  await rds.createDBInstance({
    DBInstanceIdentifier: "blog-db",
    Engine: "mysql",
    EngineVersion: "8.0.39",
    DBInstanceClass: "db.t4g.small",
    MasterUsername: "blog",
    MasterUserPassword: "emulator-only",
    AllocatedStorage: 400,
    StorageType: "gp3",
    Iops: 15000,
    StorageThroughput: 600,
    OptionGroupName: "blog-audit",
    CACertificateIdentifier: "rds-ca-rsa2048-g1",
    AutoMinorVersionUpgrade: false,
    ...network,
  });

  await rds.createDBClusterParameterGroup({
    DBClusterParameterGroupName: "catalog-aurora16",
    DBParameterGroupFamily: "aurora-postgresql16",
    Description: "Requires TLS",
  });
  await rds.modifyDBClusterParameterGroup({
    DBClusterParameterGroupName: "catalog-aurora16",
    Parameters: [{ ParameterName: "rds.force_ssl", ParameterValue: "1", ApplyMethod: "immediate" }],
  });
  const aurora = { DBClusterIdentifier: "catalog", Engine: "aurora-postgresql" };
  await rds.createDBCluster({
    ...aurora,
    EngineVersion: "16.4",
    DatabaseName: "catalog",
    MasterUsername: "shop",
    ManageMasterUserPassword: true,
    DBClusterParameterGroupName: "catalog-aurora16",
    StorageEncrypted: true,
    KmsKeyId: keyArn,
    ServerlessV2ScalingConfiguration: { MinCapacity: 0.5, MaxCapacity: 16 },
    EnableLocalWriteForwarding: true,
    BackupRetentionPeriod: 7,
    DeletionProtection: true,
    ...network,
    Tags,
  });
  const member = { ...aurora, DBInstanceClass: "db.serverless", CACertificateIdentifier: "rds-ca-rsa2048-g1" };
  await rds.createDBInstance({ ...member, DBInstanceIdentifier: "catalog-1", PromotionTier: 0, Tags });
  await rds.createDBInstance({ ...member, DBInstanceIdentifier: "catalog-2", EnablePerformanceInsights: true });
  await rds.createDBInstance({
    ...member,
    DBInstanceIdentifier: "application-autoscaling-4f1c2b7e",
    Tags: [{ Key: "application-autoscaling:resourceId", Value: "cluster:catalog" }],
  });
}

async function seedCaches(account: Account, { subnetIds, groupId, keyArn }: Base) {
  const elasticache = account.client(ElastiCache);
  const { TopicArn } = await account.client(SNS).createTopic({ Name: "cache-events" });
  await account.client(CloudWatchLogs).createLogGroup({ logGroupName: "/shop/sessions/slow-log" });
  const network = { CacheSubnetGroupName: "caches", SecurityGroupIds: [groupId] };
  await elasticache.createCacheSubnetGroup({
    CacheSubnetGroupName: "caches",
    CacheSubnetGroupDescription: "Private subnets",
    SubnetIds: subnetIds,
    Tags,
  });
  await elasticache.createCacheParameterGroup({
    CacheParameterGroupName: "sessions-redis7",
    CacheParameterGroupFamily: "redis7",
    Description: "Evicts the oldest sessions",
    Tags,
  });
  await elasticache.modifyCacheParameterGroup({
    CacheParameterGroupName: "sessions-redis7",
    ParameterNameValues: [{ ParameterName: "maxmemory-policy", ParameterValue: "allkeys-lru" }],
  });
  await elasticache.createReplicationGroup({
    ReplicationGroupId: "sessions",
    ReplicationGroupDescription: "Shoppers' sessions",
    Engine: "redis",
    EngineVersion: "7.1",
    CacheNodeType: "cache.m7g.large",
    CacheParameterGroupName: "sessions-redis7",
    NumCacheClusters: 2,
    AutomaticFailoverEnabled: true,
    MultiAZEnabled: true,
    AtRestEncryptionEnabled: true,
    KmsKeyId: keyArn,
    TransitEncryptionEnabled: true,
    AuthToken: "emulator-only-token",
    SnapshotRetentionLimit: 3,
    SnapshotWindow: "03:00-04:00",
    NotificationTopicArn: TopicArn,
    LogDeliveryConfigurations: [
      {
        LogType: "slow-log",
        LogFormat: "json",
        DestinationType: "cloudwatch-logs",
        DestinationDetails: { CloudWatchLogsDetails: { LogGroup: "/shop/sessions/slow-log" } },
      },
    ],
    ...network,
    Tags,
  });
  await elasticache.createReplicationGroup({
    ReplicationGroupId: "prices",
    ReplicationGroupDescription: "Computed prices",
    Engine: "valkey",
    EngineVersion: "8.0",
    CacheNodeType: "cache.r7g.large",
    CacheParameterGroupName: "default.valkey8.cluster.on",
    ClusterMode: "enabled",
    NumNodeGroups: 2,
    ReplicasPerNodeGroup: 1,
    AutomaticFailoverEnabled: true,
    Port: 6380,
    ...network,
  });
  await elasticache.createCacheCluster({
    CacheClusterId: "page-fragments",
    Engine: "memcached",
    EngineVersion: "1.6.22",
    CacheNodeType: "cache.t4g.small",
    CacheParameterGroupName: "default.memcached1.6",
    NumCacheNodes: 2,
    AZMode: "cross-az",
    NotificationTopicArn: TopicArn,
    ...network,
    Tags,
  });
}

async function seedFiles(account: Account, { subnetIds, groupId, keyArn }: Base) {
  const efs = account.client(EFS);
  const { FileSystemId, FileSystemArn } = await efs.createFileSystem({
    CreationToken: "product-media",
    Encrypted: true,
    KmsKeyId: keyArn,
    ThroughputMode: "elastic",
    Backup: true,
    Tags: [{ Key: "Name", Value: "product-media" }],
  });
  await efs.putLifecycleConfiguration({
    FileSystemId,
    LifecyclePolicies: [{ TransitionToIA: "AFTER_30_DAYS" }, { TransitionToPrimaryStorageClass: "AFTER_1_ACCESS" }],
  });
  await efs.putFileSystemPolicy({
    FileSystemId,
    Policy: policyOf({
      Effect: "Deny",
      Principal: { AWS: "*" },
      Action: "*",
      Resource: FileSystemArn,
      Condition: { Bool: { "aws:SecureTransport": "false" } },
    }),
  });
  const mountTargetIds = [];
  for (const [n, SubnetId] of subnetIds.entries()) {
    const target = await efs.createMountTarget({
      FileSystemId,
      SubnetId,
      IpAddress: `10.60.${n}.20`,
      SecurityGroups: [groupId],
    });
    mountTargetIds.push(target.MountTargetId!);
  }
  const thumbnails = await efs.createAccessPoint({
    FileSystemId,
    PosixUser: { Uid: 1000, Gid: 1000, SecondaryGids: [2000] },
    RootDirectory: { Path: "/thumbnails", CreationInfo: { OwnerUid: 0, OwnerGid: 1000, Permissions: "0775" } },
    Tags: [{ Key: "Name", Value: "thumbnails" }],
  });
  const volume = await efs.createAccessPoint({
    FileSystemId,
    RootDirectory: { Path: "/pvc-7d1e" },
    Tags: [{ Key: "efs.csi.aws.com/cluster", Value: "true" }],
  });
  return {
    fileSystemId: FileSystemId!,
    mountTargetIds,
    accessPointId: thumbnails.AccessPointId!,
    csiAccessPointId: volume.AccessPointId!,
  };
}
