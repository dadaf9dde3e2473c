import { paginateListPortfolios, ServiceCatalogClient } from "@aws-sdk/client-service-catalog";
import { defineListing, listAll, whereOffered } from "../kit";
import { service } from "./service";

export const portfolio = defineListing({
  type: "aws_servicecatalog_portfolio",
  service: "servicecatalog",
  permissions: ["servicecatalog:ListPortfolios"],
  list: (aws) =>
    whereOffered(
      aws,
      service,
      listAll(
        aws.client(ServiceCatalogClient),
        paginateListPortfolios,
        { PageSize: 20 },
        (page) => page.PortfolioDetails,
      ),
    ),
  importId: ({ Id }) => Id,
  identify: ({ DisplayName }) => ({ name: DisplayName }),
  terraformer: "servicecatalog",
  cloudFormation: "AWS::ServiceCatalog::Portfolio",
});
