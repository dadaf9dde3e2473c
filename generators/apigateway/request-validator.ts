import { APIGatewayClient, GetRequestValidatorsCommand } from "@aws-sdk/client-api-gateway";
import type { ApiGatewayRequestValidatorConfig } from "@cdktf/provider-aws/lib/api-gateway-request-validator";
import { defineGenerator, joinId, listByToken, type Draft } from "../kit";
import { restApi } from "./rest-api";

export const requestValidator = defineGenerator({
  type: "aws_api_gateway_request_validator",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  parents: [restApi],
  list: (aws, { restApiId }) =>
    listByToken(
      (position) =>
        aws.client(APIGatewayClient).send(new GetRequestValidatorsCommand({ restApiId, limit: 500, position })),
      (page) => page.items?.map((live) => ({ ...live, restApiId })),
      (page) => page.position,
    ),
  importId: ({ restApiId, id }) => joinId("/", restApiId, id),
  identify: ({ id, name }) => ({ name: joinId(" ", name, "validator"), exposes: { id } }),
  config: (live): Draft<ApiGatewayRequestValidatorConfig, "aws_api_gateway_request_validator"> => ({
    restApiId: live.restApiId,
    name: live.name,
    validateRequestBody: live.validateRequestBody,
    validateRequestParameters: live.validateRequestParameters,
  }),
  links: { restApiId: "aws_api_gateway_rest_api" },
  stateId: "{rest_api_id}/{id|last}",
  cloudFormation: { type: "AWS::ApiGateway::RequestValidator", otherId: true },
  physicalId: "{id|last}",
});
