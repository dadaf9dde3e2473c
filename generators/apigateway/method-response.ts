import type { ApiGatewayMethodResponseConfig } from "@cdktf/provider-aws/lib/api-gateway-method-response";
import { checked, defineGenerator, joinId, type Draft } from "../kit";
import { method } from "./method";
import { METHOD_KEY_LINKS, methodId, modelsFirst } from "./method-key";

export const methodResponse = defineGenerator({
  type: "aws_api_gateway_method_response",
  service: "api_gateway",
  permissions: [],
  parents: [method],
  list: (_aws, { key, methodResponses }) =>
    Object.entries(methodResponses ?? {}).map(([statusCode, live]) => ({ ...live, statusCode, key })),
  importId: ({ key, statusCode }) => joinId("/", methodId(key), statusCode),
  identify: ({ statusCode }) => ({ suffix: statusCode }),
  config: ({ key, ...live }): Draft<ApiGatewayMethodResponseConfig, "aws_api_gateway_method_response"> => ({
    ...key,
    httpMethod: checked(key.httpMethod),
    statusCode: live.statusCode,
    responseModels: live.responseModels,
    responseParameters: live.responseParameters,
  }),
  links: METHOD_KEY_LINKS,
  after: ({ key, responseModels }) => [
    { type: "aws_api_gateway_method", importId: methodId(key) },
    ...modelsFirst(key, responseModels),
  ],
  stateId: "{rest_api_id}/{resource_id}/{http_method}/{status_code}",
  terraformer: "api_gateway",
});
