import { byHand, inside, part, where, type Override, type Overrides } from "../override";

function permissions(type: string, words: string): NonNullable<Override["others"]> {
  return [
    part(type, "policy", `${words} policy_document=PermissionsPolicyDocument`, { when: "PermissionsPolicyDocument" }),
  ];
}

function constraint(type: string, parameters: string): Override {
  return where(`type=?${type} parameters=${parameters}`, { type: "aws_servicecatalog_constraint" });
}

const asJson = byHand("the provider takes its settings as the JSON parameters of an aws_servicecatalog_constraint");

export const delivery: Overrides = {
  "Amplify::App": where("iam_service_role_arn=IAMServiceRole AppId>id"),
  "Amplify::Domain": where("sub_domain=SubDomainSettings"),
  "AppConfig::Extension": byHand("the provider groups its actions in another way"),
  "AppConfig::ExtensionAssociation": where(
    "extension_arn=ExtensionIdentifier[@Arn]|ExtensionIdentifier resource_arn=ResourceIdentifier",
  ),
  "AutoScalingPlans::ScalingPlan": where("name=* Ref>!"),
  // A nested stack whose template is a local file becomes a construct, and never reaches this table.
  "CloudFormation::Stack": where("name=* Ref>id", {
    arguments: { capabilities: { otherwise: ["CAPABILITY_AUTO_EXPAND", "CAPABILITY_NAMED_IAM"] } },
    attributes: { "Outputs.*": 'outputs.lookup("*")' },
    differences: {
      TemplateURL:
        "it stays a CloudFormation stack, which may create IAM resources and run macros; give a local path to convert its template too",
    },
  }),
  "CloudFormation::StackSet": where("Ref>stack_set_id", {
    others: [
      part(
        "aws_cloudformation_stack_instances",
        "instances",
        `stack_set_name=@Name call_as=/CallAs operation_preferences=/OperationPreferences`,
        { from: "StackInstancesGroup" },
      ),
    ],
    attributes: { Name: "name" },
  }),
  "CloudFormation::ResourceVersion": where("Ref>arn", { type: "aws_cloudformation_type" }),
  "CodeArtifact::Domain": where("domain=DomainName Name>domain", {
    others: permissions("aws_codeartifact_domain_permissions_policy", "domain=@Name"),
  }),
  "CodeArtifact::Repository": where(
    "domain=DomainName repository=RepositoryName external_connections=. external_connections.external_connection_name=ExternalConnections[0] Name>repository",
    { others: permissions("aws_codeartifact_repository_permissions_policy", "domain=DomainName repository=@Name") },
  ),
  "CodeBuild::Project": where(
    "build_timeout=TimeoutInMinutes queued_timeout=QueuedTimeoutInMinutes service_role=ServiceRole[@Arn]|ServiceRole Ref>name Id>!",
    {
      others: [
        part(
          "aws_codebuild_webhook",
          "webhook",
          "project_name=@Ref filter_group=FilterGroups[.] filter_group.filter=Value",
          { from: "Triggers[Webhook=true]" },
        ),
      ],
    },
  ),
  "CodeCommit::Repository": where("Ref>repository_id Id>repository_id Name>repository_name", {
    others: [
      part("aws_codecommit_trigger", "triggers", "repository_name=@Name trigger=Triggers", { when: "Triggers" }),
    ],
  }),
  "CodeDeploy::Application": where("Ref>name"),
  "CodeDeploy::DeploymentGroup":
    where(`app_name=ApplicationName alarm_configuration.alarms=Alarms.Name Ref>deployment_group_name
    ec2_tag_set=Ec2TagSet.Ec2TagSetList ec2_tag_set.ec2_tag_filter=Ec2TagGroup`),
  "CodeGuruReviewer::RepositoryAssociation": byHand("the provider has a block for each kind of repository"),
  "CodePipeline::CustomActionType": where("provider_name=Provider"),
  "CodePipeline::Pipeline": where(
    `Ref>name Version>! stage.action=Actions~ActionTypeId
    ${inside("stage.action", "input_artifacts=InputArtifacts.Name output_artifacts=OutputArtifacts.Name")}`,
    {
      differences: { RestartExecutionOnUpdate: "Terraform never starts the pipeline after it changes it" },
    },
  ),
  "ServiceCatalog::CloudFormationProduct": where(
    `type=ProductType?CLOUD_FORMATION_TEMPLATE ProductName>name Ref>id ${inside(
      "provisioning_artifact_parameters",
      "template_url=Info.LoadTemplateFromURL template_physical_id=Info.ImportFromPhysicalId type=Type?CLOUD_FORMATION_TEMPLATE",
    )} ProvisioningArtifactIds>id:artifactId ProvisioningArtifactNames>provisioningArtifactParameters.name`,
  ),
  "ServiceCatalog::LaunchNotificationConstraint": asJson,
  "ServiceCatalog::LaunchRoleConstraint": asJson,
  "ServiceCatalog::LaunchTemplateConstraint": constraint("TEMPLATE", "Rules"),
  "ServiceCatalog::ResourceUpdateConstraint": asJson,
  "ServiceCatalog::StackSetConstraint": asJson,
  "ServiceCatalog::Portfolio": where("name=DisplayName PortfolioName>name", {
    implied: ["[AcceptLanguage=en].AcceptLanguage"],
  }),
  "ServiceCatalog::PortfolioShare": where("principal_id=AccountId type=?ACCOUNT"),
  "ServiceCatalog::ServiceAction": where(
    `definition=. ${inside(
      "definition",
      `name=Definition[Key=Name].Value version=Definition[Key=Version].Value
    assume_role=Definition[Key=AssumeRole].Value parameters=Definition[Key=Parameters].Value type=DefinitionType`,
    )}`,
  ),
  "ServiceCatalogAppRegistry::AttributeGroupAssociation": where(
    "application_id=Application attribute_group_id=AttributeGroup",
  ),
};
