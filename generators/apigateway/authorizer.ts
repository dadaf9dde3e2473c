import { APIGatewayClient, GetAuthorizersCommand } from "@aws-sdk/client-api-gateway";
import type { ApiGatewayAuthorizerConfig } from "@cdktf/provider-aws/lib/api-gateway-authorizer";
import { checked, defineGenerator, joinId, keep, listByToken, type Draft } from "../kit";
import { restApi } from "./rest-api";

export const authorizer = defineGenerator({
  type: "aws_api_gateway_authorizer",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  parents: [restApi],
  list: (aws, { restApiId }) =>
    listByToken(
      (position) => aws.client(APIGatewayClient).send(new GetAuthorizersCommand({ restApiId, limit: 500, position })),
      (page) => page.items?.map((live) => ({ ...live, restApiId })),
      (page) => page.position,
    ),
  importId: ({ restApiId, id }) => joinId("/", restApiId, id),
  identify: ({ id }) => ({ exposes: { id } }),
  config: (live): Draft<ApiGatewayAuthorizerConfig, "aws_api_gateway_authorizer"> => ({
    restApiId: live.restApiId,
    name: live.name,
    type: checked(live.type),
    authorizerUri: live.authorizerUri,
    authorizerCredentials: live.authorizerCredentials,
    providerArns: live.providerARNs,
    // Left out, it would be the Authorization header.
    identitySource: live.identitySource || keep(""),
    identityValidationExpression: live.identityValidationExpression,
    authorizerResultTtlInSeconds: live.authorizerResultTtlInSeconds,
  }),
  links: {
    restApiId: "aws_api_gateway_rest_api",
    authorizerUri: ["aws_lambda_alias", "aws_lambda_function"],
    authorizerCredentials: "aws_iam_role",
    providerArns: "aws_cognito_user_pool",
  },
  stateId: "{rest_api_id}/{id|last}",
  terraformer: "api_gateway",
  cloudFormation: { type: "AWS::ApiGateway::Authorizer", otherId: true },
  physicalId: "{id|last}",
});
