import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "servicecatalog CreatePortfolio",
      input: { DisplayName: "platform", ProviderName: "platform" },
      as: "portfolio",
    },
    {
      call: "servicecatalog CreatePortfolioShare",
      input: { PortfolioId: "{{portfolio.PortfolioDetail.Id}}", AccountId: "111122223333" },
      type: "aws_servicecatalog_portfolio_share",
      holds: { principal_id: "111122223333", type: "ACCOUNT" },
    },
  ],
});
