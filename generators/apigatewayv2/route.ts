import { GetRoutesCommand } from "@aws-sdk/client-apigatewayv2";
import type { Apigatewayv2RouteConfig } from "@cdktf/provider-aws/lib/apigatewayv2-route";
import { checked, defineGenerator, joinId, type Draft } from "../kit";
import { api } from "./api";
import { partsOf, quickCreated } from "./parts";

export const route = defineGenerator({
  type: "aws_apigatewayv2_route",
  service: "api_gatewayv2",
  permissions: ["apigateway:GET"],
  parents: [api],
  list: (aws, { ApiId }) => partsOf(aws, ApiId, (client, input) => client.send(new GetRoutesCommand(input))),
  importId: ({ ApiId, RouteId }) => joinId("/", ApiId, RouteId),
  owner: (live) => quickCreated(live),
  identify: ({ RouteKey }) => ({ suffix: RouteKey }),
  config: (live): Draft<Apigatewayv2RouteConfig, "aws_apigatewayv2_route"> => ({
    apiId: live.ApiId,
    routeKey: live.RouteKey,
    target: live.Target,
    authorizationType: checked(live.AuthorizationType),
    authorizerId: live.AuthorizerId,
    authorizationScopes: live.AuthorizationScopes,
    apiKeyRequired: live.ApiKeyRequired,
    operationName: live.OperationName,
    modelSelectionExpression: live.ModelSelectionExpression,
    requestModels: live.RequestModels,
    requestParameter: Object.entries(live.RequestParameters ?? {}).map(([requestParameterKey, { Required }]) => ({
      requestParameterKey,
      required: Required ?? false,
    })),
    routeResponseSelectionExpression: live.RouteResponseSelectionExpression,
  }),
  links: {
    apiId: "aws_apigatewayv2_api",
    target: "aws_apigatewayv2_integration",
    authorizerId: "aws_apigatewayv2_authorizer",
  },
  stateId: "{api_id}/{id|last}",
  terraformer: "api_gatewayv2",
  cloudFormation: { type: "AWS::ApiGatewayV2::Route", otherId: true },
  physicalId: "{id|last}",
});
