import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    { call: "cognito-idp CreateUserPool", input: { PoolName: "customers" }, as: "pool" },
    {
      call: "cognito-idp CreateUserPoolDomain",
      input: { Domain: "shop-login", UserPoolId: "{{pool.UserPool.Id}}" },
      type: "aws_cognito_user_pool_domain",
      holds: { domain: "shop-login" },
    },
  ],
});
