import { beingDeleted, defineListed, defineUnlisted } from "../kit";

const sagemaker = { service: "sagemaker", api: "sagemaker" };

export const model = defineListed({
  type: "aws_sagemaker_model",
  ...sagemaker,
  operation: "ListModels",
  input: { MaxResults: 100 },
  items: "Models",
  id: "{ModelName}",
  name: "{ModelName}",
  exposes: { name: "{ModelName}", arn: "{ModelArn}" },
});

export const endpointConfiguration = defineListed({
  type: "aws_sagemaker_endpoint_configuration",
  ...sagemaker,
  operation: "ListEndpointConfigs",
  input: { MaxResults: 100 },
  items: "EndpointConfigs",
  id: "{EndpointConfigName}",
  name: "{EndpointConfigName}",
  exposes: { name: "{EndpointConfigName}", arn: "{EndpointConfigArn}" },
});

export const endpoint = defineListed({
  type: "aws_sagemaker_endpoint",
  ...sagemaker,
  operation: "ListEndpoints",
  input: { MaxResults: 100 },
  items: "Endpoints",
  id: "{EndpointName}",
  name: "{EndpointName}",
  exposes: { name: "{EndpointName}", arn: "{EndpointArn}" },
  rules: [
    { when: { field: "EndpointStatus", equals: "Deleting" }, verdict: beingDeleted("its EndpointStatus says so") },
  ],
});

export const modelPackageGroup = defineListed({
  type: "aws_sagemaker_model_package_group",
  ...sagemaker,
  operation: "ListModelPackageGroups",
  input: { MaxResults: 100 },
  items: "ModelPackageGroupSummaryList",
  id: "{ModelPackageGroupName}",
  name: "{ModelPackageGroupName}",
  exposes: { model_package_group_name: "{ModelPackageGroupName}", arn: "{ModelPackageGroupArn}" },
  rules: [
    {
      when: { field: "ModelPackageGroupStatus", equals: "Deleting" },
      verdict: beingDeleted("its ModelPackageGroupStatus says so"),
    },
  ],
  holdsData: true,
});

export const modelPackageGroupPolicy = defineListed({
  type: "aws_sagemaker_model_package_group_policy",
  ...sagemaker,
  parents: [modelPackageGroup],
  operation: "GetModelPackageGroupPolicy",
  input: { ModelPackageGroupName: "{parent.ModelPackageGroupName}" },
  noneOn: [{ name: "ValidationException", message: /cannot find resource policy/i }],
  exists: { present: "ResourcePolicy" },
  id: "{parent.ModelPackageGroupName}",
});

export const pipeline = defineListed({
  type: "aws_sagemaker_pipeline",
  ...sagemaker,
  operation: "ListPipelines",
  input: { MaxResults: 100 },
  items: "PipelineSummaries",
  id: "{PipelineName}",
  name: "{PipelineName}",
  exposes: { pipeline_name: "{PipelineName}", arn: "{PipelineArn}" },
});

export const featureGroup = defineListed({
  type: "aws_sagemaker_feature_group",
  ...sagemaker,
  operation: "ListFeatureGroups",
  input: { MaxResults: 100 },
  items: "FeatureGroupSummaries",
  id: "{FeatureGroupName}",
  name: "{FeatureGroupName}",
  exposes: { feature_group_name: "{FeatureGroupName}", arn: "{FeatureGroupArn}" },
  holdsData: true,
  rules: [
    {
      when: { field: "FeatureGroupStatus", equals: "Deleting" },
      verdict: beingDeleted("its FeatureGroupStatus says so"),
    },
  ],
  stock: { throughput_config: { throughput_mode: "OnDemand" } },
});

export const dataQualityJobDefinition = defineListed({
  type: "aws_sagemaker_data_quality_job_definition",
  ...sagemaker,
  operation: "ListDataQualityJobDefinitions",
  items: "JobDefinitionSummaries",
  id: "{MonitoringJobDefinitionName}",
  name: "{MonitoringJobDefinitionName}",
  exposes: { name: "{MonitoringJobDefinitionName}", arn: "{MonitoringJobDefinitionArn}" },
});

export const monitoringSchedule = defineListed({
  type: "aws_sagemaker_monitoring_schedule",
  ...sagemaker,
  operation: "ListMonitoringSchedules",
  items: "MonitoringScheduleSummaries",
  id: "{MonitoringScheduleName}",
  name: "{MonitoringScheduleName}",
  exposes: { name: "{MonitoringScheduleName}", arn: "{MonitoringScheduleArn}" },
});

export const unlisted = defineUnlisted({
  aws_sagemaker_device: "AWS closed SageMaker Edge Manager in April 2024.",
  aws_sagemaker_device_fleet: "AWS closed SageMaker Edge Manager in April 2024.",
});
