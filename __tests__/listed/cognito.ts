import { defineSeeds } from "../rig/seeds";

const pool = { UserPoolId: "{{pool.UserPool.Id}}" };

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
    {
      call: "cognito-idp CreateGroup",
      input: { ...pool, GroupName: "staff", Precedence: 3 },
      type: "aws_cognito_user_group",
      holds: { name: "staff", precedence: 3 },
    },
    {
      call: "cognito-idp CreateResourceServer",
      input: {
        ...pool,
        Identifier: "https://api.example.com",
        Name: "api",
        Scopes: [{ ScopeName: "read", ScopeDescription: "Reads orders" }],
      },
      type: "aws_cognito_resource_server",
      holds: { identifier: "https://api.example.com", scope: { scope_name: "read" } },
    },
    {
      call: "cognito-idp CreateIdentityProvider",
      input: {
        ...pool,
        ProviderName: "corporate",
        ProviderType: "SAML",
        ProviderDetails: { MetadataURL: "https://example.com/saml" },
        AttributeMapping: { email: "mail" },
      },
      type: "aws_cognito_identity_provider",
      holds: { provider_type: "SAML", attribute_mapping: { email: "mail" } },
    },
    {
      call: "cognito-idp SetUICustomization",
      input: { ...pool, CSS: ".label-customizable {font-weight: 400;}" },
      type: "aws_cognito_user_pool_ui_customization",
      holds: { css: ".label-customizable {font-weight: 400;}" },
    },
    {
      call: "cognito-idp SetRiskConfiguration",
      input: { ...pool, RiskExceptionConfiguration: { BlockedIPRangeList: ["192.0.2.0/24"] } },
      type: "aws_cognito_risk_configuration",
      holds: { risk_exception_configuration: { blocked_ip_range_list: ["192.0.2.0/24"] } },
    },
    {
      call: "cognito-identity CreateIdentityPool",
      input: { IdentityPoolName: "visitors", AllowUnauthenticatedIdentities: false },
      as: "identities",
    },
    {
      call: "cognito-identity SetIdentityPoolRoles",
      input: { IdentityPoolId: "{{identities.IdentityPoolId}}", Roles: { authenticated: "{{role}}" } },
      type: "aws_cognito_identity_pool_roles_attachment",
      holds: { roles: { authenticated: "{{role}}" } },
    },
  ],
});
