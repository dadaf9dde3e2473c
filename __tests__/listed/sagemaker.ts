import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "sagemaker CreateModel",
      input: {
        ModelName: "ranker",
        ExecutionRoleArn: "{{role}}",
        PrimaryContainer: { Image: "123456789012.dkr.ecr.us-east-1.amazonaws.com/ranker:1" },
      },
      type: "aws_sagemaker_model",
      holds: { primary_container: { image: "123456789012.dkr.ecr.us-east-1.amazonaws.com/ranker:1" } },
    },
    {
      call: "sagemaker CreateEndpointConfig",
      input: {
        EndpointConfigName: "ranker-small",
        ProductionVariants: [
          {
            VariantName: "main",
            ModelName: "ranker",
            InitialInstanceCount: 2,
            InstanceType: "ml.m5.large",
            InitialVariantWeight: 1,
          },
        ],
      },
      type: "aws_sagemaker_endpoint_configuration",
      holds: { production_variants: { initial_instance_count: 2, instance_type: "ml.m5.large" } },
    },
    {
      call: "sagemaker CreateEndpoint",
      input: { EndpointName: "ranking", EndpointConfigName: "ranker-small" },
      type: "aws_sagemaker_endpoint",
      holds: { name: "ranking" },
      plans: { endpoint_config_name: "ranker-small" },
    },
    {
      call: "sagemaker CreateNotebookInstance",
      input: {
        NotebookInstanceName: "research",
        InstanceType: "ml.t3.medium",
        RoleArn: "{{role}}",
        VolumeSizeInGB: 20,
      },
      type: "aws_sagemaker_notebook_instance",
      holds: { instance_type: "ml.t3.medium", volume_size: 20 },
    },
    {
      call: "sagemaker CreateNotebookInstanceLifecycleConfig",
      input: { NotebookInstanceLifecycleConfigName: "greet", OnStart: [{ Content: "ZWNobyBoZWxsbw==" }] },
      type: "aws_sagemaker_notebook_instance_lifecycle_configuration",
      holds: { name: "greet" },
      plans: { on_start: "ZWNobyBoZWxsbw==" },
    },
    {
      call: "sagemaker CreateModelPackageGroup",
      input: { ModelPackageGroupName: "rankers", ModelPackageGroupDescription: "Approved rankers" },
      type: "aws_sagemaker_model_package_group",
      holds: { model_package_group_description: "Approved rankers" },
    },
    {
      call: "sagemaker CreatePipeline",
      input: {
        PipelineName: "retrain",
        PipelineDisplayName: "Retrain",
        RoleArn: "{{role}}",
        PipelineDefinition: JSON.stringify({ Version: "2020-12-01", Steps: [] }),
      },
      type: "aws_sagemaker_pipeline",
      holds: { pipeline_display_name: "Retrain" },
    },
    {
      call: "sagemaker CreateFeatureGroup",
      input: {
        FeatureGroupName: "shoppers",
        RecordIdentifierFeatureName: "shopper",
        EventTimeFeatureName: "seen",
        FeatureDefinitions: [
          { FeatureName: "shopper", FeatureType: "String" },
          { FeatureName: "seen", FeatureType: "Fractional" },
        ],
        OfflineStoreConfig: { S3StorageConfig: { S3Uri: "s3://features/shoppers" } },
        RoleArn: "{{role}}",
      },
      type: "aws_sagemaker_feature_group",
      holds: { event_time_feature_name: "seen" },
    },
    {
      call: "sagemaker CreateDomain",
      input: {
        DomainName: "studio",
        AuthMode: "IAM",
        DefaultUserSettings: { ExecutionRole: "{{role}}" },
        SubnetIds: ["subnet-0a1b2c3d"],
        VpcId: "vpc-0a1b2c3d",
        AppNetworkAccessType: "VpcOnly",
        Tags: [{ Key: "team", Value: "science" }],
      },
      type: "aws_sagemaker_domain",
      holds: { domain_name: "studio", app_network_access_type: "VpcOnly" },
    },
    {
      call: "sagemaker CreateDataQualityJobDefinition",
      input: {
        JobDefinitionName: "drift",
        RoleArn: "{{role}}",
        DataQualityAppSpecification: { ImageUri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/ranker:1" },
        DataQualityJobInput: { EndpointInput: { EndpointName: "ranking", LocalPath: "/opt/ml/processing/input" } },
        DataQualityJobOutputConfig: {
          MonitoringOutputs: [
            { S3Output: { S3Uri: "https://reports.s3.amazonaws.com/drift", LocalPath: "/opt/ml/processing/output" } },
          ],
        },
        JobResources: { ClusterConfig: { InstanceCount: 1, InstanceType: "ml.t3.medium", VolumeSizeInGB: 20 } },
      },
      type: "aws_sagemaker_data_quality_job_definition",
      holds: { job_resources: { cluster_config: { volume_size_in_gb: 20 } } },
    },
  ],
});
