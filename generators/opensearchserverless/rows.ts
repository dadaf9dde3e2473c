import { beingDeleted, defineListed } from "../kit";

const serverless = { service: "opensearchserverless", api: "opensearchserverless" };

export const collection = defineListed({
  type: "aws_opensearchserverless_collection",
  ...serverless,
  operation: "ListCollections",
  items: "collectionSummaries",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  holdsData: true,
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});

export const securityPolicy = defineListed({
  type: "aws_opensearchserverless_security_policy",
  ...serverless,
  operation: "ListSecurityPolicies",
  input: [{ type: "encryption" }, { type: "network" }],
  items: "securityPolicySummaries",
  id: "{name}/{type}",
  name: "{name}-{type}",
});

export const accessPolicy = defineListed({
  type: "aws_opensearchserverless_access_policy",
  ...serverless,
  operation: "ListAccessPolicies",
  input: { type: "data" },
  items: "accessPolicySummaries",
  id: "{name}/{type}",
  name: "{name}",
});

export const lifecyclePolicy = defineListed({
  type: "aws_opensearchserverless_lifecycle_policy",
  ...serverless,
  operation: "ListLifecyclePolicies",
  input: { type: "retention" },
  items: "lifecyclePolicySummaries",
  id: "{name}/{type}",
  name: "{name}",
});

// The provider knows only the SAML kind.
export const securityConfig = defineListed({
  type: "aws_opensearchserverless_security_config",
  ...serverless,
  operation: "ListSecurityConfigs",
  input: { type: "saml" },
  items: "securityConfigSummaries",
  id: "{id}",
  name: "{id|last}",
});

export const vpcEndpoint = defineListed({
  type: "aws_opensearchserverless_vpc_endpoint",
  ...serverless,
  operation: "ListVpcEndpoints",
  items: "vpcEndpointSummaries",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}" },
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its state says so") }],
});
