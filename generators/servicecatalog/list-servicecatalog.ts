import { paginateListPortfolios, ServiceCatalogClient } from "@aws-sdk/client-service-catalog";
import { defineListing, listAll, ownedBy } from "../kit";

export const portfolio = defineListing({
  type: "aws_servicecatalog_portfolio",
  service: "servicecatalog",
  permissions: ["servicecatalog:ListPortfolios"],
  list: (aws) =>
    listAll(
      aws.client(ServiceCatalogClient),
      paginateListPortfolios,
      { PageSize: 20 },
      (page) => page.PortfolioDetails,
    ),
  importId: ({ Id }) => Id,
  owner: ({ ProviderName }) =>
    ProviderName === "AWS Control Tower" ? ownedBy("Control Tower", "its ProviderName says so") : undefined,
  identify: ({ DisplayName }) => ({ name: DisplayName }),
  terraformer: "servicecatalog",
  cloudFormation: "AWS::ServiceCatalog::Portfolio",
});
