import type { DBInstance } from "@aws-sdk/client-rds";
import type { DbInstanceConfig } from "@cdktf/provider-aws/lib/db-instance";
import { checked, defineGenerator, MOVED_BY_UPGRADES, tagMap, waive, type Draft } from "../kit";
import {
  ifDeleting,
  databaseLinks,
  databaseNotes,
  isStockGroup,
  ifRetiredAuthority,
  managedPasswordIgnores,
  monitoring,
  nameIsKnown,
  readKeys,
  seedData,
  terraformSwitch,
  unlessStock,
  unreadablePassword,
} from "./database";
import { allDbInstances } from "./listings";

export const dbInstance = defineGenerator({
  type: "aws_db_instance",
  service: "rds",
  permissions: ["kms:ListAliases", "rds:DescribeDBInstances"],
  // A member of an RDS cluster is listed under its cluster. The clusters of other engines are not read, so theirs are here.
  list: async (aws) => (await allDbInstances(aws)).filter((db) => !db.DBClusterIdentifier),
  importId: (db) => db.DBInstanceIdentifier,
  traits: (db) => ({ db_instance_arn: db.DBInstanceArn, db_instance_identifier: db.DBInstanceIdentifier }),
  owner: (db) => ifDeleting(db.DBInstanceStatus),
  read: async (db, aws) => ({ db, keys: await readKeys(aws, db) }),
  identify: ({ db }) => ({
    name: db.DBInstanceIdentifier,
    vpcId: db.DBSubnetGroup?.VpcId,
    exposes: {
      identifier: db.DBInstanceIdentifier,
      arn: db.DBInstanceArn,
      address: db.Endpoint?.Address,
      endpoint: db.Endpoint?.Address && db.Endpoint.Port ? `${db.Endpoint.Address}:${db.Endpoint.Port}` : undefined,
      resource_id: db.DbiResourceId,
    },
  }),
  config: ({ db, keys }): Draft<DbInstanceConfig, "aws_db_instance"> => {
    const source = db.ReadReplicaSourceDBInstanceIdentifier;
    // A replica takes these from its source, and the provider rejects most of them.
    const own = source ? undefined : db;
    // A source in the same region is named, not given by ARN, and also lends its key and subnet group.
    const sourceIsLocal = source !== undefined && !source.startsWith("arn:");
    const domain = db.DomainMemberships?.[0];
    const optionGroup = db.OptionGroupMemberships?.[0]?.OptionGroupName;
    return {
      identifier: db.DBInstanceIdentifier,
      identifierPrefix: nameIsKnown,
      replicateSourceDb: source,
      replicaMode: db.ReplicaMode,
      engine: own?.Engine,
      engineVersion: own?.EngineVersion,
      engineLifecycleSupport: checked(unlessStock(db.EngineLifecycleSupport, "open-source-rds-extended-support")),
      licenseModel: /^(general-public|postgresql)-license$/.test(db.LicenseModel ?? "") ? undefined : db.LicenseModel,
      instanceClass: db.DBInstanceClass,
      dbName: own?.DBName,
      username: own?.MasterUsername,
      password: unreadablePassword,
      passwordWo: unreadablePassword,
      passwordWoVersion: unreadablePassword,
      manageMasterUserPassword: db.MasterUserSecret && true,
      masterUserSecretKmsKeyId: keys.secret,
      iamDatabaseAuthenticationEnabled: db.IAMDatabaseAuthenticationEnabled || undefined,
      characterSetName: own?.CharacterSetName,
      ncharCharacterSetName: own?.NcharCharacterSetName,
      timezone: own?.Timezone,
      parameterGroupName: db.DBParameterGroups?.[0]?.DBParameterGroupName,
      optionGroupName: isStockGroup(optionGroup) ? undefined : optionGroup,
      allocatedStorage: db.AllocatedStorage,
      maxAllocatedStorage: db.MaxAllocatedStorage || undefined,
      storageType: db.StorageType,
      iops: hasFixedPerformance(db) ? undefined : db.Iops || undefined,
      storageThroughput: hasFixedPerformance(db) ? undefined : db.StorageThroughput || undefined,
      dedicatedLogVolume: db.DedicatedLogVolume || undefined,
      storageEncrypted: db.StorageEncrypted || undefined,
      // A replica in another region must name its key, even the one that AWS manages.
      kmsKeyId: sourceIsLocal ? undefined : source ? db.KmsKeyId : keys.storage,
      multiAz: db.MultiAZ || undefined,
      // A failover moves a Multi-AZ instance, and a different zone would replace it.
      availabilityZone: db.MultiAZ ? undefined : db.AvailabilityZone,
      dbSubnetGroupName: sourceIsLocal ? undefined : db.DBSubnetGroup?.DBSubnetGroupName,
      vpcSecurityGroupIds: db.VpcSecurityGroups?.map((group) => group.VpcSecurityGroupId),
      port: db.Endpoint?.Port ?? (db.DbInstancePort || undefined),
      networkType: checked(unlessStock(db.NetworkType, "IPV4")),
      publiclyAccessible: db.PubliclyAccessible || undefined,
      customerOwnedIpEnabled: db.CustomerOwnedIpEnabled || undefined,
      caCertIdentifier: db.CACertificateIdentifier,
      customIamInstanceProfile: db.CustomIamInstanceProfile,
      domain: domain?.Domain,
      domainIamRoleName: domain?.IAMRoleName,
      // A managed directory has a name too, but the provider takes it only for a self-managed one.
      domainFqdn: domain?.AuthSecretArn && domain.FQDN,
      domainOu: domain?.OU,
      domainAuthSecretArn: domain?.AuthSecretArn,
      domainDnsIps: domain?.DnsIps,
      backupRetentionPeriod: db.BackupRetentionPeriod,
      backupWindow: db.PreferredBackupWindow,
      backupTarget: checked(unlessStock(db.BackupTarget, "region")),
      copyTagsToSnapshot: db.CopyTagsToSnapshot || undefined,
      maintenanceWindow: db.PreferredMaintenanceWindow,
      autoMinorVersionUpgrade: db.AutoMinorVersionUpgrade,
      ...monitoring(db, keys),
      databaseInsightsMode: unlessStock(db.DatabaseInsightsMode, "standard"),
      enabledCloudwatchLogsExports: db.EnabledCloudwatchLogsExports?.map(checked),
      deletionProtection: db.DeletionProtection || undefined,
      skipFinalSnapshot: true,
      finalSnapshotIdentifier: waive("import records that no final snapshot is taken"),
      allowMajorVersionUpgrade: terraformSwitch,
      applyImmediately: terraformSwitch,
      blueGreenUpdate: terraformSwitch,
      deleteAutomatedBackups: terraformSwitch,
      upgradeStorageConfig: terraformSwitch,
      restoreToPointInTime: seedData,
      s3Import: seedData,
      snapshotIdentifier: seedData,
      tags: tagMap(db.TagList),
    };
  },
  links: {
    ...databaseLinks,
    replicateSourceDb: "aws_db_instance",
    parameterGroupName: "aws_db_parameter_group",
    optionGroupName: "aws_db_option_group",
    customIamInstanceProfile: "aws_iam_instance_profile",
    domainAuthSecretArn: "aws_secretsmanager_secret",
  },
  ignore: ({ db, keys }) => ({
    engine_version:
      db.AutoMinorVersionUpgrade && !db.ReadReplicaSourceDBInstanceIdentifier ? MOVED_BY_UPGRADES : undefined,
    ca_cert_identifier: ifRetiredAuthority(db.CACertificateIdentifier),
    ...managedPasswordIgnores(db, keys),
  }),
  named: { attribute: "identifier", key: /db_?instance$/ },
  lookup: {
    kind: "database",
    by: { dbInstanceIdentifier: "{identifier}" },
    gives: ["db_instance_arn", "db_instance_identifier", "address", "endpoint"],
  },
  holdsData: true,
  notes: ({ db }) => [
    ...databaseNotes(db, db.ReadReplicaSourceDBInstanceIdentifier !== undefined),
    db.ReadReplicaSourceDBClusterIdentifier &&
      "It replicates a Multi-AZ cluster, which the provider cannot describe: a rebuild would not be a replica.",
  ],
  arn: { kind: "rds:db", id: "{rest}" },
  stateId: "{identifier}",
  // RDS and DocumentDB share one API, and terraformer files what it lists under either's types.
  stateTypes: [
    { type: "aws_rds_cluster_instance", when: { field: "engine", prefix: "aurora" } },
    { type: "aws_docdb_cluster_instance", when: { field: "engine", prefix: "docdb" } },
    { type: "aws_neptune_cluster_instance", when: { field: "engine", prefix: "neptune" } },
  ],
  terraformer: "rds",
  cloudFormation: { type: "AWS::RDS::DBInstance", key: "{id|lower}" },
  // AWS takes no final snapshot of a replica, a cluster's member or an RDS Custom instance.
  adopted: {
    settings: {
      skip_final_snapshot: false,
      final_snapshot_identifier: "{id|finalSnapshot}",
      delete_automated_backups: false,
    },
    unless: { any: [{ present: "replicate_source_db" }, { field: "engine", prefix: ["aurora", "custom-"] }] },
  },
});

/** Below a size that depends on the engine, gp3 has a baseline that AWS reports but refuses as input. */
function hasFixedPerformance({ StorageType, Engine = "", AllocatedStorage = 0 }: DBInstance): boolean {
  if (StorageType !== "gp3" || Engine.includes("sqlserver")) return false;
  return AllocatedStorage < (Engine.includes("oracle") ? 200 : 400);
}
