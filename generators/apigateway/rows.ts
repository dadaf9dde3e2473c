import { awsDefault, defineListed, defineUnlisted } from "../kit";
import { apiKey } from "./list-api-gateway";
import { restApi } from "./rest-api";

const gateway = { service: "api_gateway", api: "apigateway" };

export const account = defineListed({
  type: "aws_api_gateway_account",
  ...gateway,
  operation: "GetAccount",
  id: "{account}",
  name: "api gateway",
  rules: [{ when: { absent: "cloudwatchRoleArn" }, verdict: awsDefault("it has no role for logging") }],
});

export const clientCertificate = defineListed({
  type: "aws_api_gateway_client_certificate",
  ...gateway,
  operation: "GetClientCertificates",
  input: { limit: 500 },
  items: "items",
  id: "{clientCertificateId}",
  name: "{description ?? clientCertificateId}",
  exposes: { id: "{clientCertificateId}" },
  tags: "tags",
  cloudFormation: "AWS::ApiGateway::ClientCertificate",
});

export const documentationVersion = defineListed({
  type: "aws_api_gateway_documentation_version",
  ...gateway,
  parents: [restApi],
  parentFields: ["restApiId"],
  operation: "GetDocumentationVersions",
  input: { restApiId: "{parent.restApiId}", limit: 500 },
  items: "items",
  id: "{parent.restApiId}/{version}",
  suffix: "docs {version}",
});

// Each key is asked for its plans, because a plan's listing of its keys returns their values.
export const usagePlanKey = defineListed({
  type: "aws_api_gateway_usage_plan_key",
  ...gateway,
  parents: [apiKey],
  parentFields: ["id"],
  operation: "GetUsagePlans",
  input: { keyId: "{parent.id}", limit: 500 },
  items: "items",
  id: "{id}/{parent.id}",
  suffix: "{name}",
  readsSecret: true,
});

export const domainAccess = defineListed({
  type: "aws_api_gateway_domain_name_access_association",
  ...gateway,
  operation: "GetDomainNameAccessAssociations",
  input: { resourceOwner: "SELF", limit: 500 },
  items: "items",
  id: "{domainNameAccessAssociationArn}",
  name: "{domainNameArn|last|before +} {accessAssociationSource}",
  exposes: { arn: "{domainNameAccessAssociationArn}" },
  tags: "tags",
});

export const unlisted = defineUnlisted({
  aws_api_gateway_rest_api_policy: "The policy argument of aws_api_gateway_rest_api holds it.",
  aws_api_gateway_rest_api_put: "It is an upload of an OpenAPI file, and each part of the API is its own resource.",
});
