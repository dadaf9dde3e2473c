import { ApiGatewayV2Client, GetApisCommand } from "@aws-sdk/client-apigatewayv2";
import type { Apigatewayv2ApiConfig } from "@cdktf/provider-aws/lib/apigatewayv2-api";
import { arn, checked, defineGenerator, keep, listByToken, ownedBy, waive, type Draft } from "../kit";

const OPEN_API = waive("it belongs to an OpenAPI import, and each part of the API is its own resource instead");
const QUICK_CREATE = waive("it belongs to quick create, and setting it replaces the API");

export const api = defineGenerator({
  type: "aws_apigatewayv2_api",
  service: "api_gatewayv2",
  permissions: ["apigateway:GET"],
  list: (aws) =>
    listByToken(
      (NextToken) => aws.client(ApiGatewayV2Client).send(new GetApisCommand({ MaxResults: "500", NextToken })),
      (page) => page.Items,
      (page) => page.NextToken,
    ),
  importId: ({ ApiId }) => ApiId,
  owner: ({ ApiGatewayManaged }) =>
    ApiGatewayManaged ? ownedBy("API Gateway", "its ApiGatewayManaged field is true") : undefined,
  identify: ({ ApiId, ApiEndpoint }, aws) => ({
    exposes: { id: ApiId, api_endpoint: ApiEndpoint, execution_arn: ApiId && arn(aws, "execute-api", ApiId) },
  }),
  config: ({ CorsConfiguration: cors, ...live }): Draft<Apigatewayv2ApiConfig, "aws_apigatewayv2_api"> => ({
    name: live.Name,
    description: live.Description,
    protocolType: checked(live.ProtocolType),
    version: live.Version,
    routeSelectionExpression: live.RouteSelectionExpression,
    apiKeySelectionExpression: checked(live.ApiKeySelectionExpression),
    ipAddressType: live.IpAddressType === "ipv4" ? undefined : checked(live.IpAddressType),
    disableExecuteApiEndpoint: live.DisableExecuteApiEndpoint,
    corsConfiguration: keep(
      cors && {
        allowCredentials: cors.AllowCredentials,
        allowHeaders: cors.AllowHeaders,
        allowMethods: cors.AllowMethods,
        allowOrigins: cors.AllowOrigins,
        exposeHeaders: cors.ExposeHeaders,
        maxAge: cors.MaxAge,
      },
    ),
    body: OPEN_API,
    failOnWarnings: OPEN_API,
    target: QUICK_CREATE,
    routeKey: QUICK_CREATE,
    credentialsArn: QUICK_CREATE,
    tags: live.Tags,
  }),
  unreadWithout: { ProtocolType: "protocol_type" },
  arn: { kind: "apigateway:/apis" },
  terraformer: "api_gatewayv2",
  cloudFormation: "AWS::ApiGatewayV2::Api",
});
