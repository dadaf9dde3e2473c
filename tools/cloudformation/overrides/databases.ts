import { inside, namedInLowerCase, part, variant, where, type Override, type Overrides } from "../override";

const parameters = "parameter=Parameters[*] parameter.name=Key";
const endpoint = "Endpoint>endpoint ReadEndpoint>reader_endpoint";

function parameterGroup(words = ""): Override {
  return where(`${parameters} Ref>name ${words}`, { arguments: { name: namedInLowerCase("Name", 255) } });
}

function searchDomain(words: string): Override {
  return where(
    `encrypt_at_rest=EncryptionAtRestOptions node_to_node_encryption=NodeToNodeEncryptionOptions
    log_publishing_options=LogPublishingOptions[*] Ref>domain_name DomainEndpoint>endpoint DomainArn>arn ${words}
    ${inside("log_publishing_options", "log_type=Key cloudwatch_log_group_arn=Value.CloudWatchLogsLogGroupArn enabled=Value.Enabled?false")}`,
    // The provider upgrades in place whenever AWS can.
    {
      arguments: { domain_name: namedInLowerCase("DomainName", 28) },
      implied: ["UpdatePolicy[EnableVersionUpgrade=true]"],
    },
  );
}

export const databases: Overrides = {
  "Cassandra::Table": where(
    `table_name=TableName* schema_definition=. ${inside(
      "schema_definition",
      `
    column=PartitionKeyColumns+ClusteringKeyColumns.Column+RegularColumns partition_key=PartitionKeyColumns
    clustering_key=ClusteringKeyColumns clustering_key.name=Column.ColumnName clustering_key.order_by=OrderBy?ASC`,
    )}`,
  ),
  "DAX::Cluster": where(
    "server_side_encryption=SSESpecification server_side_encryption.enabled=SSEEnabled maintenance_window=PreferredMaintenanceWindow",
    {
      arguments: { cluster_name: namedInLowerCase("ClusterName", 20) },
    },
  ),
  "DAX::ParameterGroup": where("parameters=ParameterNameValues[*] parameters.name=Key"),
  "DMS::Endpoint": where(
    "endpoint_id=EndpointIdentifier* kms_key_arn=KmsKeyId postgres_settings=PostgreSqlSettings Ref>endpoint_arn",
    {
      unless: "S3Settings",
      implied: ["[EngineName=s3].EngineName", "[EngineName=S3].EngineName"],
      differences: {
        "[S3Settings].ExtraConnectionAttributes":
          "an S3 endpoint takes these settings only as arguments of their own, so write them there",
      },
      others: [
        variant(
          "aws_dms_s3_endpoint",
          "S3Settings",
          "~S3Settings endpoint_id=EndpointIdentifier* kms_key_arn=KmsKeyId Ref>endpoint_arn",
        ),
      ],
    },
  ),
  "DMS::ReplicationInstance": where("kms_key_arn=KmsKeyId Ref>replication_instance_arn", {
    arguments: { replication_instance_id: namedInLowerCase("ReplicationInstanceIdentifier", 63) },
  }),
  "DMS::ReplicationSubnetGroup": where("Ref>replication_subnet_group_id", {
    arguments: { replication_subnet_group_id: namedInLowerCase("ReplicationSubnetGroupIdentifier", 255) },
  }),
  "DMS::ReplicationTask": where("Ref>replication_task_arn", {
    arguments: { replication_task_id: namedInLowerCase("ReplicationTaskIdentifier", 255) },
  }),
  "DocDB::DBCluster": where(`cluster_identifier=DBClusterIdentifier master_password=MasterUserPassword
    enabled_cloudwatch_logs_exports=EnableCloudwatchLogsExports Ref>cluster_identifier ${endpoint}`),
  "DocDB::DBClusterParameterGroup": parameterGroup(),
  "DocDB::DBInstance":
    where(`identifier=DBInstanceIdentifier instance_class=DBInstanceClass cluster_identifier=DBClusterIdentifier
    ca_cert_identifier=CACertificateIdentifier Ref>identifier`),
  "ElastiCache::GlobalReplicationGroup": where(`primary_replication_group_id=Members[Role=PRIMARY].ReplicationGroupId
    num_node_groups=GlobalNodeGroupCount parameter_group_name=CacheParameterGroupName`),
  "Elasticsearch::Domain": searchDomain("cluster_config=ElasticsearchClusterConfig"),
  "MemoryDB::Cluster": where(`kms_key_arn=KmsKeyId ClusterEndpoint.Address>clusterEndpoint.get(0).address
    ClusterEndpoint.Port>clusterEndpoint.get(0).port:number`),
  "MemoryDB::ParameterGroup": where(parameters),
  "MemoryDB::Snapshot": where("kms_key_arn=KmsKeyId"),
  "Neptune::DBCluster":
    where(`cluster_identifier=DBClusterIdentifier iam_roles=AssociatedRoles.RoleArn port=DBPort kms_key_arn=KmsKeyId
    iam_database_authentication_enabled=IamAuthEnabled neptune_subnet_group_name=DBSubnetGroupName
    neptune_cluster_parameter_group_name=DBClusterParameterGroupName neptune_instance_parameter_group_name=DBInstanceParameterGroupName
    serverless_v2_scaling_configuration=ServerlessScalingConfiguration Ref>cluster_identifier ${endpoint}`),
  "Neptune::DBClusterParameterGroup": parameterGroup(),
  "Neptune::DBInstance": where(
    `identifier=DBInstanceIdentifier instance_class=DBInstanceClass cluster_identifier=DBClusterIdentifier Ref>identifier Endpoint>address
    neptune_parameter_group_name=DBParameterGroupName neptune_subnet_group_name=DBSubnetGroupName`,
    // The cluster decides the version.
    { type: "aws_neptune_cluster_instance", implied: ["AllowMajorVersionUpgrade"] },
  ),
  "Neptune::DBParameterGroup": parameterGroup(),
  "Neptune::DBSubnetGroup": { type: "aws_neptune_subnet_group" },
  "OpenSearchService::Domain": searchDomain("Id>domain_id"),
  "RDS::ClusterSnapshot": { type: "aws_db_cluster_snapshot" },
  "RDS::DBClusterEndpoint": where(
    "cluster_identifier=DBClusterIdentifier cluster_endpoint_identifier=DBClusterEndpointIdentifier*",
  ),
  "RDS::DBProxyTargetGroup": where(
    "connection_pool_config=ConnectionPoolConfigurationInfo Ref>arn TargetGroupArn>arn Name>name",
    {
      implied: ["TargetGroupName"],
      others: [
        part(
          "aws_db_proxy_target",
          "instance",
          "db_proxy_name=/DBProxyName target_group_name=@Name db_instance_identifier=.",
          { from: "DBInstanceIdentifiers" },
        ),
        part(
          "aws_db_proxy_target",
          "cluster",
          "db_proxy_name=/DBProxyName target_group_name=@Name db_cluster_identifier=.",
          { from: "DBClusterIdentifiers" },
        ),
      ],
    },
  ),
  "RDS::EventSubscription": where("sns_topic=SnsTopicArn"),
  "Redshift::Cluster": where(
    `master_password=MasterUserPassword database_name=DBName availability_zone_relocation_enabled=AvailabilityZoneRelocation
    Endpoint.Address>dns_name Endpoint.Port>port Endpoint>! DatabaseName>database_name`,
    {
      arguments: { cluster_identifier: namedInLowerCase("ClusterIdentifier", 63) },
      others: [part("aws_redshift_logging", "logging", "cluster_identifier=@Ref", { from: "LoggingProperties" })],
    },
  ),
  "Redshift::ClusterParameterGroup": where("family=ParameterGroupFamily", {
    arguments: { name: namedInLowerCase("ParameterGroupName", 255) },
  }),
  "Redshift::ClusterSubnetGroup": where("Ref>name", { arguments: { name: namedInLowerCase(undefined, 255) } }),
  "ODB::CloudVmCluster": where("hostname_prefix=Hostname"),
  "Lightsail::Database": where(
    "blueprint_id=RelationalDatabaseBlueprintId bundle_id=RelationalDatabaseBundleId master_password=MasterUserPassword backup_retention_enabled=BackupRetention",
  ),
  "Redshift::Snapshot": { type: "aws_redshift_cluster_snapshot" },
};
