import { ApplicationAutoScaling } from "@aws-sdk/client-application-auto-scaling";
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { EFS } from "@aws-sdk/client-efs";
import { ElastiCache } from "@aws-sdk/client-elasticache";
import { KMS } from "@aws-sdk/client-kms";
import { RDS } from "@aws-sdk/client-rds";
import {
  type Account,
  child,
  edit,
  expectCleanImport,
  importProject,
  list,
  type Plan,
  type Project,
  startAccount,
} from "../rig";
import { attributes, keySchema, seed } from "../seeds/data";

let account: Account;
let ids: Awaited<ReturnType<typeof seed>>;
let project: Project;
let plan: Plan;
let oneZoneId: string;

const entry = (type: string, id: string) => project.manifest().ledger.find((e) => e.type === type && e.id === id);
const reference = (type: string, id: string, attribute: string) => `\${${project.address(type, id)}.${attribute}}`;
const ignored = (type: string, id: string) => child(project.config(type, id), "lifecycle").ignore_changes;

const onDemand = (TableName: string) => ({
  TableName,
  BillingMode: "PAY_PER_REQUEST" as const,
  KeySchema: keySchema("id"),
  AttributeDefinitions: attributes("id"),
});

async function addTables() {
  const dynamodb = account.client(DynamoDB);
  const StreamSpecification = { StreamEnabled: true, StreamViewType: "NEW_AND_OLD_IMAGES" } as const;
  for (const [name, home, replica] of [
    ["wishlists", "us-east-1", "eu-west-1"],
    ["vat-rates", "eu-west-1", "us-east-1"],
  ] as const) {
    await account.client(DynamoDB, home).createTable({ ...onDemand(name), StreamSpecification });
    await account
      .client(DynamoDB, home)
      .updateTable({ TableName: name, ReplicaUpdates: [{ Create: { RegionName: replica } }] });
  }
  await account.client(DynamoDB, "eu-west-1").updateContinuousBackups({
    TableName: "wishlists",
    PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
  });

  const { KeyMetadata } = await account.client(KMS).createKey({});
  const awsAlias = { AliasName: "alias/aws/dynamodb", TargetKeyId: KeyMetadata!.KeyId };
  account.intercept((call, next) =>
    call.action === "ListAliases" ? edit((body) => list(body, "Aliases").unshift(awsAlias))(call, next) : undefined,
  );
  const index = { IndexName: "by-page", KeySchema: keySchema("page"), Projection: { ProjectionType: "ALL" as const } };
  const indexed = { AttributeDefinitions: attributes("id", "page") };
  const WarmThroughput = { ReadUnitsPerSecond: 30000, WriteUnitsPerSecond: 4000 };
  await dynamodb.createTable({
    ...onDemand("clicks"),
    ...indexed,
    WarmThroughput,
    GlobalSecondaryIndexes: [
      { ...index, WarmThroughput, OnDemandThroughput: { MaxReadRequestUnits: 40000, MaxWriteRequestUnits: -1 } },
    ],
    SSESpecification: { Enabled: true, KMSMasterKeyId: KeyMetadata!.Arn },
  });

  await dynamodb.createTable({ ...onDemand("matches"), ...indexed, GlobalSecondaryIndexes: [index] });
  const addKey = edit((body) =>
    list(list(body, "Table", "GlobalSecondaryIndexes")[0]!, "KeySchema").push(...keySchema("id")),
  );
  account.intercept(
    (call, next) => call.action === "DescribeTable" && call.params.TableName === "matches" && addKey(call, next),
  );

  const ProvisionedThroughput = { ReadCapacityUnits: 5, WriteCapacityUnits: 5 };
  await dynamodb.createTable({
    ...onDemand("reviews"),
    ...indexed,
    BillingMode: "PROVISIONED",
    ProvisionedThroughput,
    GlobalSecondaryIndexes: [{ ...index, ProvisionedThroughput }],
  });
  await account.client(ApplicationAutoScaling).registerScalableTarget({
    ServiceNamespace: "dynamodb",
    ResourceId: "table/reviews/index/by-page",
    ScalableDimension: "dynamodb:index:WriteCapacityUnits",
    MinCapacity: 1,
    MaxCapacity: 9,
  });
}

