import { part, nameAndValue, named, namedInLowerCase, within, type Overrides } from "../override";

const keys = { hash_key: "KeySchema[KeyType=HASH].AttributeName", range_key: "KeySchema[KeyType=RANGE].AttributeName" };
const capacity = {
  read_capacity: "ProvisionedThroughput.ReadCapacityUnits",
  write_capacity: "ProvisionedThroughput.WriteCapacityUnits",
};
const index = {
  name: "IndexName",
  projection_type: "Projection.ProjectionType",
  non_key_attributes: "Projection.NonKeyAttributes",
};
const table = {
  name: named("TableName"),
  ...keys,
  attribute: "AttributeDefinitions",
  "attribute.name": "AttributeName",
  "attribute.type": "AttributeType",
  stream_enabled: { from: "StreamSpecification.StreamViewType", values: { "*": true } },
  stream_view_type: "StreamSpecification.StreamViewType",
  ttl: "TimeToLiveSpecification",
  server_side_encryption: "SSESpecification",
  "server_side_encryption.enabled": "SSEEnabled",
  ...within("global_secondary_index", { ...index, ...keys }),
  ...within("local_secondary_index", { ...index, range_key: keys.range_key }),
};
const tableImplied = ["SSESpecification.SSEType", "LocalSecondaryIndexes.KeySchema"];

const cache = {
  node_type: "CacheNodeType",
  parameter_group_name: "CacheParameterGroupName",
  subnet_group_name: "CacheSubnetGroupName",
  maintenance_window: "PreferredMaintenanceWindow",
  "log_delivery_configuration.destination":
    "DestinationDetails.CloudWatchLogsDetails.LogGroup|DestinationDetails.KinesisFirehoseDetails.DeliveryStream",
};

const database = {
  iam_database_authentication_enabled: "EnableIAMDatabaseAuthentication",
  enabled_cloudwatch_logs_exports: "EnableCloudwatchLogsExports",
  master_user_secret_kms_key_id: "MasterUserSecret.KmsKeyId",
};
const instance = {
  identifier: "DBInstanceIdentifier",
  instance_class: "DBInstanceClass",
  ca_cert_identifier: "CACertificateIdentifier",
  performance_insights_enabled: "EnablePerformanceInsights",
};
const managedSecret = { "MasterUserSecret.SecretArn": "masterUserSecret.get(0).secretArn" };

const fromSource = "AWS takes this from the source or the snapshot, and a difference would replace the copy.";
const copiedInstance = "SourceDBInstanceIdentifier|DBSnapshotIdentifier";

