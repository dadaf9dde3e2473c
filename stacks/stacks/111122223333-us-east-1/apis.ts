import { ApiGatewayDeployment } from "@cdktf/provider-aws/lib/api-gateway-deployment";
import { ApiGatewayModel } from "@cdktf/provider-aws/lib/api-gateway-model";
import { ApiGatewayRequestValidator } from "@cdktf/provider-aws/lib/api-gateway-request-validator";
import { ApiGatewayResource } from "@cdktf/provider-aws/lib/api-gateway-resource";
import type { Construct } from "constructs";
import { ApiGatewayAuthorizer } from "../../aws/api-gateway-authorizer";
import { ApiGatewayIntegration } from "../../aws/api-gateway-integration";
import { ApiGatewayIntegrationResponse } from "../../aws/api-gateway-integration-response";
import { ApiGatewayMethod } from "../../aws/api-gateway-method";
import { ApiGatewayMethodResponse } from "../../aws/api-gateway-method-response";
import { ApiGatewayMethodSettings } from "../../aws/api-gateway-method-settings";
import { ApiGatewayRestApi } from "../../aws/api-gateway-rest-api";
import { ApiGatewayStage } from "../../aws/api-gateway-stage";
import { Apigatewayv2Api } from "../../aws/apigatewayv2-api";
import { Apigatewayv2Authorizer } from "../../aws/apigatewayv2-authorizer";
import { Apigatewayv2Integration } from "../../aws/apigatewayv2-integration";
import { Apigatewayv2Route } from "../../aws/apigatewayv2-route";
import { Apigatewayv2Stage } from "../../aws/apigatewayv2-stage";
import { CloudwatchLogGroup } from "../../aws/cloudwatch-log-group";
import { LambdaPermission } from "../../aws/lambda-permission";
import { shopUploadsCorsAllowedOrigins, storefrontTags } from "../../constants";
import type { Functions } from "./functions";

