import type { ApiGatewayIntegrationConfig } from "@cdktf/provider-aws/lib/api-gateway-integration";
import { checked, defineGenerator, keep, type Draft } from "../kit";
import { method } from "./method";
import { METHOD_KEY_LINKS, methodId } from "./method-key";
import { templates } from "./templates";

export const integration = defineGenerator({
  type: "aws_api_gateway_integration",
  service: "api_gateway",
  permissions: [],
  parents: [method],
  list: (_aws, { key, methodIntegration }) => methodIntegration && [{ ...methodIntegration, key }],
  importId: ({ key }) => methodId(key),
  config: ({ key, ...live }): Draft<ApiGatewayIntegrationConfig, "aws_api_gateway_integration"> => ({
    ...key,
    httpMethod: checked(key.httpMethod),
    type: checked(live.type),
    integrationHttpMethod: checked(live.httpMethod),
    uri: live.uri,
    integrationTarget: live.integrationTarget,
    credentials: live.credentials,
    connectionType: checked(live.connectionType),
    connectionId: live.connectionId,
    contentHandling: checked(live.contentHandling),
    passthroughBehavior: live.passthroughBehavior === "WHEN_NO_MATCH" ? undefined : checked(live.passthroughBehavior),
    requestParameters: live.requestParameters,
    requestTemplates: templates(live.requestTemplates),
    responseTransferMode: live.responseTransferMode === "BUFFERED" ? undefined : checked(live.responseTransferMode),
    cacheKeyParameters: live.cacheKeyParameters,
    cacheNamespace: live.cacheNamespace === key.resourceId ? undefined : live.cacheNamespace,
    timeoutMilliseconds: live.timeoutInMillis,
    tlsConfig: keep(live.tlsConfig && { insecureSkipVerification: live.tlsConfig.insecureSkipVerification }),
  }),
  links: {
    ...METHOD_KEY_LINKS,
    uri: ["aws_lambda_alias", "aws_lambda_function"],
    integrationTarget: "aws_lb",
    credentials: "aws_iam_role",
    connectionId: ["aws_api_gateway_vpc_link", "aws_apigatewayv2_vpc_link"],
  },
  after: ({ key }) => [{ type: "aws_api_gateway_method", importId: methodId(key) }],
  unreadWithout: { type: "type" },
  stateId: "{rest_api_id}/{resource_id}/{http_method}",
  terraformer: "api_gateway",
});
