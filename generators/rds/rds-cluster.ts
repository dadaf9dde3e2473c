import type { DBCluster } from "@aws-sdk/client-rds";
import type { RdsClusterConfig } from "@cdktf/provider-aws/lib/rds-cluster";
import {
  checked,
  defineGenerator,
  indexBy,
  keep,
  leftToOthers,
  MOVED_BY_UPGRADES,
  optional,
  shared,
  tagMap,
  waive,
  type Draft,
} from "../kit";
import {
  ifDeleting,
  databaseLinks,
  databaseNotes,
  managedPasswordIgnores,
  monitoring,
  nameIsKnown,
  NOT_READ,
  readKeys,
  seedData,
  terraformSwitch,
  unlessStock,
  unreadablePassword,
} from "./database";
import { allDbClusters, allDbSubnetGroups, isOtherEngine } from "./listings";

const subnetGroupsByName = shared(async (aws) => indexBy(await allDbSubnetGroups(aws), (g) => g.DBSubnetGroupName));

export const rdsCluster = defineGenerator({
  type: "aws_rds_cluster",
  service: "rds",
  permissions: ["kms:ListAliases", "rds:DescribeDBClusters", "rds:DescribeDBSubnetGroups"],
  list: async (aws) => (await allDbClusters(aws)).filter(({ Engine }) => !isOtherEngine(Engine)),
  importId: (cluster) => cluster.DBClusterIdentifier,
  owner: (cluster) => ifDeleting(cluster.Status),
  read: async (cluster, aws) => ({
    cluster,
    keys: await readKeys(aws, cluster),
    vpcId: (await optional(aws, subnetGroupsByName(aws), "a database cluster's VPC is not known"))?.get(
      cluster.DBSubnetGroup,
    )?.VpcId,
  }),
  identify: ({ cluster, vpcId }) => ({
    name: cluster.DBClusterIdentifier,
    vpcId,
    exposes: {
      id: cluster.DBClusterIdentifier,
      arn: cluster.DBClusterArn,
      endpoint: cluster.Endpoint,
      reader_endpoint: cluster.ReaderEndpoint,
    },
  }),
  config: ({ cluster, keys }): Draft<RdsClusterConfig, "aws_rds_cluster"> => {
    const source = cluster.ReplicationSourceIdentifier;
    const own = source ? undefined : cluster;
    const domain = cluster.DomainMemberships?.[0];
    const { ScalingConfigurationInfo: v1, ServerlessV2ScalingConfiguration: v2 } = cluster;
    return {
      clusterIdentifier: cluster.DBClusterIdentifier,
      clusterIdentifierPrefix: nameIsKnown,
      engine: checked(cluster.Engine),
      engineVersion: cluster.EngineVersion,
      engineMode: checked(cluster.EngineMode),
      engineLifecycleSupport: checked(unlessStock(cluster.EngineLifecycleSupport, "open-source-rds-extended-support")),
      clusterScalabilityType: unlessStock(cluster.ClusterScalabilityType, "standard"),
      dbSystemId: cluster.DBSystemId,
      globalClusterIdentifier: cluster.GlobalClusterIdentifier,
      replicationSourceIdentifier: source,
      sourceRegion: waive("it only signs the request that creates a replica"),
      enableGlobalWriteForwarding: isOn(cluster.GlobalWriteForwardingStatus),
      enableLocalWriteForwarding: isOn(cluster.LocalWriteForwardingStatus),
      databaseName: own?.DatabaseName,
      masterUsername: own?.MasterUsername,
      masterPassword: unreadablePassword,
      masterPasswordWo: unreadablePassword,
      masterPasswordWoVersion: unreadablePassword,
      manageMasterUserPassword: cluster.MasterUserSecret && true,
      masterUserSecretKmsKeyId: keys.secret,
      iamDatabaseAuthenticationEnabled: cluster.IAMDatabaseAuthenticationEnabled || undefined,
      iamRoles: hasFeatureRoles(cluster) ? undefined : cluster.AssociatedRoles?.map((role) => role.RoleArn),
      dbClusterParameterGroupName: cluster.DBClusterParameterGroup,
      dbInstanceParameterGroupName: waive("it only applies during a major version upgrade"),
      dbClusterInstanceClass: cluster.DBClusterInstanceClass,
      clusterMembers: waive("each member joins through its own aws_rds_cluster_instance"),
      allocatedStorage: isAurora(cluster) ? undefined : cluster.AllocatedStorage,
      storageType: unlessStock(cluster.StorageType, "aurora"),
      iops: cluster.Iops || undefined,
      storageEncrypted: cluster.StorageEncrypted || undefined,
      kmsKeyId: source ? cluster.KmsKeyId : keys.storage,
      availabilityZones: waive("RDS fills the list up to three zones, and any difference replaces the cluster"),
      dbSubnetGroupName: cluster.DBSubnetGroup,
      vpcSecurityGroupIds: cluster.VpcSecurityGroups?.map((group) => group.VpcSecurityGroupId),
      port: cluster.Port,
      networkType: checked(unlessStock(cluster.NetworkType, "IPV4")),
      enableHttpEndpoint: cluster.HttpEndpointEnabled || undefined,
      caCertificateIdentifier: cluster.CertificateDetails?.CAIdentifier,
      domain: domain?.Domain,
      domainIamRoleName: domain?.IAMRoleName,
      scalingConfiguration:
        v1 &&
        keep({
          minCapacity: v1.MinCapacity,
          maxCapacity: v1.MaxCapacity,
          autoPause: v1.AutoPause,
          secondsUntilAutoPause: v1.SecondsUntilAutoPause,
          secondsBeforeTimeout: v1.SecondsBeforeTimeout,
          timeoutAction: checked(v1.TimeoutAction),
        }),
      serverlessv2ScalingConfiguration: v2 && {
        minCapacity: v2.MinCapacity,
        maxCapacity: v2.MaxCapacity,
        secondsUntilAutoPause: v2.SecondsUntilAutoPause,
      },
      backupRetentionPeriod: cluster.BackupRetentionPeriod,
      backtrackWindow: cluster.BacktrackWindow || undefined,
      preferredBackupWindow: cluster.PreferredBackupWindow,
      preferredMaintenanceWindow: cluster.PreferredMaintenanceWindow,
      copyTagsToSnapshot: cluster.CopyTagsToSnapshot || undefined,
      ...monitoring(cluster, keys),
      databaseInsightsMode: unlessStock(cluster.DatabaseInsightsMode, "standard"),
      enabledCloudwatchLogsExports: cluster.EnabledCloudwatchLogsExports?.map(checked),
      deletionProtection: cluster.DeletionProtection || undefined,
      skipFinalSnapshot: true,
      finalSnapshotIdentifier: waive("import records that no final snapshot is taken"),
      allowMajorVersionUpgrade: terraformSwitch,
      applyImmediately: terraformSwitch,
      deleteAutomatedBackups: terraformSwitch,
      restoreToPointInTime: seedData,
      s3Import: seedData,
      snapshotIdentifier: seedData,
      tags: tagMap(cluster.TagList),
    };
  },
  links: {
    ...databaseLinks,
    dbClusterParameterGroupName: "aws_rds_cluster_parameter_group",
    iamRoles: "aws_iam_role",
    replicationSourceIdentifier: ["aws_rds_cluster", "aws_db_instance"],
  },
  ignore: ({ cluster, keys }) => ({
    // Aurora keeps the switch on the instances, where it is on by default, so a cluster that does not say is upgraded.
    engine_version: cluster.AutoMinorVersionUpgrade === false ? undefined : MOVED_BY_UPGRADES,
    // Undoing a switchover would promote the new secondary out of its global cluster.
    replication_source_identifier:
      cluster.GlobalClusterIdentifier && leftToOthers("A switchover of the global cluster moves it"),
    enable_global_write_forwarding: isOn(cluster.GlobalWriteForwardingStatus) && NOT_READ,
    enable_local_write_forwarding: isOn(cluster.LocalWriteForwardingStatus) && NOT_READ,
    ...managedPasswordIgnores(cluster, keys),
  }),
  unreadWithout: { "cluster.EngineMode": "engine_mode" },
  named: { attribute: "id", key: /db_?cluster$/ },
  lookup: { kind: "cluster", by: { clusterIdentifier: "{id}" }, gives: ["id", "arn", "endpoint", "reader_endpoint"] },
  holdsData: true,
  notes: ({ cluster }) => databaseNotes(cluster, false),
  alsoManagedBy: ["aws_neptune_cluster"],
  arn: { kind: "rds:cluster", id: "{rest}" },
  // RDS and DocumentDB share one API, and terraformer files what it lists under either's types.
  stateTypes: [
    { type: "aws_docdb_cluster", when: { field: "engine", prefix: "docdb" } },
    { type: "aws_neptune_cluster", when: { field: "engine", prefix: "neptune" } },
  ],
  terraformer: "rds",
  cloudFormation: { type: "AWS::RDS::DBCluster", key: "{id|lower}" },
  // The switch for upgrades is on its members, where it is on by default.
  moves: { engine_version: { reason: MOVED_BY_UPGRADES, when: { present: "engine_version" } } },
  adopted: {
    settings: {
      skip_final_snapshot: false,
      final_snapshot_identifier: "{id|finalSnapshot}",
      delete_automated_backups: false,
    },
  },
});

function isOn(forwarding: string | undefined): true | undefined {
  return /^(enabl|requested)/.test(forwarding ?? "") || undefined;
}

function isAurora(cluster: DBCluster): boolean {
  return cluster.Engine?.startsWith("aurora") ?? false;
}

/** `iam_roles` cannot say which feature a role serves. */
function hasFeatureRoles(cluster: DBCluster): boolean {
  return cluster.AssociatedRoles?.some((role) => role.FeatureName) ?? false;
}
