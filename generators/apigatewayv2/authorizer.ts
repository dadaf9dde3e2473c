import { GetAuthorizersCommand } from "@aws-sdk/client-apigatewayv2";
import type { Apigatewayv2AuthorizerConfig } from "@cdktf/provider-aws/lib/apigatewayv2-authorizer";
import { checked, defineGenerator, joinId, keep, type Draft } from "../kit";
import { api } from "./api";
import { partsOf } from "./parts";

export const authorizer = defineGenerator({
  type: "aws_apigatewayv2_authorizer",
  service: "api_gatewayv2",
  permissions: ["apigateway:GET"],
  parents: [api],
  list: (aws, { ApiId }) => partsOf(aws, ApiId, (client, input) => client.send(new GetAuthorizersCommand(input))),
  importId: ({ ApiId, AuthorizerId }) => joinId("/", ApiId, AuthorizerId),
  identify: ({ AuthorizerId }) => ({ exposes: { id: AuthorizerId } }),
  config: (live): Draft<Apigatewayv2AuthorizerConfig, "aws_apigatewayv2_authorizer"> => ({
    apiId: live.ApiId,
    name: live.Name,
    authorizerType: checked(live.AuthorizerType),
    identitySources: live.IdentitySource,
    jwtConfiguration: { audience: live.JwtConfiguration?.Audience, issuer: live.JwtConfiguration?.Issuer },
    authorizerUri: live.AuthorizerUri,
    authorizerCredentialsArn: live.AuthorizerCredentialsArn,
    authorizerPayloadFormatVersion: checked(live.AuthorizerPayloadFormatVersion),
    // Only a Lambda authorizer caches, and it does unless this is 0.
    authorizerResultTtlInSeconds: live.AuthorizerType === "JWT" ? undefined : keep(live.AuthorizerResultTtlInSeconds),
    enableSimpleResponses: live.EnableSimpleResponses,
  }),
  links: {
    apiId: "aws_apigatewayv2_api",
    authorizerUri: ["aws_lambda_alias", "aws_lambda_function"],
    authorizerCredentialsArn: "aws_iam_role",
  },
  stateId: "{api_id}/{id|last}",
  terraformer: "api_gatewayv2",
  cloudFormation: { type: "AWS::ApiGatewayV2::Authorizer", otherId: true },
  physicalId: "{id|last}",
});
