import { defineListed, defineUnlisted, ownedBy, unsupported } from "../kit";
import { notTheAdministrator } from "../kit/listed/none-here";
import { portfolio } from "./list-servicecatalog";

const catalog = { service: "servicecatalog", api: "servicecatalog" };
const ofPortfolio = {
  ...catalog,
  parents: [portfolio],
  parentFields: ["Id"],
  input: { PortfolioId: "{parent.Id}" },
} as const;

export const product = defineListed({
  type: "aws_servicecatalog_product",
  ...catalog,
  operation: "SearchProductsAsAdmin",
  items: "ProductViewDetails",
  id: "{ProductViewSummary.ProductId}",
  name: "{ProductViewSummary.Name}",
  exposes: { id: "{ProductViewSummary.ProductId}", arn: "{ProductARN}" },
  rules: [
    {
      when: { field: "ProductViewSummary.Owner", equals: "AWS Control Tower" },
      verdict: ownedBy("Control Tower", "its Owner says so"),
    },
    {
      when: { not: { field: "ProductARN", prefix: "arn:{partition}:catalog:{region}:{account}:" } },
      verdict: ownedBy("another account", "it is shared with this one"),
    },
  ],
});

export const productAssociation = defineListed({
  type: "aws_servicecatalog_product_portfolio_association",
  ...catalog,
  parents: [product],
  operation: "ListPortfoliosForProduct",
  input: { ProductId: "{parent.ProductViewSummary.ProductId}" },
  items: "PortfolioDetails",
  id: "en:{Id}:{parent.ProductViewSummary.ProductId}",
  suffix: "{DisplayName}",
});

export const constraint = defineListed({
  type: "aws_servicecatalog_constraint",
  ...ofPortfolio,
  operation: "ListConstraintsForPortfolio",
  items: "ConstraintDetails",
  id: "{ConstraintId}",
  suffix: "{Type|lower}",
});

export const principal = defineListed({
  type: "aws_servicecatalog_principal_portfolio_association",
  ...ofPortfolio,
  operation: "ListPrincipalsForPortfolio",
  items: "Principals",
  id: "en,{PrincipalARN},{parent.Id},{PrincipalType}",
  suffix: "{PrincipalARN|last}",
});

export const share = defineListed({
  type: "aws_servicecatalog_portfolio_share",
  ...ofPortfolio,
  operation: "DescribePortfolioShares",
  input: ["ACCOUNT", "ORGANIZATION", "ORGANIZATIONAL_UNIT", "ORGANIZATION_MEMBER_ACCOUNT"].map((Type) => ({
    PortfolioId: "{parent.Id}",
    Type,
  })),
  // Only an organization's administrators may ask about the shares within it.
  noneOn: ["OperationNotSupportedException", ...notTheAdministrator],
  items: "PortfolioShareDetails",
  id: "{parent.Id}:{input.Type}:{PrincipalId}",
  suffix: "{PrincipalId}",
});

export const budgetAssociation = defineListed({
  type: "aws_servicecatalog_budget_resource_association",
  ...catalog,
  parents: [portfolio],
  parentFields: ["Id"],
  operation: "ListBudgetsForResource",
  input: { ResourceId: "{parent.Id}" },
  items: "Budgets",
  id: "{BudgetName}:{input.ResourceId}",
  suffix: "{BudgetName}",
  misses: "Budgets of products.",
});

export const serviceAction = defineListed({
  type: "aws_servicecatalog_service_action",
  ...catalog,
  operation: "ListServiceActions",
  items: "ServiceActionSummaries",
  id: "{Id}",
  name: "{Name}",
  exposes: { id: "{Id}" },
});

export const tagOption = defineListed({
  type: "aws_servicecatalog_tag_option",
  ...catalog,
  operation: "ListTagOptions",
  noneOn: ["TagOptionNotMigratedException"],
  items: "TagOptionDetails",
  id: "{Id}",
  name: "{Key} {Value}",
  exposes: { id: "{Id}" },
  rules: [
    {
      when: { field: "Owner", differs: "{account}" },
      verdict: ownedBy("another account", "it is shared with this one"),
    },
  ],
});

export const tagOptionAssociation = defineListed({
  type: "aws_servicecatalog_tag_option_resource_association",
  ...catalog,
  parents: [tagOption],
  operation: "ListResourcesForTagOption",
  input: { TagOptionId: "{parent.Id}" },
  items: "ResourceDetails",
  id: "{parent.Id}:{Id}",
  suffix: "{Name}",
});

export const provisionedProduct = defineListed({
  type: "aws_servicecatalog_provisioned_product",
  ...catalog,
  operation: "SearchProvisionedProducts",
  input: { AccessLevelFilter: { Key: "Account", Value: "self" } },
  items: "ProvisionedProducts",
  id: "{Id}",
  name: "{Name}",
  tags: "Tags",
  exposes: { arn: "{Arn}" },
  rules: [
    {
      when: { field: "Type", equals: "CONTROL_TOWER_ACCOUNT" },
      verdict: ownedBy("Control Tower", "it is an account from Account Factory"),
    },
    {
      when: { present: "Id" },
      verdict: unsupported("the provider cannot read its parameters, so an update would reset them"),
    },
  ],
});

export const unlisted = defineUnlisted({
  aws_servicecatalog_provisioning_artifact:
    "Each release of a product adds one, and aws_servicecatalog_product holds the first.",
});
