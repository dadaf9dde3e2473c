import { byHand, inside, part, where, type Overrides } from "../override";

const buffering = "buffering_interval=BufferingHints.IntervalInSeconds buffering_size=BufferingHints.SizeInMBs";
const bucket = `${buffering} kms_key_arn=EncryptionConfiguration.KMSEncryptionConfig.AWSKMSKeyARN`;

/** A destination of a delivery stream that backs up to a bucket. */
function destination(name: string, property: string, words = buffering): string {
  const common = `retry_duration=RetryOptions.DurationInSeconds ${inside("s3_configuration", bucket)}`;
  return `${name}_configuration=${property} ${inside(`${name}_configuration`, `${words} ${common}`)}`;
}

const destinations = {
  extended_s3: "ExtendedS3DestinationConfiguration|S3DestinationConfiguration",
  elasticsearch: "ElasticsearchDestinationConfiguration",
  http_endpoint: "HttpEndpointDestinationConfiguration",
  iceberg: "IcebergDestinationConfiguration",
  opensearch: "AmazonopensearchserviceDestinationConfiguration",
  opensearchserverless: "AmazonOpenSearchServerlessDestinationConfiguration",
  redshift: "RedshiftDestinationConfiguration",
  snowflake: "SnowflakeDestinationConfiguration",
  splunk: "SplunkDestinationConfiguration",
};

const volumes = `ebs_config=EbsConfiguration.EbsBlockDeviceConfigs ebs_config.size=VolumeSpecification.SizeInGB
  ebs_config.type=VolumeSpecification.VolumeType ebs_config.iops=VolumeSpecification.Iops`;

