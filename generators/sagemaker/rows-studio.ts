import { beingDeleted, defineListed, defineUnlisted, ownedBy } from "../kit";

const sagemaker = { service: "sagemaker", api: "sagemaker" };

export const domain = defineListed({
  type: "aws_sagemaker_domain",
  ...sagemaker,
  operation: "ListDomains",
  items: "Domains",
  id: "{DomainId}",
  name: "{DomainName}",
  exposes: { id: "{DomainId}", arn: "{DomainArn}" },
  holdsData: true,
  rules: [{ when: { field: "Status", equals: "Deleting" }, verdict: beingDeleted("its Status says so") }],
});

export const userProfile = defineListed({
  type: "aws_sagemaker_user_profile",
  ...sagemaker,
  parents: [domain],
  operation: "ListUserProfiles",
  input: { DomainIdEquals: "{parent.DomainId}", MaxResults: 100 },
  items: "UserProfiles",
  id: "arn:{partition}:sagemaker:{region}:{account}:user-profile/{DomainId}/{UserProfileName}",
  name: "{UserProfileName}",
  exposes: { user_profile_name: "{UserProfileName}" },
  rules: [{ when: { field: "Status", equals: "Deleting" }, verdict: beingDeleted("its Status says so") }],
});

export const space = defineListed({
  type: "aws_sagemaker_space",
  ...sagemaker,
  parents: [domain],
  operation: "ListSpaces",
  input: { DomainIdEquals: "{parent.DomainId}", MaxResults: 100 },
  items: "Spaces",
  id: "arn:{partition}:sagemaker:{region}:{account}:space/{DomainId}/{SpaceName}",
  name: "{SpaceName}",
  exposes: { space_name: "{SpaceName}" },
  holdsData: true,
  rules: [{ when: { field: "Status", equals: "Deleting" }, verdict: beingDeleted("its Status says so") }],
});

export const appImageConfig = defineListed({
  type: "aws_sagemaker_app_image_config",
  ...sagemaker,
  operation: "ListAppImageConfigs",
  items: "AppImageConfigs",
  id: "{AppImageConfigName}",
  name: "{AppImageConfigName}",
  exposes: { app_image_config_name: "{AppImageConfigName}", arn: "{AppImageConfigArn}" },
});

export const studioLifecycleConfig = defineListed({
  type: "aws_sagemaker_studio_lifecycle_config",
  ...sagemaker,
  operation: "ListStudioLifecycleConfigs",
  items: "StudioLifecycleConfigs",
  id: "{StudioLifecycleConfigName}",
  name: "{StudioLifecycleConfigName}",
  exposes: { studio_lifecycle_config_name: "{StudioLifecycleConfigName}", arn: "{StudioLifecycleConfigArn}" },
  carriers: [{ path: /^studio_lifecycle_config_content$/, reading: "script" }],
});

export const image = defineListed({
  type: "aws_sagemaker_image",
  ...sagemaker,
  operation: "ListImages",
  items: "Images",
  id: "{ImageName}",
  name: "{ImageName}",
  exposes: { image_name: "{ImageName}", arn: "{ImageArn}" },
  rules: [{ when: { field: "ImageStatus", equals: "DELETING" }, verdict: beingDeleted("its ImageStatus says so") }],
  holdsData: true,
});

// Every build adds a version, so only the latest is taken.
export const imageVersion = defineListed({
  type: "aws_sagemaker_image_version",
  ...sagemaker,
  parents: [image],
  operation: "DescribeImageVersion",
  input: { ImageName: "{parent.ImageName}" },
  noneOn: ["ResourceNotFound"],
  id: "{parent.ImageName},{Version}",
  exposes: { arn: "{ImageVersionArn}" },
  suffix: "version",
  rules: [
    {
      when: { field: "ImageVersionStatus", equals: "DELETING" },
      verdict: beingDeleted("its ImageVersionStatus says so"),
    },
  ],
});

