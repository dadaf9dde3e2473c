import type { ApiGatewayIntegrationResponseConfig } from "@cdktf/provider-aws/lib/api-gateway-integration-response";
import { checked, defineGenerator, joinId, type Draft } from "../kit";
import { integration } from "./integration";
import { METHOD_KEY_LINKS, methodId } from "./method-key";
import { templates } from "./templates";

export const integrationResponse = defineGenerator({
  type: "aws_api_gateway_integration_response",
  service: "api_gateway",
  permissions: [],
  parents: [integration],
  list: (_aws, { key, integrationResponses }) =>
    Object.entries(integrationResponses ?? {}).map(([statusCode, live]) => ({ ...live, statusCode, key })),
  importId: ({ key, statusCode }) => joinId("/", methodId(key), statusCode),
  identify: ({ statusCode }) => ({ suffix: statusCode }),
  config: ({ key, ...live }): Draft<ApiGatewayIntegrationResponseConfig, "aws_api_gateway_integration_response"> => ({
    ...key,
    httpMethod: checked(key.httpMethod),
    statusCode: live.statusCode,
    selectionPattern: live.selectionPattern,
    contentHandling: checked(live.contentHandling),
    responseParameters: live.responseParameters,
    responseTemplates: templates(live.responseTemplates),
  }),
  links: METHOD_KEY_LINKS,
  after: ({ key, statusCode }) => [
    { type: "aws_api_gateway_integration", importId: methodId(key) },
    { type: "aws_api_gateway_method_response", importId: joinId("/", methodId(key), statusCode) },
  ],
  stateId: "{rest_api_id}/{resource_id}/{http_method}/{status_code}",
  terraformer: "api_gateway",
});
