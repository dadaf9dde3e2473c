import {
  paginateDescribeProducts,
  paginateListEnabledProductsForImport,
  SecurityHubClient,
} from "@aws-sdk/client-securityhub";
import { awsDefault, defineListed, defineListing, joinId, listAll } from "../kit";
import { notTheAdministrator } from "../kit/listed/none-here";
import { unlessInOrganization } from "../organizations/invitations";
import { hub } from "./list-securityhub";

const securityHub = { service: "securityhub", api: "securityhub" };
const ofHub = { ...securityHub, parents: [hub] };
const ofAdministrator = { ...ofHub, noneOn: notTheAdministrator };

export const actionTarget = defineListed({
  type: "aws_securityhub_action_target",
  ...ofHub,
  operation: "DescribeActionTargets",
  items: "ActionTargets",
  id: "{ActionTargetArn}",
  name: "{Name}",
  exposes: { arn: "{ActionTargetArn}" },
});

export const insight = defineListed({
  type: "aws_securityhub_insight",
  ...ofHub,
  operation: "GetInsights",
  items: "Insights",
  id: "{InsightArn}",
  name: "{Name}",
  exposes: { arn: "{InsightArn}" },
});

export const automationRule = defineListed({
  type: "aws_securityhub_automation_rule",
  ...ofAdministrator,
  operation: "ListAutomationRules",
  items: "AutomationRulesMetadata",
  id: "{RuleArn}",
  name: "{RuleName}",
  exposes: { arn: "{RuleArn}" },
});

export const aggregator = defineListed({
  type: "aws_securityhub_finding_aggregator",
  ...ofAdministrator,
  operation: "ListFindingAggregators",
  items: "FindingAggregators",
  // Linked regions and member accounts list it too.
  exists: { field: "FindingAggregatorArn", prefix: "arn:{partition}:securityhub:{region}:{account}:" },
  id: "{FindingAggregatorArn}",
});

export const configurationPolicy = defineListed({
  type: "aws_securityhub_configuration_policy",
  ...ofAdministrator,
  operation: "ListConfigurationPolicies",
  items: "ConfigurationPolicySummaries",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}", arn: "{Arn}" },
});

export const policyAssociation = defineListed({
  type: "aws_securityhub_configuration_policy_association",
  ...ofAdministrator,
  operation: "ListConfigurationPolicyAssociations",
  items: "ConfigurationPolicyAssociationSummaries",
  exists: { field: "AssociationType", equals: "APPLIED" },
  id: "{TargetId}",
  suffix: "{TargetId}",
});

export const organizationConfiguration = defineListed({
  type: "aws_securityhub_organization_configuration",
  ...ofAdministrator,
  operation: "DescribeOrganizationConfiguration",
  id: "{account}",
});

export const accepter = defineListed({
  type: "aws_securityhub_invite_accepter",
  ...ofHub,
  operation: "GetAdministratorAccount",
  noneOn: ["ResourceNotFoundException"],
  items: "Administrator",
  exists: { present: "InvitationId" },
  id: "{account}",
  ...unlessInOrganization,
});

export const administrator = defineListed({
  type: "aws_securityhub_organization_admin_account",
  ...securityHub,
  operation: "ListOrganizationAdminAccounts",
  noneOn: notTheAdministrator,
  items: "AdminAccounts",
  id: "{AccountId}",
  name: "administrator",
});

/** The company and product at the end of a product's or a subscription's ARN. */
const productOf = (arn = ""): string => arn.slice(arn.indexOf("/") + 1);

export const productSubscription = defineListing({
  type: "aws_securityhub_product_subscription",
  service: "securityhub",
  permissions: ["securityhub:ListEnabledProductsForImport", "securityhub:DescribeProducts"],
  parents: [hub],
  async list(aws) {
    const client = aws.client(SecurityHubClient);
    const subscriptions = await listAll(
      client,
      paginateListEnabledProductsForImport,
      { MaxResults: 100 },
      (page) => page.ProductSubscriptions,
    );
    if (subscriptions.length === 0) return [];
    // A product's ARN may name its vendor's account, which only the catalog knows.
    const products = await listAll(client, paginateDescribeProducts, { MaxResults: 100 }, (page) => page.Products);
    const productArns = new Map(products.map(({ ProductArn }) => [productOf(ProductArn), ProductArn]));
    return subscriptions.map((arn) => ({
      arn,
      productArn:
        productArns.get(productOf(arn)) ?? `arn:${aws.partition}:securityhub:${aws.region}::product/${productOf(arn)}`,
    }));
  },
  importId: ({ productArn, arn }) => joinId(",", productArn, arn),
  owner: ({ arn }) =>
    productOf(arn).startsWith("aws/") ? awsDefault("Security Hub subscribes to AWS's own services itself") : undefined,
  identify: ({ arn }) => ({ name: productOf(arn), exposes: { arn } }),
});