export const notebookInstance = defineListed({
  type: "aws_sagemaker_notebook_instance",
  ...sagemaker,
  operation: "ListNotebookInstances",
  input: { MaxResults: 100 },
  items: "NotebookInstances",
  id: "{NotebookInstanceName}",
  name: "{NotebookInstanceName}",
  exposes: { name: "{NotebookInstanceName}", arn: "{NotebookInstanceArn}" },
  holdsData: true,
  rules: [
    {
      when: { field: "NotebookInstanceStatus", equals: "Deleting" },
      verdict: beingDeleted("its NotebookInstanceStatus says so"),
    },
  ],
});

export const notebookInstanceLifecycleConfiguration = defineListed({
  type: "aws_sagemaker_notebook_instance_lifecycle_configuration",
  ...sagemaker,
  operation: "ListNotebookInstanceLifecycleConfigs",
  items: "NotebookInstanceLifecycleConfigs",
  id: "{NotebookInstanceLifecycleConfigName}",
  name: "{NotebookInstanceLifecycleConfigName}",
  exposes: { name: "{NotebookInstanceLifecycleConfigName}", arn: "{NotebookInstanceLifecycleConfigArn}" },
  carriers: [{ path: /^on_(create|start)$/, reading: "script" }],
});

export const codeRepository = defineListed({
  type: "aws_sagemaker_code_repository",
  ...sagemaker,
  operation: "ListCodeRepositories",
  items: "CodeRepositorySummaryList",
  id: "{CodeRepositoryName}",
  name: "{CodeRepositoryName}",
  exposes: { code_repository_name: "{CodeRepositoryName}", arn: "{CodeRepositoryArn}" },
});

export const project = defineListed({
  type: "aws_sagemaker_project",
  ...sagemaker,
  operation: "ListProjects",
  items: "ProjectSummaryList",
  id: "{ProjectName}",
  name: "{ProjectName}",
  exposes: { project_name: "{ProjectName}", arn: "{ProjectArn}" },
  rules: [
    {
      when: { field: "ProjectStatus", equals: ["DeleteInProgress", "DeleteCompleted"] },
      verdict: beingDeleted("its ProjectStatus says so"),
    },
  ],
});

export const hub = defineListed({
  type: "aws_sagemaker_hub",
  ...sagemaker,
  operation: "ListHubs",
  items: "HubSummaries",
  id: "{HubName}",
  name: "{HubName}",
  exposes: { hub_name: "{HubName}", arn: "{HubArn}" },
  holdsData: true,
  rules: [
    { when: { field: "HubArn", pattern: /:aws:hub\// }, verdict: ownedBy("AWS", "it is the public hub") },
    {
      when: { not: { field: "HubArn", prefix: "arn:{partition}:sagemaker:{region}:{account}:" } },
      verdict: ownedBy("another account", "its ARN names another account"),
    },
    { when: { field: "HubStatus", equals: "Deleting" }, verdict: beingDeleted("its HubStatus says so") },
  ],
});

export const mlflowTrackingServer = defineListed({
  type: "aws_sagemaker_mlflow_tracking_server",
  ...sagemaker,
  operation: "ListMlflowTrackingServers",
  items: "TrackingServerSummaries",
  id: "{TrackingServerName}",
  name: "{TrackingServerName}",
  exposes: { tracking_server_name: "{TrackingServerName}", arn: "{TrackingServerArn}" },
  holdsData: true,
  rules: [
    {
      when: { field: "TrackingServerStatus", equals: "Deleting" },
      verdict: beingDeleted("its TrackingServerStatus says so"),
    },
  ],
});

export const portfolioStatus = defineListed({
  type: "aws_sagemaker_servicecatalog_portfolio_status",
  ...sagemaker,
  operation: "GetSagemakerServicecatalogPortfolioStatus",
  exists: { field: "Status", equals: "Enabled" },
  id: "{region}",
  name: "portfolio",
});

export const unlisted = defineUnlisted({
  aws_sagemaker_app: "An app is one person's running Studio session, which Studio starts and stops.",
});
