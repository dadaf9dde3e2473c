import { defineSeeds } from "../rig/seeds";

const CertificateArn = "arn:aws:acm:{{region}}:{{account}}:certificate/11111111-2222-3333-4444-555555555555";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "apigatewayv2 CreateApi",
      input: { Name: "chat", ProtocolType: "WEBSOCKET", RouteSelectionExpression: "$request.body.action" },
      as: "api",
    },
    { call: "apigatewayv2 CreateIntegration", input: { ApiId: "{{api.ApiId}}", IntegrationType: "MOCK" }, as: "mock" },
    {
      call: "apigatewayv2 CreateIntegrationResponse",
      input: { ApiId: "{{api.ApiId}}", IntegrationId: "{{mock.IntegrationId}}", IntegrationResponseKey: "/200/" },
      type: "aws_apigatewayv2_integration_response",
      holds: { integration_response_key: "/200/" },
    },
    { call: "apigatewayv2 CreateStage", input: { ApiId: "{{api.ApiId}}", StageName: "live" } },
    {
      call: "apigatewayv2 CreateDomainName",
      input: {
        DomainName: "chat.example.com",
        DomainNameConfigurations: [{ CertificateArn, EndpointType: "REGIONAL", SecurityPolicy: "TLS_1_2" }],
      },
      type: "aws_apigatewayv2_domain_name",
      holds: { domain_name: "chat.example.com" },
    },
    {
      call: "apigatewayv2 CreateApiMapping",
      input: { DomainName: "chat.example.com", ApiId: "{{api.ApiId}}", Stage: "live", ApiMappingKey: "rooms" },
      type: "aws_apigatewayv2_api_mapping",
      holds: { api_mapping_key: "rooms" },
    },
  ],
});