async function addDatabases() {
  const rds = account.client(RDS);
  const login = { MasterUsername: "shop", MasterUserPassword: "emulator-only", DBSubnetGroupName: "databases" };
  await rds.createDBCluster({
    ...login,
    DBClusterIdentifier: "ledger",
    Engine: "postgres",
    EngineVersion: "16.4",
    DBClusterInstanceClass: "db.m6gd.large",
    AllocatedStorage: 100,
    StorageType: "io1",
    Iops: 3000,
  });
  await rds.createDBCluster({
    ...login,
    DBClusterIdentifier: "legacy",
    Engine: "aurora-mysql",
    EngineMode: "serverless",
    ScalingConfiguration: {
      MinCapacity: 2,
      MaxCapacity: 16,
      AutoPause: false,
      SecondsUntilAutoPause: 300,
      SecondsBeforeTimeout: 300,
      TimeoutAction: "RollbackCapacityChange",
    },
  });
  await rds.createGlobalCluster({ GlobalClusterIdentifier: "accounts-global", Engine: "aurora-mysql" });
  await rds.createDBCluster({
    ...login,
    DBClusterIdentifier: "accounts",
    Engine: "aurora-mysql",
    GlobalClusterIdentifier: "accounts-global",
  });
  await rds.createDBCluster({ ...login, DBClusterIdentifier: "graph", Engine: "neptune" });
  await rds.createDBInstance({
    ...login,
    DBInstanceIdentifier: "erp",
    Engine: "sqlserver-se",
    EngineVersion: "15.00.4385.2.v1",
    LicenseModel: "license-included",
    Timezone: "Pacific Standard Time",
    DBInstanceClass: "db.m6i.large",
    Domain: "d-1234567890",
    DomainIAMRoleName: "directory-access",
    BackupRetentionPeriod: 0,
  });
  // What moto cannot create, or AWS creates by itself.
  const extras: Record<string, [string, string, object[]]> = {
    DescribeDBClusters: ["DBClusters", "DBCluster", [{ DBClusterIdentifier: "documents", Engine: "docdb" }]],
    DescribeDBInstances: [
      "DBInstances",
      "DBInstance",
      [
        { DBInstanceIdentifier: "documents-1", Engine: "docdb", DBClusterIdentifier: "documents" },
        { DBInstanceIdentifier: "graph-1", Engine: "neptune", DBClusterIdentifier: "graph" },
        { DBInstanceIdentifier: "ledger-instance-1", Engine: "postgres", DBClusterIdentifier: "ledger" },
        { DBInstanceIdentifier: "retired", Engine: "mysql", DBInstanceStatus: "deleting" },
      ],
    ],
    DescribeDBParameterGroups: [
      "DBParameterGroups",
      "DBParameterGroup",
      [{ DBParameterGroupName: "default.mysql8.0" }],
    ],
    DescribeDBClusterParameterGroups: [
      "DBClusterParameterGroups",
      "DBClusterParameterGroup",
      [{ DBClusterParameterGroupName: "documents-tls", DBParameterGroupFamily: "docdb5.0" }],
    ],
    DescribeOptionGroups: ["OptionGroupsList", "OptionGroup", [{ OptionGroupName: "default:mysql-8-0" }]],
    DescribeDBSubnetGroups: ["DBSubnetGroups", "DBSubnetGroup", [{ DBSubnetGroupName: "default" }]],
  };
  account.intercept((call, next) => {
    const extra = call.params.MaxRecords ? extras[call.action] : undefined;
    return extra && edit((body) => list(body, extra[0], extra[1]).push(...extra[2]))(call, next);
  });
}

beforeAll(async () => {
  account = await startAccount();
  ids = await seed(account);
  await addTables();
  await addDatabases();
  await account.client(ElastiCache).createCacheCluster({
    CacheClusterId: "locks",
    Engine: "redis",
    EngineVersion: "5.0.6",
    CacheNodeType: "cache.t3.micro",
    NumCacheNodes: 1,
    CacheSubnetGroupName: "caches",
    AutoMinorVersionUpgrade: false,
    SnapshotRetentionLimit: 1,
    SnapshotWindow: "01:00-02:00",
  });
  await account.client(ElastiCache).createReplicationGroup({
    ReplicationGroupId: "sessions-copy",
    ReplicationGroupDescription: "Follows another region",
    GlobalReplicationGroupId: "ldgnf-sessions",
    CacheSubnetGroupName: "caches",
    NumCacheClusters: 1,
  });
  // moto cannot register a cache as a scalable target.
  const shards = {
    ResourceId: "replication-group/prices",
    ScalableDimension: "elasticache:replication-group:NodeGroups",
  };
  account.intercept(
    (call) => call.params.ServiceNamespace === "elasticache" && call.answer({ ScalableTargets: [shards] }),
  );
  const oneZone = await account.client(EFS).createFileSystem({
    CreationToken: "scratch",
    AvailabilityZoneName: "us-east-1a",
    ThroughputMode: "provisioned",
    ProvisionedThroughputInMibps: 10,
  });
  oneZoneId = oneZone.FileSystemId!;
  project = await importProject(account, [
    "--types",
    "full",
    "--resources",
    "dynamodb,rds,elasticache,efs,aws_subnet,aws_kms_key",
  ]);
  plan = await expectCleanImport(project);
});

