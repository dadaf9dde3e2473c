import type { ApiGatewayMethodConfig } from "@cdktf/provider-aws/lib/api-gateway-method";
import { checked, defineGenerator, joinId, type Draft } from "../kit";
import { resourcesOf } from "./listings";
import { METHOD_KEY_LINKS, methodId, modelsFirst } from "./method-key";
import { restApi } from "./rest-api";

export const method = defineGenerator({
  type: "aws_api_gateway_method",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  parents: [restApi],
  list: async (aws, { restApiId }) =>
    (await resourcesOf(aws, restApiId)).flatMap(({ id, path, resourceMethods }) =>
      Object.entries(resourceMethods ?? {}).map(([httpMethod, live]) => ({
        ...live,
        path,
        key: { restApiId, resourceId: id, httpMethod },
      })),
    ),
  importId: ({ key }) => methodId(key),
  identify: ({ key, path }) => ({ suffix: joinId(" ", key.httpMethod.toLowerCase(), path === "/" ? "root" : path) }),
  config: ({ key, ...live }): Draft<ApiGatewayMethodConfig, "aws_api_gateway_method"> => ({
    ...key,
    httpMethod: checked(key.httpMethod),
    authorization: live.authorizationType,
    authorizerId: live.authorizerId,
    authorizationScopes: live.authorizationScopes,
    apiKeyRequired: live.apiKeyRequired,
    operationName: live.operationName,
    requestParameters: live.requestParameters,
    requestModels: live.requestModels,
    requestValidatorId: live.requestValidatorId,
  }),
  links: {
    ...METHOD_KEY_LINKS,
    authorizerId: "aws_api_gateway_authorizer",
    requestValidatorId: "aws_api_gateway_request_validator",
  },
  after: ({ key, requestModels }) => modelsFirst(key, requestModels),
  stateId: "{rest_api_id}/{resource_id}/{http_method}",
  terraformer: "api_gateway",
  cloudFormation: { type: "AWS::ApiGateway::Method", otherId: true, key: "{parts|join /}", parents: ["RestApiId"] },
});
