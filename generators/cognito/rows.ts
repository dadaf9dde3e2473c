import { defineListed, defineUnlisted, ownedBy } from "../kit";
import { identityPool, userPool } from "./list-cognito";

export const userPoolDomain = defineListed({
  type: "aws_cognito_user_pool_domain",
  service: "cognito",
  api: "cognito-idp",
  parents: [userPool],
  parentFields: ["Id"],
  operation: "DescribeUserPool",
  input: { UserPoolId: "{parent.Id}" },
  // A pool may have one of each.
  items: ["UserPool.Domain", "UserPool.CustomDomain"],
  id: "{item}",
  name: "{item}",
  offers: ["domain", "cloudfront_distribution", "cloudfront_distribution_zone_id"],
});

const ofUserPool = {
  service: "cognito",
  api: "cognito-idp",
  parents: [userPool],
  parentFields: ["Id"],
  input: { UserPoolId: "{parent.Id}" },
} as const;

export const identityProvider = defineListed({
  type: "aws_cognito_identity_provider",
  ...ofUserPool,
  operation: "ListIdentityProviders",
  items: "Providers",
  id: "{parent.Id}:{ProviderName}",
  name: "{ProviderName}",
  exposes: { provider_name: "{ProviderName}" },
  // The details of every kind but SAML hold a client secret.
  readsSecret: true,
});

export const resourceServer = defineListed({
  type: "aws_cognito_resource_server",
  ...ofUserPool,
  operation: "ListResourceServers",
  input: { UserPoolId: "{parent.Id}", MaxResults: 50 },
  items: "ResourceServers",
  id: "{parent.Id}|{Identifier}",
  name: "{Name}",
});

export const userGroup = defineListed({
  type: "aws_cognito_user_group",
  ...ofUserPool,
  operation: "ListGroups",
  items: "Groups",
  id: "{parent.Id}/{GroupName}",
  name: "{GroupName}",
  rules: [
    {
      when: { field: "GroupName", prefix: "{parent.Id}_" },
      verdict: ownedBy("Cognito", "it is the group that Cognito makes for an identity provider"),
    },
  ],
});

export const logDelivery = defineListed({
  type: "aws_cognito_log_delivery_configuration",
  ...ofUserPool,
  operation: "GetLogDeliveryConfiguration",
  items: "LogDeliveryConfiguration",
  exists: { present: "LogConfigurations" },
  id: "{parent.Id}",
});

const ofIdentityPool = {
  service: "cognito",
  api: "cognito-identity",
  parents: [identityPool],
  parentFields: ["IdentityPoolId"],
  input: { IdentityPoolId: "{parent.IdentityPoolId}" },
} as const;

export const rolesAttachment = defineListed({
  type: "aws_cognito_identity_pool_roles_attachment",
  ...ofIdentityPool,
  operation: "GetIdentityPoolRoles",
  exists: { present: "Roles.*" },
  id: "{parent.IdentityPoolId}",
});

export const principalTag = defineListed({
  type: "aws_cognito_identity_pool_provider_principal_tag",
  ...ofIdentityPool,
  operation: "DescribeIdentityPool",
  items: [
    "CognitoIdentityProviders.ProviderName",
    "SupportedLoginProviders.*.key",
    "OpenIdConnectProviderARNs",
    "SamlProviderARNs",
  ],
  detail: {
    operation: "GetPrincipalTagAttributeMap",
    input: { IdentityPoolId: "{parent.IdentityPoolId}", IdentityProviderName: "{item}" },
  },
  exists: { any: [{ present: "detail.PrincipalTags.*" }, { field: "detail.UseDefaults", equals: true }] },
  id: "{parent.IdentityPoolId}:{item}",
  suffix: "{item|last}",
});

export const unlisted = defineUnlisted({
  aws_cognito_managed_user_pool_client:
    "A client that another service made is reported under aws_cognito_user_pool_client.",
  aws_cognito_user: "Users are a pool's data, and there may be millions of them.",
  aws_cognito_user_in_group: "Users and their memberships are a pool's data, and there may be millions of them.",
});