afterAll(() => account.close());

describe("DynamoDB", () => {
  test("a table keeps its keys, indexes, stream, expiry, recovery and key", () => {
    expect(plan.planned("aws_dynamodb_table", "carts").server_side_encryption).toEqual([
      { enabled: true, kms_key_arn: ids.keyArn },
    ]);
    expect(project.config("aws_dynamodb_table", "carts")).toMatchObject({
      billing_mode: "PAY_PER_REQUEST",
      hash_key: "customerId",
      range_key: "sku",
      stream_view_type: "NEW_AND_OLD_IMAGES",
      deletion_protection_enabled: true,
      global_secondary_index: [{ name: "by-sku", hash_key: "sku", non_key_attributes: ["quantity"] }],
      local_secondary_index: [{ name: "by-time", range_key: "addedAt", projection_type: "KEYS_ONLY" }],
      on_demand_throughput: { max_read_request_units: 5000, max_write_request_units: 1000 },
      ttl: { attribute_name: "expiresAt", enabled: true },
      point_in_time_recovery: { enabled: true, recovery_period_in_days: 14 },
      server_side_encryption: { kms_key_arn: expect.stringMatching(/^\$\{aws_kms_key\./) },
      tags: { Team: "data" },
      lifecycle: { prevent_destroy: true },
    });
  });

  test("what a table never had is not written", () => {
    const keys = Object.keys(project.config("aws_dynamodb_table", "wishlists"));
    for (const key of ["ttl", "read_capacity", "warm_throughput", "server_side_encryption"])
      expect(keys).not.toContain(key);
    expect(project.config("aws_dynamodb_table", "clicks").server_side_encryption).toEqual({ enabled: true });
  });

  test("a table's own capacity is ignored only where something else moves it", () => {
    expect(project.config("aws_dynamodb_table", "stock-levels")).toMatchObject({
      read_capacity: 20,
      write_capacity: 5,
      table_class: "STANDARD_INFREQUENT_ACCESS",
      global_secondary_index: [{ read_capacity: 4, write_capacity: 2 }],
    });
    const members = ["attribute", "global_secondary_index", "replica"];
    expect(ignored("aws_dynamodb_table", "stock-levels")).toEqual(["read_capacity", ...members]);
    expect(ignored("aws_dynamodb_table", "reviews")).toEqual(members);
    expect(ignored("aws_dynamodb_table", "clicks")).toEqual(["warm_throughput", ...members]);
  });

  test("an index key of several attributes is reported, never cut short", () => {
    expect(entry("aws_dynamodb_table", "matches")?.status).toBe("unsupported");
  });

  test("a global table is declared by its oldest region alone", () => {
    expect(project.config("aws_dynamodb_table", "wishlists").replica).toEqual([
      { region_name: "eu-west-1", point_in_time_recovery: true },
    ]);
    expect(entry("aws_dynamodb_table", "vat-rates")).toMatchObject({
      status: "skipped",
      owner: "the table in eu-west-1",
    });
  });
});

describe("RDS", () => {
  test("an instance keeps its settings, and has no password", () => {
    const config = project.config("aws_db_instance", "orders-db");
    expect(config).toMatchObject({
      engine: "postgres",
      engine_version: "16.4",
      instance_class: "db.m7g.large",
      allocated_storage: 100,
      max_allocated_storage: 300,
      multi_az: true,
      manage_master_user_password: true,
      monitoring_interval: 60,
      performance_insights_retention_period: 31,
      backup_retention_period: 14,
      enabled_cloudwatch_logs_exports: ["postgresql"],
      vpc_security_group_ids: [ids.groupId],
      db_subnet_group_name: reference("aws_db_subnet_group", "databases", "name"),
      parameter_group_name: reference("aws_db_parameter_group", "orders-postgres16", "name"),
      lifecycle: { prevent_destroy: true },
    });
    for (const key of ["password", "iops", "storage_throughput", "availability_zone"])
      expect(config).not.toHaveProperty(key);
    expect(project.config("aws_db_instance", "blog-db")).toMatchObject({
      iops: 15000,
      storage_throughput: 600,
      auto_minor_version_upgrade: false,
      option_group_name: reference("aws_db_option_group", "blog-audit", "name"),
    });
    expect(project.config("aws_db_instance", "erp")).toMatchObject({
      license_model: "license-included",
      timezone: "Pacific Standard Time",
      domain: "d-1234567890",
      backup_retention_period: 0,
    });
  });

  test("a replica refers to its source", () => {
    const config = project.config("aws_db_instance", "orders-reporting");
    expect(config.replicate_source_db).toBe(reference("aws_db_instance", "orders-db", "identifier"));
    expect(config).not.toHaveProperty("username");
  });

  test("clusters keep their settings", () => {
    expect(project.config("aws_rds_cluster", "catalog")).toMatchObject({
      engine: "aurora-postgresql",
      database_name: "catalog",
      manage_master_user_password: true,
      enable_local_write_forwarding: true,
      serverlessv2_scaling_configuration: { min_capacity: 0.5, max_capacity: 16 },
      db_cluster_parameter_group_name: reference("aws_rds_cluster_parameter_group", "catalog-aurora16", "name"),
      lifecycle: { prevent_destroy: true },
    });
    expect(project.config("aws_rds_cluster", "ledger")).toMatchObject({
      db_cluster_instance_class: "db.m6gd.large",
      allocated_storage: 100,
      iops: 3000,
    });
    expect(project.config("aws_rds_cluster", "accounts").global_cluster_identifier).toBe("accounts-global");
    expect(ignored("aws_rds_cluster", "accounts")).not.toContain("global_cluster_identifier");
    expect(project.config("aws_rds_cluster", "legacy")).toMatchObject({
      engine_mode: "serverless",
      scaling_configuration: { min_capacity: 2, auto_pause: false },
    });
  });

  test("an Aurora member is a cluster instance, unless something else made it", () => {
    expect(project.config("aws_rds_cluster_instance", "catalog-2")).toMatchObject({
      cluster_identifier: reference("aws_rds_cluster", "catalog", "id"),
      instance_class: "db.serverless",
      promotion_tier: 1,
      performance_insights_enabled: true,
    });
    expect(() => project.address("aws_db_instance", "catalog-2")).toThrow();
    expect(entry("aws_rds_cluster_instance", "application-autoscaling-4f1c2b7e")?.owner).toBe(
      "Application Auto Scaling",
    );
    expect(entry("aws_rds_cluster_instance", "ledger-instance-1")?.owner).toBe("RDS cluster ledger");
  });

  test("groups hold what the user set", () => {
    expect(plan.planned("aws_db_subnet_group", "databases").subnet_ids).toEqual(ids.subnetIds.toSorted());
    expect(project.config("aws_db_subnet_group", "databases").subnet_ids).toContain(
      reference("aws_subnet", ids.subnetIds[0]!, "id"),
    );
    expect(plan.planned("aws_db_parameter_group", "orders-postgres16").parameter).toEqual([
      { name: "log_min_duration_statement", value: "500", apply_method: "immediate" },
      { name: "shared_preload_libraries", value: "pg_stat_statements", apply_method: "pending-reboot" },
    ]);
    expect(project.config("aws_rds_cluster_parameter_group", "catalog-aurora16").parameter).toMatchObject([
      { name: "rds.force_ssl", value: "1" },
    ]);
    expect(project.config("aws_db_option_group", "blog-audit").option).toEqual(
      expect.arrayContaining([
        { option_name: "MARIADB_AUDIT_PLUGIN", option_settings: [{ name: "SERVER_AUDIT_EVENTS", value: "CONNECT" }] },
        { option_name: "MEMCACHED", port: 11212, vpc_security_group_memberships: [ids.groupId] },
      ]),
    );
  });

  test("stock groups, Neptune, DocumentDB and a deleted instance stay out", () => {
    expect(entry("aws_db_parameter_group", "default.mysql8.0")?.owner).toBe("AWS");
    expect(entry("aws_db_option_group", "default:mysql-8-0")?.owner).toBe("AWS");
    expect(entry("aws_db_subnet_group", "default")?.owner).toBe("AWS");
    expect(entry("aws_db_instance", "retired")?.owner).toBe("nobody");
    // These have types of their own, which this import did not select.
    const { resources, ledger } = project.manifest();
    const ids = [...resources.map(({ importId }) => importId), ...ledger.map(({ id }) => id)];
    expect(ids.filter((id) => /^(graph|documents)/.test(id))).toEqual([]);
  });
});

describe("ElastiCache", () => {
  test("a replication group keeps the settings that only its members report", () => {
    expect(project.config("aws_elasticache_replication_group", "sessions")).toMatchObject({
      engine_version: "7.1",
      num_cache_clusters: 2,
      multi_az_enabled: true,
      at_rest_encryption_enabled: "true",
      transit_encryption_enabled: true,
      snapshot_retention_limit: 3,
      security_group_ids: [ids.groupId],
      notification_topic_arn: expect.stringContaining(":cache-events"),
      log_delivery_configuration: [{ destination: "/shop/sessions/slow-log", log_type: "slow-log" }],
      parameter_group_name: reference("aws_elasticache_parameter_group", "sessions-redis7", "name"),
      subnet_group_name: reference("aws_elasticache_subnet_group", "caches", "name"),
    });
    expect(entry("aws_elasticache_cluster", "sessions-001")?.owner).toBe("replication group sessions");
  });

  test("a sharded group ignores the count that a scaler moves", () => {
    expect(project.config("aws_elasticache_replication_group", "prices")).toMatchObject({
      engine: "valkey",
      engine_version: "8.0",
      num_node_groups: 2,
      replicas_per_node_group: 1,
      port: 6380,
      lifecycle: { ignore_changes: ["engine_version", "num_node_groups"] },
    });
  });

  test("a secondary leaves its engine to the global datastore", () => {
    const config = project.config("aws_elasticache_replication_group", "sessions-copy");
    expect(config.global_replication_group_id).toBe("ldgnf-sessions");
    expect(config).not.toHaveProperty("engine");
  });

  test("clusters and groups hold their live values", () => {
    expect(project.config("aws_elasticache_cluster", "page-fragments")).toMatchObject({
      engine_version: "1.6.22",
      num_cache_nodes: 2,
      az_mode: "cross-az",
    });
    expect(project.config("aws_elasticache_cluster", "locks")).toMatchObject({
      engine_version: "5.0.6",
      auto_minor_version_upgrade: "false",
      snapshot_window: "01:00-02:00",
    });
    expect(plan.planned("aws_elasticache_subnet_group", "caches").subnet_ids).toEqual(ids.subnetIds.toSorted());
    expect(project.config("aws_elasticache_parameter_group", "sessions-redis7")).toMatchObject({
      parameter: [{ name: "maxmemory-policy", value: "allkeys-lru" }],
      tags: { Team: "data" },
    });
    expect(entry("aws_elasticache_parameter_group", "default.redis7")?.owner).toBe("AWS");
  });
});

describe("EFS", () => {
  test("a file system keeps its settings and policies", () => {
    expect(project.config("aws_efs_file_system", ids.fileSystemId)).toMatchObject({
      encrypted: true,
      throughput_mode: "elastic",
      lifecycle_policy: [
        { transition_to_ia: "AFTER_30_DAYS" },
        { transition_to_primary_storage_class: "AFTER_1_ACCESS" },
      ],
      lifecycle: { prevent_destroy: true },
    });
    expect(project.config("aws_efs_file_system", oneZoneId)).toMatchObject({
      availability_zone_name: "us-east-1a",
      provisioned_throughput_in_mibps: 10,
    });
    expect(project.config("aws_efs_backup_policy", ids.fileSystemId).backup_policy).toEqual({ status: "ENABLED" });
    expect(project.config("aws_efs_file_system_policy", ids.fileSystemId).policy).toContain(
      reference("aws_efs_file_system", ids.fileSystemId, "arn"),
    );
    expect(() => project.address("aws_efs_file_system_policy", oneZoneId)).toThrow();
  });

  test("mount targets and access points refer to it, and the CSI driver's stay out", () => {
    const fileSystem = reference("aws_efs_file_system", ids.fileSystemId, "id");
    expect(project.config("aws_efs_mount_target", ids.mountTargetIds[1]!)).toMatchObject({
      file_system_id: fileSystem,
      ip_address: "10.60.1.20",
      security_groups: [ids.groupId],
    });
    expect(project.config("aws_efs_access_point", ids.accessPointId)).toMatchObject({
      file_system_id: fileSystem,
      posix_user: { uid: 1000, gid: 1000, secondary_gids: [2000] },
      root_directory: { path: "/thumbnails", creation_info: { owner_uid: 0, permissions: "0775" } },
    });
    expect(entry("aws_efs_access_point", ids.csiAccessPointId)?.owner).toBe("the EFS CSI driver");
  });
});
