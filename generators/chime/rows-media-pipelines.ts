import { defineListed } from "../kit";

const pipelines = { service: "chimesdkmediapipelines", api: "chime-sdk-media-pipelines" };

// The provider's id for it is the ARN.
export const insightsConfiguration = defineListed({
  type: "aws_chimesdkmediapipelines_media_insights_pipeline_configuration",
  ...pipelines,
  operation: "ListMediaInsightsPipelineConfigurations",
  items: "MediaInsightsPipelineConfigurations",
  id: "{MediaInsightsPipelineConfigurationArn}",
  name: "{MediaInsightsPipelineConfigurationName}",
  exposes: { arn: "{MediaInsightsPipelineConfigurationArn}" },
});
