import { DataAwsIamRole } from "@cdktf/provider-aws/lib/data-aws-iam-role";
import { DbOptionGroup } from "@cdktf/provider-aws/lib/db-option-group";
import { DbSubnetGroup } from "@cdktf/provider-aws/lib/db-subnet-group";
import { ElasticacheParameterGroup } from "@cdktf/provider-aws/lib/elasticache-parameter-group";
import { ElasticacheSubnetGroup } from "@cdktf/provider-aws/lib/elasticache-subnet-group";
import { RdsClusterInstance } from "@cdktf/provider-aws/lib/rds-cluster-instance";
import type { Construct } from "constructs";
import { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { DbInstance } from "../../aws/db-instance";
import { DbParameterGroup } from "../../aws/db-parameter-group";
import { DynamodbTable } from "../../aws/dynamodb-table";
import { ElasticacheCluster } from "../../aws/elasticache-cluster";
import { ElasticacheReplicationGroup } from "../../aws/elasticache-replication-group";
import { RdsCluster } from "../../aws/rds-cluster";
import { RdsClusterParameterGroup } from "../../aws/rds-cluster-parameter-group";
import { onceAdopted } from "../../lib/adoption";
import { AwsStack } from "../../lib/aws-stack";
import type { Keys } from "./keys";
import type { Messaging } from "./messaging";
import type { NetworkResources } from "./network";
import type { SecurityGroups } from "./security-groups";

export function addDatabases(
  scope: Construct,
  keys: Keys,
  messaging: Messaging,
  network: NetworkResources,
  securityGroups: SecurityGroups,
) {
  const { region } = AwsStack.of(scope);

  const databaseMonitoringRole = new DataAwsIamRole(scope, "database_monitoring_role", { name: "database-monitoring" });

  const shopSessionsSlowLog = new CloudwatchLogGroup(scope, "shop_sessions_slow_log", {
    name: "/shop/sessions/slow-log",
    lifecycle: { preventDestroy: true },
  });

  const binLocations = new DynamodbTable(scope, "bin_locations", {
    name: "bin-locations",
    hashKey: "sku",
    readCapacity: 5,
    writeCapacity: 5,
    attribute: [{ name: "sku", type: "S" }],
    lifecycle: {
      preventDestroy: true,
      ignoreChanges: [
        // Auto scaling moves it. To set it from here, stop ignoring it.
        "read_capacity",
        // An update deletes indexes and replicas that others add. To manage them here, stop ignoring these.
        "attribute",
        "global_secondary_index",
        "replica",
      ],
    },
  });

  new DynamodbTable(scope, "carts", {
    name: "carts",
    billingMode: "PAY_PER_REQUEST",
    hashKey: "customerId",
    rangeKey: "sku",
    onDemandThroughput: { maxReadRequestUnits: 5000, maxWriteRequestUnits: 1000 },
    deletionProtectionEnabled: true,
    streamEnabled: true,
    streamViewType: "NEW_AND_OLD_IMAGES",
    attribute: [
      { name: "addedAt", type: "S" },
      { name: "customerId", type: "S" },
      { name: "sku", type: "S" },
    ],
    globalSecondaryIndex: [
      {
        name: "by-sku",
        hashKey: "sku",
        projectionType: "INCLUDE",
        nonKeyAttributes: ["quantity"],
      },
    ],
    localSecondaryIndex: [{ name: "by-time", rangeKey: "addedAt", projectionType: "KEYS_ONLY" }],
    ttl: { attributeName: "expiresAt", enabled: true },
    pointInTimeRecovery: { enabled: true, recoveryPeriodInDays: 14 },
    serverSideEncryption: { enabled: true, kmsKeyArn: keys.customerDataKey.arn },
    tags: { Team: "data" },
    lifecycle: {
      preventDestroy: true,
      // An update deletes indexes and replicas that others add. To manage them here, stop ignoring these.
      ignoreChanges: ["attribute", "global_secondary_index", "replica"],
    },
  });

  const stockLevels = new DynamodbTable(scope, "stock_levels", {
    name: "stock-levels",
    hashKey: "sku",
    readCapacity: 20,
    writeCapacity: 5,
    tableClass: "STANDARD_INFREQUENT_ACCESS",
    attribute: [
      { name: "sku", type: "S" },
      { name: "warehouse", type: "S" },
    ],
    globalSecondaryIndex: [
      {
        name: "by-warehouse",
        hashKey: "warehouse",
        rangeKey: "sku",
        projectionType: "ALL",
        readCapacity: 4,
        writeCapacity: 2,
      },
    ],
    lifecycle: {
      preventDestroy: true,
      ignoreChanges: [
        // Auto scaling moves it. To set it from here, stop ignoring it.
        "read_capacity",
        // An update deletes indexes and replicas that others add. To manage them here, stop ignoring these.
        "attribute",
        "global_secondary_index",
        "replica",
      ],
    },
  });

  const blogAudit = new DbOptionGroup(scope, "blog_audit", {
    name: "blog-audit",
    optionGroupDescription: "Audits logins",
    engineName: "mysql",
    majorEngineVersion: "8.0",
    option: [
      { optionName: "MARIADB_AUDIT_PLUGIN", optionSettings: [{ name: "SERVER_AUDIT_EVENTS", value: "CONNECT" }] },
      { optionName: "MEMCACHED", port: 11212, vpcSecurityGroupMemberships: [securityGroups.dataStores.id] },
    ],
    lifecycle: {
      // An import reads no option's port or version, and RDS upgrades the versions. To set it from here, stop ignoring it.
      ignoreChanges: ["option"],
    },
  });

  const databasesSubnetGroup = new DbSubnetGroup(scope, "databases_subnet_group", {
    name: "databases",
    description: "Private subnets",
    subnetIds: [network.dataA.id, network.dataB.id],
    tags: { Team: "data" },
  });

  const blogDb = new DbInstance(scope, "blog_db", {
    identifier: "blog-db",
    engine: "mysql",
    engineVersion: "8.0.39",
    instanceClass: "db.t4g.small",
    username: "blog",
    parameterGroupName: "default.mysql8.0",
    optionGroupName: blogAudit.name,
    allocatedStorage: 400,
    storageType: "gp3",
    iops: 15000,
    storageThroughput: 600,
    availabilityZone: `${region}a`,
    dbSubnetGroupName: databasesSubnetGroup.name,
    vpcSecurityGroupIds: [securityGroups.dataStores.id],
    port: 3306,
    caCertIdentifier: "rds-ca-rsa2048-g1",
    backupRetentionPeriod: 1,
    backupWindow: "13:14-13:44",
    maintenanceWindow: "wed:06:38-wed:07:08",
    autoMinorVersionUpgrade: false,
    skipFinalSnapshot: true,
    lifecycle: { preventDestroy: true },
  });
  onceAdopted(blogDb, {
    skipFinalSnapshot: false,
    finalSnapshotIdentifier: "blog-db-final",
    deleteAutomatedBackups: false,
  });

  const ordersPostgres16 = new DbParameterGroup(scope, "orders_postgres16", {
    name: "orders-postgres16",
    family: "postgres16",
    description: "Logs slow queries",
    parameter: [
      { name: "log_min_duration_statement", value: "500" },
      { name: "shared_preload_libraries", value: "pg_stat_statements", applyMethod: "pending-reboot" },
    ],
    tags: { Team: "data" },
  });

  const ordersDb = new DbInstance(scope, "orders_db", {
    identifier: "orders-db",
    engine: "postgres",
    engineVersion: "16.4",
    instanceClass: "db.m7g.large",
    dbName: "orders",
    username: "shop",
    manageMasterUserPassword: true,
    masterUserSecretKmsKeyId: keys.customerDataKey.arn,
    parameterGroupName: ordersPostgres16.name,
    allocatedStorage: 100,
    maxAllocatedStorage: 300,
    storageType: "gp3",
    storageEncrypted: true,
    kmsKeyId: keys.customerDataKey.arn,
    multiAz: true,
    dbSubnetGroupName: databasesSubnetGroup.name,
    vpcSecurityGroupIds: [securityGroups.dataStores.id],
    port: 5432,
    caCertIdentifier: "rds-ca-rsa2048-g1",
    backupRetentionPeriod: 14,
    backupWindow: "13:14-13:44",
    copyTagsToSnapshot: true,
    maintenanceWindow: "wed:06:38-wed:07:08",
    monitoringInterval: 60,
    monitoringRoleArn: databaseMonitoringRole.arn,
    performanceInsightsEnabled: true,
    performanceInsightsRetentionPeriod: 31,
    enabledCloudwatchLogsExports: ["postgresql"],
    deletionProtection: true,
    skipFinalSnapshot: true,
    tags: { Team: "data" },
    lifecycle: {
      preventDestroy: true,
      ignoreChanges: [
        // AWS's automatic upgrades move it. To set it from here, stop ignoring it.
        "engine_version",
        // An import does not read it.
        "manage_master_user_password",
        "master_user_secret_kms_key_id",
      ],
    },
  });
  onceAdopted(ordersDb, {
    skipFinalSnapshot: false,
    finalSnapshotIdentifier: "orders-db-final",
    deleteAutomatedBackups: false,
  });

  new DbInstance(scope, "orders_reporting", {
    identifier: "orders-reporting",
    replicateSourceDb: ordersDb.identifier,
    instanceClass: "db.t4g.medium",
    parameterGroupName: ordersPostgres16.name,
    allocatedStorage: 100,
    storageType: "gp3",
    storageEncrypted: true,
    multiAz: true,
    vpcSecurityGroupIds: [securityGroups.dataStores.id],
    port: 5432,
    caCertIdentifier: "rds-ca-rsa2048-g1",
    backupRetentionPeriod: 14,
    backupWindow: "13:14-13:44",
    copyTagsToSnapshot: true,
    maintenanceWindow: "wed:06:38-wed:07:08",
    enabledCloudwatchLogsExports: ["postgresql"],
    deletionProtection: true,
    skipFinalSnapshot: true,
    tags: { Team: "data" },
    lifecycle: { preventDestroy: true },
  });

  const catalogAurora16 = new RdsClusterParameterGroup(scope, "catalog_aurora16", {
    name: "catalog-aurora16",
    family: "aurora-postgresql16",
    description: "Requires TLS",
    parameter: [{ name: "rds.force_ssl", value: "1" }],
  });

  const catalog = new RdsCluster(scope, "catalog", {
    clusterIdentifier: "catalog",
    engine: "aurora-postgresql",
    engineVersion: "16.4",
    enableLocalWriteForwarding: true,
    databaseName: "catalog",
    masterUsername: "shop",
    manageMasterUserPassword: true,
    dbClusterParameterGroupName: catalogAurora16.name,
    storageEncrypted: true,
    kmsKeyId: keys.customerDataKey.arn,
    dbSubnetGroupName: databasesSubnetGroup.name,
    vpcSecurityGroupIds: [securityGroups.dataStores.id],
    port: 5432,
    serverlessv2ScalingConfiguration: { minCapacity: 0.5, maxCapacity: 16 },
    backupRetentionPeriod: 7,
    preferredBackupWindow: "01:37-02:07",
    preferredMaintenanceWindow: "wed:02:40-wed:03:10",
    deletionProtection: true,
    skipFinalSnapshot: true,
    tags: { Team: "data" },
    lifecycle: {
      preventDestroy: true,
      ignoreChanges: [
        // AWS's automatic upgrades move it. To set it from here, stop ignoring it.
        "engine_version",
        // An import does not read it.
        "enable_local_write_forwarding",
        "manage_master_user_password",
      ],
    },
  });
  onceAdopted(catalog, {
    skipFinalSnapshot: false,
    finalSnapshotIdentifier: "catalog-final",
    deleteAutomatedBackups: false,
  });

  new RdsClusterInstance(scope, "catalog_1", {
    identifier: "catalog-1",
    clusterIdentifier: catalog.id,
    engine: "aurora-postgresql",
    instanceClass: "db.serverless",
    availabilityZone: `${region}a`,
    dbParameterGroupName: "default.aurora-postgresql16",
    caCertIdentifier: "rds-ca-rsa2048-g1",
    preferredMaintenanceWindow: "wed:06:38-wed:07:08",
    tags: { Team: "data" },
  });

  new RdsClusterInstance(scope, "catalog_2", {
    identifier: "catalog-2",
    clusterIdentifier: catalog.id,
    engine: "aurora-postgresql",
    instanceClass: "db.serverless",
    availabilityZone: `${region}a`,
    promotionTier: 1,
    dbParameterGroupName: "default.aurora-postgresql16",
    caCertIdentifier: "rds-ca-rsa2048-g1",
    preferredMaintenanceWindow: "wed:06:38-wed:07:08",
    performanceInsightsEnabled: true,
  });

  const caches = new ElasticacheSubnetGroup(scope, "caches", {
    name: "caches",
    description: "Private subnets",
    subnetIds: [network.dataA.id, network.dataB.id],
    tags: { Team: "data" },
  });

  new ElasticacheCluster(scope, "page_fragments", {
    clusterId: "page-fragments",
    engine: "memcached",
    engineVersion: "1.6.22",
    nodeType: "cache.t4g.small",
    numCacheNodes: 2,
    parameterGroupName: "default.memcached1.6",
    port: 11211,
    subnetGroupName: caches.name,
    securityGroupIds: [securityGroups.dataStores.id],
    azMode: "cross-az",
    maintenanceWindow: "sun:05:00-sun:06:00",
    notificationTopicArn: messaging.cacheEvents.arn,
    tags: { Team: "data" },
    lifecycle: {
      preventDestroy: true,
      // AWS's automatic upgrades move it. To set it from here, stop ignoring it.
      ignoreChanges: ["engine_version"],
    },
  });

  const sessionsRedis7 = new ElasticacheParameterGroup(scope, "sessions_redis7", {
    name: "sessions-redis7",
    family: "redis7",
    description: "Evicts the oldest sessions",
    parameter: [{ name: "maxmemory-policy", value: "allkeys-lru" }],
    tags: { Team: "data" },
  });

  const prices = new ElasticacheReplicationGroup(scope, "prices", {
    replicationGroupId: "prices",
    description: "Computed prices",
    engine: "valkey",
    engineVersion: "8.0",
    nodeType: "cache.r7g.large",
    parameterGroupName: "default.valkey8.cluster.on",
    clusterMode: "enabled",
    numNodeGroups: 2,
    replicasPerNodeGroup: 1,
    automaticFailoverEnabled: true,
    port: 6380,
    subnetGroupName: caches.name,
    securityGroupIds: [securityGroups.dataStores.id],
    atRestEncryptionEnabled: "false",
    maintenanceWindow: "sun:05:00-sun:06:00",
    lifecycle: {
      preventDestroy: true,
      // AWS's automatic upgrades move it. To set it from here, stop ignoring it.
      ignoreChanges: ["engine_version"],
    },
  });
  onceAdopted(prices, { finalSnapshotIdentifier: "prices-final" });

  const sessions = new ElasticacheReplicationGroup(scope, "sessions", {
    replicationGroupId: "sessions",
    description: "Shoppers' sessions",
    engine: "redis",
    engineVersion: "7.1",
    nodeType: "cache.m7g.large",
    parameterGroupName: sessionsRedis7.name,
    numCacheClusters: 2,
    automaticFailoverEnabled: true,
    multiAzEnabled: true,
    port: 6379,
    subnetGroupName: caches.name,
    securityGroupIds: [securityGroups.dataStores.id],
    atRestEncryptionEnabled: "true",
    kmsKeyId: keys.customerDataKey.arn,
    transitEncryptionEnabled: true,
    maintenanceWindow: "sun:05:00-sun:06:00",
    snapshotRetentionLimit: 3,
    snapshotWindow: "03:00-04:00",
    notificationTopicArn: messaging.cacheEvents.arn,
    logDeliveryConfiguration: [
      {
        logType: "slow-log",
        logFormat: "json",
        destinationType: "cloudwatch-logs",
        destination: shopSessionsSlowLog.name,
      },
    ],
    tags: { Team: "data" },
    lifecycle: {
      preventDestroy: true,
      ignoreChanges: [
        // AWS's automatic upgrades move it. To set it from here, stop ignoring it.
        "engine_version",
        // An import does not read it.
        "notification_topic_arn",
      ],
    },
  });
  onceAdopted(sessions, { finalSnapshotIdentifier: "sessions-final" });

  return { binLocations, stockLevels };
}

export type Databases = ReturnType<typeof addDatabases>;
