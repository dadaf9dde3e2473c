import { paginateListPortfolios, ServiceCatalogClient } from "@aws-sdk/client-service-catalog";
import { defineListing, listAll } from "../kit";
import { whereOffered } from "../offered";

export const portfolio = defineListing({
  type: "aws_servicecatalog_portfolio",
  service: "servicecatalog",
  permissions: ["servicecatalog:ListPortfolios"],
  list: (aws) =>
    whereOffered(
      aws,
      "servicecatalog",
      listAll(
        aws.client(ServiceCatalogClient),
        paginateListPortfolios,
        { PageSize: 20 },
        (page) => page.PortfolioDetails,
      ),
    ),
  importId: ({ Id }) => Id,
  identify: ({ DisplayName }) => ({ name: DisplayName }),
});
