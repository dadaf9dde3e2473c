import { defineSeeds } from "../rig/seeds";

const regionalCertificateArn = "arn:aws:acm:{{region}}:{{account}}:certificate/11111111-2222-3333-4444-555555555555";

export default defineSeeds({
  common: true,
  seeds: [
    { call: "apigateway CreateRestApi", input: { name: "shop" }, as: "api" },
    {
      call: "apigateway PutMethod",
      input: {
        restApiId: "{{api.id}}",
        resourceId: "{{api.rootResourceId}}",
        httpMethod: "GET",
        authorizationType: "NONE",
      },
    },
    {
      call: "apigateway PutIntegration",
      input: { restApiId: "{{api.id}}", resourceId: "{{api.rootResourceId}}", httpMethod: "GET", type: "MOCK" },
    },
    { call: "apigateway CreateDeployment", input: { restApiId: "{{api.id}}", stageName: "live" } },
    {
      call: "apigateway CreateDomainName",
      input: {
        domainName: "shop.example.com",
        regionalCertificateArn,
        securityPolicy: "TLS_1_2",
        endpointConfiguration: { types: ["REGIONAL"] },
      },
      type: "aws_api_gateway_domain_name",
      holds: { domain_name: "shop.example.com" },
    },
    {
      call: "apigateway CreateBasePathMapping",
      input: { domainName: "shop.example.com", restApiId: "{{api.id}}", stage: "live", basePath: "orders" },
      type: "aws_api_gateway_base_path_mapping",
      holds: { base_path: "orders", stage_name: "live" },
    },
    {
      call: "apigateway CreateBasePathMapping",
      input: { domainName: "shop.example.com", restApiId: "{{api.id}}", stage: "live" },
      type: "aws_api_gateway_base_path_mapping",
      plans: { base_path: "" },
    },
    {
      call: "apigateway UpdateAccount",
      input: { patchOperations: [{ op: "replace", path: "/cloudwatchRoleArn", value: "{{role}}" }] },
      type: "aws_api_gateway_account",
      plans: { cloudwatch_role_arn: "{{role}}" },
    },
  ],
});