export const analytics: Overrides = {
  "APS::ResourcePolicy": where("workspace_id=WorkspaceArn:lastPart"),
  "APS::RuleGroupsNamespace": where("workspace_id=Workspace:lastPart"),
  "APS::Scraper": where("scrape_configuration=ScrapeConfiguration.ConfigurationBlob"),
  "Athena::NamedQuery": where("query=QueryString"),
  "Athena::WorkGroup": where(
    "configuration.result_configuration.encryption_configuration.kms_key_arn=KmsKey force_destroy=RecursiveDeleteOption",
  ),
  "CleanRooms::ConfiguredTable": where("table_reference=TableReference.Glue"),
  "DataPipeline::Pipeline": where("tags=PipelineTags", {
    // The provider activates a pipeline when it puts its definition.
    implied: ["[Activate=true].Activate"],
    others: [
      part(
        "aws_datapipeline_pipeline_definition",
        "definition",
        "pipeline_id=@Ref pipeline_object=PipelineObjects parameter_object=ParameterObjects parameter_value=ParameterValues",
        { when: "PipelineObjects" },
      ),
    ],
  }),
  "EMR::Cluster": where(
    `applications=Applications.Name configurations=! configurations_json=Configurations Ref>id
    visible_to_all_users=VisibleToAllUsers?false termination_protection=Instances.TerminationProtected
    keep_job_flow_alive_when_no_steps=Instances.KeepJobFlowAliveWhenNoSteps?true
    unhealthy_node_replacement=Instances.UnhealthyNodeReplacement bootstrap_action=BootstrapActions~ScriptBootstrapAction
    master_instance_group=Instances.MasterInstanceGroup ${inside("master_instance_group", volumes)}
    core_instance_group=Instances.CoreInstanceGroup ${inside("core_instance_group", volumes)}
    master_instance_fleet=Instances.MasterInstanceFleet core_instance_fleet=Instances.CoreInstanceFleet
    ec2_attributes=Instances
    ${inside(
      "ec2_attributes",
      `instance_profile=/JobFlowRole key_name=Ec2KeyName subnet_id=Ec2SubnetId subnet_ids=Ec2SubnetIds
      additional_master_security_groups=AdditionalMasterSecurityGroups:joined
      additional_slave_security_groups=AdditionalSlaveSecurityGroups:joined`,
    )}`,
    {
      implied: [
        "Instances.MasterInstanceGroup[Market=ON_DEMAND].Market",
        "Instances.CoreInstanceGroup[Market=ON_DEMAND].Market",
      ],
      others: [
        part("aws_emr_instance_group", "tasks", `cluster_id=@Ref ${volumes}`, { from: "Instances.TaskInstanceGroups" }),
        part("aws_emr_managed_scaling_policy", "scaling", "cluster_id=@Ref", { from: "ManagedScalingPolicy" }),
      ],
    },
  ),
  "EMR::InstanceGroupConfig": where(`cluster_id=JobFlowId configurations_json=Configurations ${volumes}`, {
    implied: ["[InstanceRole=TASK].InstanceRole", "[Market=ON_DEMAND].Market"],
  }),
  "EMR::SecurityConfiguration": where("configuration=SecurityConfiguration"),
  "Glue::Classifier": where(
    "name=CsvClassifier.Name|GrokClassifier.Name|JsonClassifier.Name|XMLClassifier.Name* Ref>name",
  ),
  "Glue::Connection": where("~ConnectionInput name=ConnectionInput.Name* Ref>name"),
  "Glue::Crawler": where("~Targets schedule=Schedule.ScheduleExpression Ref>name"),
  "Glue::DataCatalogEncryptionSettings": where(
    "data_catalog_encryption_settings.connection_password_encryption.aws_kms_key_id=KmsKeyId",
  ),
  "Glue::Database": where("~DatabaseInput Ref>name", {
    arguments: {
      name: { from: "DatabaseInput.Name|DatabaseName", as: "name", naming: { maxLength: 255 }, form: "lowerCase" },
    },
  }),
  "Glue::Job": where("role_arn=Role[@Arn]|Role connections=Connections.Connections Ref>name"),
  "Glue::MLTransform": where("role_arn=Role[@Arn]|Role input_record_tables=InputRecordTables.GlueTables"),
  "Glue::Partition": where("~PartitionInput partition_values=PartitionInput.Values Ref>! Id>!"),
  "Glue::Schema": where("registry_arn=Registry.Arn"),
  "Glue::Table": where(
    "~TableInput storage_descriptor=TableInput.StorageDescriptor storage_descriptor.ser_de_info=SerdeInfo Ref>name Id>name",
    {
      arguments: { name: { from: "TableInput.Name", as: "name", naming: { maxLength: 255 }, form: "lowerCase" } },
    },
  ),
  "Glue::TableOptimizer": where("configuration=TableOptimizerConfiguration", {
    type: "aws_glue_catalog_table_optimizer",
  }),
  "EMR::Step": byHand("it is a step block of the cluster"),
  ...Object.fromEntries(
    ["KinesisAnalytics", "KinesisAnalyticsV2"]
      .flatMap((service) => [`${service}::ApplicationOutput`, `${service}::ApplicationReferenceDataSource`])
      .concat("KinesisAnalyticsV2::ApplicationCloudWatchLoggingOption")
      .map((type) => [type, byHand("it is a block of the application")]),
  ),
  "KinesisAnalyticsV2::Snapshot": { type: "aws_kinesisanalyticsv2_application_snapshot" },
  "KafkaConnect::CustomPlugin": where("location.s3=S3Location"),
  "KinesisFirehose::DeliveryStream": where(
    `kinesis_source_configuration=KinesisStreamSourceConfiguration Ref>name
    server_side_encryption=DeliveryStreamEncryptionConfigurationInput server_side_encryption.enabled=?true
    extended_s3_configuration=${destinations.extended_s3}
    ${inside(
      "extended_s3_configuration",
      `${bucket} ${inside("s3_backup_configuration", bucket)}
      dynamic_partitioning_configuration.retry_duration=RetryOptions.DurationInSeconds`,
    )}
    ${destination("elasticsearch", destinations.elasticsearch)}
    ${destination("http_endpoint", `${destinations.http_endpoint}~EndpointConfiguration`)}
    ${destination("iceberg", `${destinations.iceberg}~CatalogConfiguration`)}
    ${destination("opensearch", destinations.opensearch)}
    ${destination("opensearchserverless", destinations.opensearchserverless)}
    ${destination("redshift", `${destinations.redshift}~CopyCommand`, inside("s3_backup_configuration", bucket))}
    ${destination("snowflake", destinations.snowflake)}
    ${destination("splunk", destinations.splunk, `${buffering} hec_acknowledgment_timeout=HECAcknowledgmentTimeoutInSeconds`)}`,
    {
      arguments: {
        name: { from: "DeliveryStreamName", as: "name", naming: { maxLength: 64 } },
        destination: { cases: destinations },
      },
      implied: ["DeliveryStreamType", "ExtendedS3DestinationConfiguration.EncryptionConfiguration.NoEncryptionConfig"],
    },
  ),
  "LakeFormation::Permissions":
    where(`principal=DataLakePrincipal.DataLakePrincipalIdentifier database=Resource.DatabaseResource
    table=Resource.TableResource table_with_columns=Resource.TableWithColumnsResource
    data_location=Resource.DataLocationResource data_location.arn=S3Resource`),
  "LakeFormation::PrincipalPermissions": where(
    "~Resource principal=Principal.DataLakePrincipalIdentifier catalog_resource=! data_location=Resource.DataLocation data_location.arn=ResourceArn",
    { type: "aws_lakeformation_permissions" },
  ),
  "LakeFormation::TagAssociation": byHand("the provider describes the tagged object in another way"),
  "MSK::BatchScramSecret": { type: "aws_msk_scram_secret_association" },
  "MSK::Cluster": where(
    `broker_node_group_info.az_distribution=BrokerAZDistribution ${inside(
      "client_authentication",
      `unauthenticated=Unauthenticated.Enabled sasl.iam=Iam.Enabled sasl.scram=Scram.Enabled
      tls.certificate_authority_arns=CertificateAuthorityArnList`,
    )}`,
    {
      arguments: {
        "client_authentication.tls": { from: "Tls", unless: "Tls[Enabled=false]", otherwise: true, when: "Tls" },
      },
      implied: ["ClientAuthentication.Tls.Enabled"],
    },
  ),
  "MSK::Replicator": where("kafka_cluster.vpc_config.security_groups_ids=SecurityGroupIds"),
  "MSK::ServerlessCluster": where("vpc_config.security_group_ids=SecurityGroups"),
  "QuickSight::DataSource": where(
    inside(
      "parameters",
      [
        "AmazonElasticsearch:amazon_elasticsearch",
        "Athena:athena",
        "Aurora:aurora",
        "AuroraPostgreSql:aurora_postgresql",
        "MariaDb:maria_db",
        "MySql:mysql",
        "Oracle:oracle",
        "PostgreSql:postgresql",
        "Presto:presto",
        "Rds:rds",
        "Redshift:redshift",
        "S3:s3",
        "Snowflake:snowflake",
        "Spark:spark",
        "SqlServer:sql_server",
        "Teradata:teradata",
      ]
        .map((pair) => pair.replace(/(.*):(.*)/, "$2=$1Parameters"))
        .join(" "),
    ),
  ),
  "QuickSight::RefreshSchedule": where("schedule_id=Schedule.ScheduleId"),
  "Timestream::Database": where("Ref>database_name", { type: "aws_timestreamwrite_database" }),
  "Timestream::ScheduledQuery": where("execution_role_arn=ScheduledQueryExecutionRoleArn", {
    type: "aws_timestreamquery_scheduled_query",
  }),
  "Timestream::Table": where("Ref>{database_name}|{table_name}", { type: "aws_timestreamwrite_table" }),
};
