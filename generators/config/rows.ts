import { ConfigServiceClient, DescribeRemediationConfigurationsCommand } from "@aws-sdk/client-config-service";
import { defineListed, defineListing, ownedBy, unsupported, type Condition } from "../kit";
import { recorder, rule } from "./list-config";

const config = { service: "config", api: "config" };
const ofOrganization = {
  ...config,
  noneOn: [{ name: "OrganizationAccessDeniedException", message: /management|master|delegated admin|organization/i }],
};
const createdByService = {
  when: { present: "CreatedBy" },
  verdict: ownedBy("another service", "its CreatedBy names that service"),
};

export const recorderStatus = defineListed({
  type: "aws_config_configuration_recorder_status",
  ...config,
  parents: [recorder],
  parentFields: ["name"],
  operation: "DescribeConfigurationRecorderStatus",
  input: { ConfigurationRecorderNames: ["{parent.name}"] },
  items: "ConfigurationRecordersStatus",
  id: "{name}",
});

export const retention = defineListed({
  type: "aws_config_retention_configuration",
  ...config,
  operation: "DescribeRetentionConfigurations",
  items: "RetentionConfigurations",
  id: "{Name}",
  name: "{Name}",
});

export const aggregator = defineListed({
  type: "aws_config_configuration_aggregator",
  ...config,
  operation: "DescribeConfigurationAggregators",
  items: "ConfigurationAggregators",
  id: "{ConfigurationAggregatorName}",
  name: "{ConfigurationAggregatorName}",
  exposes: { arn: "{ConfigurationAggregatorArn}" },
  rules: [
    createdByService,
    {
      when: { field: "ConfigurationAggregatorName", prefix: "aws-controltower-" },
      verdict: ownedBy("Control Tower", "its name says so"),
    },
  ],
});

export const authorization = defineListed({
  type: "aws_config_aggregate_authorization",
  ...config,
  operation: "DescribeAggregationAuthorizations",
  items: "AggregationAuthorizations",
  id: "{AuthorizedAccountId}:{AuthorizedAwsRegion}",
  name: "account {AuthorizedAccountId} {AuthorizedAwsRegion}",
  exposes: { arn: "{AggregationAuthorizationArn}" },
});

export const conformancePack = defineListed({
  type: "aws_config_conformance_pack",
  ...config,
  operation: "DescribeConformancePacks",
  items: "ConformancePackDetails",
  id: "{ConformancePackName}",
  name: "{ConformancePackName}",
  exposes: { arn: "{ConformancePackArn}" },
  rules: [
    createdByService,
    {
      when: { present: "ConformancePackName" },
      verdict: unsupported("the provider needs its template, which AWS does not return"),
    },
  ],
});

export const organizationPack = defineListed({
  type: "aws_config_organization_conformance_pack",
  ...ofOrganization,
  operation: "DescribeOrganizationConformancePacks",
  items: "OrganizationConformancePacks",
  id: "{OrganizationConformancePackName}",
  name: "{OrganizationConformancePackName}",
  exposes: { arn: "{OrganizationConformancePackArn}" },
});

const ruleKinds: Record<string, Condition> = {
  aws_config_organization_managed_rule: { present: "OrganizationManagedRuleMetadata" },
  aws_config_organization_custom_rule: { present: "OrganizationCustomRuleMetadata" },
  aws_config_organization_custom_policy_rule: { present: "OrganizationCustomPolicyRuleMetadata" },
};

export const organizationRules = Object.keys(ruleKinds).map((type) =>
  defineListed({
    type,
    ...ofOrganization,
    operation: "DescribeOrganizationConfigRules",
    items: "OrganizationConfigRules",
    where: ruleKinds,
    id: "{OrganizationConfigRuleName}",
    name: "{OrganizationConfigRuleName}",
    exposes: { arn: "{OrganizationConfigRuleArn}" },
  }),
);

export const remediation = defineListing({
  type: "aws_config_remediation_configuration",
  service: "config",
  permissions: ["config:DescribeRemediationConfigurations"],
  parents: [rule],
  async list(aws, { ConfigRuleName, CreatedBy }) {
    // Security Hub alone makes hundreds of rules, and the user cannot add a remediation to any of them.
    if (CreatedBy || !ConfigRuleName) return [];
    const command = new DescribeRemediationConfigurationsCommand({ ConfigRuleNames: [ConfigRuleName] });
    return (await aws.client(ConfigServiceClient).send(command)).RemediationConfigurations;
  },
  importId: ({ ConfigRuleName }) => ConfigRuleName,
  identify: ({ Arn }) => ({ exposes: { arn: Arn } }),
});
