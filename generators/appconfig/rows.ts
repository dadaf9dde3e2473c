import { defineListed, defineUnlisted, ownedBy } from "../kit";

const appConfig = { service: "appconfig", api: "appconfig" };

const arnPrefix = "arn:{partition}:appconfig:{region}:{account}";

export const application = defineListed({
  type: "aws_appconfig_application",
  ...appConfig,
  operation: "ListApplications",
  items: "Items",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: `${arnPrefix}:application/{Id}` },
  cloudFormation: "AWS::AppConfig::Application",
});

export const environment = defineListed({
  type: "aws_appconfig_environment",
  ...appConfig,
  parents: [application],
  operation: "ListEnvironments",
  input: { ApplicationId: "{parent.Id}" },
  items: "Items",
  id: "{Id}:{parent.Id}",
  suffix: "{Name}",
  exposes: { environment_id: "{Id}", arn: `${arnPrefix}:application/{parent.Id}/environment/{Id}` },
});

export const profile = defineListed({
  type: "aws_appconfig_configuration_profile",
  ...appConfig,
  parents: [application],
  operation: "ListConfigurationProfiles",
  input: { ApplicationId: "{parent.Id}" },
  items: "Items",
  id: "{Id}:{parent.Id}",
  suffix: "{Name}",
  exposes: { configuration_profile_id: "{Id}", arn: `${arnPrefix}:application/{parent.Id}/configurationprofile/{Id}` },
  holdsData: true,
});

export const deploymentStrategy = defineListed({
  type: "aws_appconfig_deployment_strategy",
  ...appConfig,
  operation: "ListDeploymentStrategies",
  items: "Items",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: `${arnPrefix}:deploymentstrategy/{Id}` },
  rules: [{ when: { field: "Id", prefix: "AppConfig." }, verdict: ownedBy("AWS", "its id starts with AppConfig.") }],
});

export const extension = defineListed({
  type: "aws_appconfig_extension",
  ...appConfig,
  operation: "ListExtensions",
  items: "Items",
  id: "{Id}",
  name: "{Name}",
  exposes: { arn: "{Arn}" },
  rules: [
    {
      when: { not: { field: "Arn", prefix: `${arnPrefix}:` } },
      verdict: ownedBy("AWS", "its ARN does not name this account"),
    },
  ],
});

export const extensionAssociation = defineListed({
  type: "aws_appconfig_extension_association",
  ...appConfig,
  operation: "ListExtensionAssociations",
  items: "Items",
  id: "{Id}",
  name: "{ExtensionArn|after extension/} {ResourceArn|last}",
});

export const unlisted = defineUnlisted({
  aws_appconfig_deployment: "It is the record of one deploy, and every deploy makes another.",
  aws_appconfig_hosted_configuration_version: "Versions are a profile's data, and every change makes another.",
});
