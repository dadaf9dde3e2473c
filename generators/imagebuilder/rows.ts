import { defineListed, defineUnlisted } from "../kit";

const imageBuilder = { service: "imagebuilder", api: "imagebuilder" };

const byArn = { ...imageBuilder, exposes: { arn: "{arn}" }, tags: "tags" };

export const pipeline = defineListed({
  type: "aws_imagebuilder_image_pipeline",
  ...byArn,
  operation: "ListImagePipelines",
  items: "imagePipelineList",
  id: "{arn}",
  name: "{name}",
});

export const imageRecipe = defineListed({
  type: "aws_imagebuilder_image_recipe",
  ...byArn,
  operation: "ListImageRecipes",
  input: { owner: "Self" },
  items: "imageRecipeSummaryList",
  id: "{arn}",
  name: "{name} {arn|last}",
});

export const containerRecipe = defineListed({
  type: "aws_imagebuilder_container_recipe",
  ...byArn,
  operation: "ListContainerRecipes",
  input: { owner: "Self" },
  items: "containerRecipeSummaryList",
  id: "{arn}",
  name: "{name} {arn|last}",
});

export const distribution = defineListed({
  type: "aws_imagebuilder_distribution_configuration",
  ...byArn,
  operation: "ListDistributionConfigurations",
  items: "distributionConfigurationSummaryList",
  id: "{arn}",
  name: "{name}",
});

export const infrastructure = defineListed({
  type: "aws_imagebuilder_infrastructure_configuration",
  ...byArn,
  operation: "ListInfrastructureConfigurations",
  items: "infrastructureConfigurationSummaryList",
  id: "{arn}",
  name: "{name}",
});

export const lifecyclePolicy = defineListed({
  type: "aws_imagebuilder_lifecycle_policy",
  ...byArn,
  operation: "ListLifecyclePolicies",
  items: "lifecyclePolicySummaryList",
  id: "{arn}",
  name: "{name}",
});

// The listings of components and workflows give versions, and an import needs the ARN of a version's build.
export const component = defineListed({
  type: "aws_imagebuilder_component",
  ...imageBuilder,
  operation: "ListComponents",
  input: { owner: "Self" },
  items: "componentVersionList",
  id: "{detail.componentSummaryList.arn}",
  name: "{name} {version}",
  detail: { operation: "ListComponentBuildVersions", input: { componentVersionArn: "{arn}" } },
  exposes: { arn: "{detail.componentSummaryList.arn}" },
  carriers: [{ path: /^data$/, reading: "script" }],
});

export const workflow = defineListed({
  type: "aws_imagebuilder_workflow",
  ...imageBuilder,
  operation: "ListWorkflows",
  input: { owner: "Self" },
  items: "workflowVersionList",
  id: "{detail.workflowSummaryList.arn}",
  name: "{name} {version}",
  detail: { operation: "ListWorkflowBuildVersions", input: { workflowVersionArn: "{arn}" } },
  exposes: { arn: "{detail.workflowSummaryList.arn}" },
  carriers: [{ path: /^data$/, reading: "script" }],
});

export const unlisted = defineUnlisted({
  aws_imagebuilder_image: "It is the result of one build, and every run of a pipeline makes another.",
});