export function addApis(scope: Construct, functions: Functions) {
  const shopApiAccess = new CloudwatchLogGroup(scope, "shop_api_access", {
    name: "/shop/api-access",
    lifecycle: { preventDestroy: true },
  });

  const shopApi = new ApiGatewayRestApi(scope, "shop_api", {
    name: "shop-api",
    endpointConfiguration: { types: ["REGIONAL"] },
    binaryMediaTypes: ["image/png"],
    minimumCompressionSize: "1024",
    tags: storefrontTags,
  });

  const session = new ApiGatewayAuthorizer(scope, "session", {
    restApiId: shopApi.id,
    name: "session",
    authorizerUri: functions.checkSessionFunction.invokeArn,
    identitySource: "method.request.header.X-Session",
    authorizerResultTtlInSeconds: 60,
  });

  const shopApiOrders = new ApiGatewayResource(scope, "shop_api_orders", {
    restApiId: shopApi.id,
    parentId: shopApi.rootResourceId,
    pathPart: "orders",
  });

  const bodyValidator = new ApiGatewayRequestValidator(scope, "body_validator", {
    restApiId: shopApi.id,
    name: "body",
    validateRequestBody: true,
  });

  const newOrder = new ApiGatewayModel(scope, "new_order", {
    restApiId: shopApi.id,
    name: "NewOrder",
    contentType: "application/json",
    schema: JSON.stringify({ type: "object", required: ["cartId"] }),
  });

  const shopApiPostOrders = new ApiGatewayMethod(scope, "shop_api_post_orders", {
    restApiId: shopApi.id,
    resourceId: shopApiOrders.id,
    httpMethod: "POST",
    authorization: "CUSTOM",
    authorizerId: session.id,
    requestParameters: { "method.request.header.Idempotency-Key": true, "method.request.querystring.dryRun": false },
    requestModels: { "application/json": "NewOrder" },
    requestValidatorId: bodyValidator.id,
    dependsOn: [newOrder],
  });

  const shopApiPostOrdersIntegration = new ApiGatewayIntegration(scope, "shop_api_post_orders_integration", {
    restApiId: shopApi.id,
    resourceId: shopApiOrders.id,
    httpMethod: "POST",
    type: "AWS_PROXY",
    integrationHttpMethod: "POST",
    uri: functions.checkoutLive.invokeArn,
    dependsOn: [shopApiPostOrders],
  });

  const shopApiOrdersOrderId = new ApiGatewayResource(scope, "shop_api_orders_order_id", {
    restApiId: shopApi.id,
    parentId: shopApiOrders.id,
    pathPart: "{orderId}",
  });

  const shopApiOptionsOrdersOrderId = new ApiGatewayMethod(scope, "shop_api_options_orders_order_id", {
    restApiId: shopApi.id,
    resourceId: shopApiOrdersOrderId.id,
    httpMethod: "OPTIONS",
    authorization: "NONE",
  });

  const shopApiOptionsOrdersOrderIdIntegration = new ApiGatewayIntegration(
    scope,
    "shop_api_options_orders_order_id_integration",
    {
      restApiId: shopApi.id,
      resourceId: shopApiOrdersOrderId.id,
      httpMethod: "OPTIONS",
      type: "MOCK",
      requestTemplates: { "application/json": '{"statusCode": 200}' },
      dependsOn: [shopApiOptionsOrdersOrderId],
    },
  );

  const shopApiProdDeployment = new ApiGatewayDeployment(scope, "shop_api_prod_deployment", {
    restApiId: shopApi.id,
    description: "Release 42",
    dependsOn: [shopApiPostOrdersIntegration, shopApiOptionsOrdersOrderIdIntegration],
  });

  const shopApiOptionsOrdersOrderId200 = new ApiGatewayMethodResponse(scope, "shop_api_options_orders_order_id_200", {
    restApiId: shopApi.id,
    resourceId: shopApiOrdersOrderId.id,
    httpMethod: "OPTIONS",
    statusCode: "200",
    responseModels: { "application/json": "Empty" },
    responseParameters: { "method.response.header.Access-Control-Allow-Origin": false },
    dependsOn: [shopApiOptionsOrdersOrderId],
  });

  new ApiGatewayIntegrationResponse(scope, "shop_api_options_orders_order_id_integration_200", {
    restApiId: shopApi.id,
    resourceId: shopApiOrdersOrderId.id,
    httpMethod: "OPTIONS",
    statusCode: "200",
    responseParameters: { "method.response.header.Access-Control-Allow-Origin": "'https://shop.example.com'" },
    dependsOn: [shopApiOptionsOrdersOrderIdIntegration, shopApiOptionsOrdersOrderId200],
  });

  const shopApiProd = new ApiGatewayStage(scope, "shop_api_prod", {
    restApiId: shopApi.id,
    stageName: "prod",
    deploymentId: shopApiProdDeployment.id,
    xrayTracingEnabled: true,
    accessLogSettings: { destinationArn: shopApiAccess.arn, format: "$context.requestId $context.status" },
    tags: storefrontTags,
    lifecycle: {
      // Your deployments move it. To set it from here, stop ignoring it.
      ignoreChanges: ["deployment_id", "canary_settings"],
    },
  });

  new ApiGatewayMethodSettings(scope, "shop_api_prod_method_settings", {
    restApiId: shopApi.id,
    stageName: "prod",
    methodPath: "*/*",
    settings: {
      loggingLevel: "ERROR",
      throttlingBurstLimit: 2000,
      throttlingRateLimit: 500,
      cacheDataEncrypted: true,
    },
    dependsOn: [shopApiProd],
  });

  const accountApi = new Apigatewayv2Api(scope, "account_api", {
    name: "account-api",
    protocolType: "HTTP",
    corsConfiguration: { allowHeaders: ["authorization"], allowOrigins: [shopUploadsCorsAllowedOrigins] },
    tags: storefrontTags,
  });

  const customers = new Apigatewayv2Authorizer(scope, "customers", {
    apiId: accountApi.id,
    name: "customers",
    authorizerType: "JWT",
    identitySources: ["$request.header.Authorization"],
    jwtConfiguration: { audience: ["storefront"], issuer: "https://login.example.com" },
  });

  const accountApiCheckSession = new Apigatewayv2Integration(scope, "account_api_check_session", {
    apiId: accountApi.id,
    integrationType: "AWS_PROXY",
    integrationMethod: "POST",
    integrationUri: functions.checkSessionFunction.arn,
    payloadFormatVersion: "2.0",
    timeoutMilliseconds: 5000,
  });

  const accountApiGetSession = new Apigatewayv2Route(scope, "account_api_get_session", {
    apiId: accountApi.id,
    routeKey: "GET /session",
    target: `integrations/${accountApiCheckSession.id}`,
    authorizationType: "JWT",
    authorizerId: customers.id,
    authorizationScopes: ["profile"],
  });

  new Apigatewayv2Stage(scope, "account_api_default", {
    apiId: accountApi.id,
    name: "$default",
    autoDeploy: true,
    accessLogSettings: { destinationArn: shopApiAccess.arn, format: "$context.requestId" },
    defaultRouteSettings: { throttlingBurstLimit: 200, throttlingRateLimit: 100 },
    routeSettings: [
      {
        routeKey: "GET /session",
        detailedMetricsEnabled: true,
        throttlingBurstLimit: 50,
        throttlingRateLimit: 25,
      },
    ],
    dependsOn: [accountApiGetSession],
  });

  new LambdaPermission(scope, "check_session_function_account_api", {
    statementId: "account-api",
    functionName: functions.checkSessionFunction.functionName,
    action: "lambda:InvokeFunction",
    principal: "apigateway.amazonaws.com",
    sourceArn: `${accountApi.executionArn}/*/*/session`,
  });

  new LambdaPermission(scope, "checkout_live_shop_api", {
    statementId: "shop-api",
    functionName: functions.checkoutFunction.functionName,
    qualifier: "live",
    action: "lambda:InvokeFunction",
    principal: "apigateway.amazonaws.com",
    sourceArn: `${shopApi.executionArn}/*/POST/orders`,
    dependsOn: [functions.checkoutLive],
  });
}