export const data: Overrides = {
  "DynamoDB::GlobalTable": { arguments: { ...table, replica: null }, implied: tableImplied },
  "DynamoDB::Table": {
    arguments: {
      ...table,
      ...capacity,
      ...within("global_secondary_index", capacity),
      "server_side_encryption.kms_key_arn": "KMSMasterKeyId",
      point_in_time_recovery: "PointInTimeRecoverySpecification",
      "point_in_time_recovery.enabled": "PointInTimeRecoveryEnabled",
    },
    implied: tableImplied,
    others: [
      {
        type: "aws_dynamodb_resource_policy",
        suffix: "policy",
        from: "ResourcePolicy",
        arguments: { resource_arn: "@Arn", policy: "PolicyDocument" },
      },
      {
        type: "aws_dynamodb_kinesis_streaming_destination",
        suffix: "kinesis",
        from: "KinesisStreamSpecification",
        arguments: { table_name: "@Ref" },
      },
      part("aws_dynamodb_contributor_insights", "insights", "table_name=@Ref", {
        from: "ContributorInsightsSpecification[Enabled=true]",
      }),
    ],
  },
  "EFS::AccessPoint": { arguments: { tags: "AccessPointTags" }, implied: ["ClientToken"] },
  "EFS::FileSystem": {
    arguments: {
      tags: "FileSystemTags",
      protection: "FileSystemProtection",
      "protection.replication_overwrite": "ReplicationOverwriteProtection",
    },
    others: [
      {
        type: "aws_efs_backup_policy",
        suffix: "backup",
        when: "BackupPolicy",
        arguments: { file_system_id: "@Ref", backup_policy: "BackupPolicy" },
      },
      {
        type: "aws_efs_file_system_policy",
        suffix: "policy",
        when: "FileSystemPolicy",
        arguments: {
          file_system_id: "@Ref",
          policy: "FileSystemPolicy",
          bypass_policy_lockout_safety_check: "BypassPolicyLockoutSafetyCheck",
        },
      },
    ],
  },
  "EFS::MountTarget": { attributes: { Id: "file_system_id", Ref: "id" } },
  "ElastiCache::CacheCluster": {
    arguments: {
      ...cache,
      cluster_id: namedInLowerCase("ClusterName", 50),
      availability_zone: "PreferredAvailabilityZone",
      security_group_ids: "VpcSecurityGroupIds",
    },
    attributes: {
      "ConfigurationEndpoint.Address": "cluster_address",
      "ConfigurationEndpoint.Port": "port",
      "RedisEndpoint.Address": "cacheNodes.get(0).address",
      "RedisEndpoint.Port": "port",
    },
  },
  "ElastiCache::ParameterGroup": {
    arguments: {
      name: namedInLowerCase(undefined, 255),
      family: "CacheParameterGroupFamily",
      ...nameAndValue("parameter", "Properties"),
    },
    attributes: { Ref: "name", CacheParameterGroupName: "name" },
  },
  "ElastiCache::ReplicationGroup": {
    // The provider always reshards online.
    implied: ["UpdatePolicy.UseOnlineResharding"],
    arguments: {
      ...cache,
      replication_group_id: namedInLowerCase("ReplicationGroupId", 40),
      description: "ReplicationGroupDescription",
    },
    inherits: [{ when: "SnapshotName|GlobalReplicationGroupId", because: fromSource, ifAbsent: ["kms_key_id"] }],
    attributes: { "ConfigurationEndPoint.Port": "port", "PrimaryEndPoint.Port": "port", "ReaderEndPoint.Port": "port" },
  },
  "ElastiCache::SubnetGroup": { arguments: { name: namedInLowerCase("CacheSubnetGroupName", 255) } },
  "RDS::DBCluster": {
    others: [
      part("aws_rds_cluster_role_association", "role", "db_cluster_identifier=@Ref", { from: "AssociatedRoles" }),
    ],
    arguments: { ...database, cluster_identifier: "DBClusterIdentifier", master_password: "MasterUserPassword" },
    inherits: [
      {
        when: "SnapshotIdentifier|ReplicationSourceIdentifier",
        because: fromSource,
        ifGiven: ["database_name", "master_username", "storage_encrypted"],
      },
      {
        when: "GlobalClusterIdentifier",
        because: "AWS sets this on a secondary cluster, and clearing it would promote the cluster.",
        ifAbsent: ["replication_source_identifier"],
      },
      {
        when: "AvailabilityZones",
        because: "AWS fills the zones up to three, and a difference would replace the cluster.",
        ifGiven: ["availability_zones"],
      },
    ],
    attributes: {
      ...managedSecret,
      "Endpoint.Address": "endpoint",
      "Endpoint.Port": "port",
      "ReadEndpoint.Address": "reader_endpoint",
      Engine: "engine",
      DatabaseName: "database_name",
      DBClusterResourceId: "cluster_resource_id",
      Endpoint: null,
    },
  },
  "RDS::DBClusterParameterGroup": {
    arguments: { name: "DBClusterParameterGroupName", ...nameAndValue("parameter", "Parameters") },
  },
  "RDS::DBInstance": {
    unless: "DBClusterIdentifier",
    inherits: [
      {
        when: copiedInstance,
        because: fromSource,
        ifAbsent: ["storage_encrypted"],
        ifGiven: ["storage_encrypted", "db_name", "username", "nchar_character_set_name", "timezone"],
      },
    ],
    arguments: {
      ...database,
      ...instance,
      username: "MasterUsername",
      password: "MasterUserPassword",
      parameter_group_name: "DBParameterGroupName",
      replicate_source_db: "SourceDBInstanceIdentifier",
      snapshot_identifier: "DBSnapshotIdentifier",
      backup_retention_period: { from: "BackupRetentionPeriod", otherwise: 1, otherwiseUnless: copiedInstance },
      backup_window: "PreferredBackupWindow",
      maintenance_window: "PreferredMaintenanceWindow",
      vpc_security_group_ids: "VPCSecurityGroups",
    },
    attributes: {
      ...managedSecret,
      "Endpoint.Address": "address",
      "Endpoint.Port": "port",
      "Endpoint.HostedZoneId": "hosted_zone_id",
      Engine: "engine",
      DatabaseName: "db_name",
      DbiResourceId: "resource_id",
      Endpoint: null,
    },
    // A cluster's instances have no standby and no version of their own.
    implied: ["[MultiAZ=false].MultiAZ", "[DBClusterIdentifier].AllowMajorVersionUpgrade"],
    others: [
      part("aws_db_instance_role_association", "role", "db_instance_identifier=@Ref", { from: "AssociatedRoles" }),
      {
        type: "aws_rds_cluster_instance",
        when: "DBClusterIdentifier",
        arguments: {
          ...instance,
          cluster_identifier: "DBClusterIdentifier",
          promotion_tier: { from: "PromotionTier", otherwise: 1 },
        },
        attributes: { "Endpoint.Address": "endpoint", "Endpoint.Port": "port", Endpoint: null },
      },
    ],
  },
  "RDS::DBParameterGroup": { arguments: { name: "DBParameterGroupName", ...nameAndValue("parameter", "Parameters") } },
  "RDS::DBSubnetGroup": { arguments: { name: "DBSubnetGroupName", description: "DBSubnetGroupDescription" } },
  "RDS::OptionGroup": {
    arguments: { name: "OptionGroupName", option: "OptionConfigurations", "option.version": "OptionVersion" },
  },
};
