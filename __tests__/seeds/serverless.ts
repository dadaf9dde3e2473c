import { APIGateway } from "@aws-sdk/client-api-gateway";
import { ApiGatewayV2 } from "@aws-sdk/client-apigatewayv2";
import { CloudWatchLogs } from "@aws-sdk/client-cloudwatch-logs";
import { IAM } from "@aws-sdk/client-iam";
import { Lambda } from "@aws-sdk/client-lambda";
import { SQS } from "@aws-sdk/client-sqs";
import { strToU8, zipSync } from "fflate";
import type { Account } from "../rig";

const Tags = { Environment: "production", Team: "storefront" };
const zip = (path: string, text: string) => zipSync({ [path]: strToU8(text) }, { mtime: "2025-06-01T12:00:00" });
const arn = (account: Account, service: string, resource: string) =>
  `arn:aws:${service}:us-east-1:${account.id}:${resource}`;
const invokeArn = (target: string) =>
  `arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/${target}/invocations`;

/** The storefront's functions, with a REST API and an HTTP API before them. */
export async function seed(account: Account) {
  const functions = await seedFunctions(account);
  const logGroupName = "/shop/api-access";
  await account.client(CloudWatchLogs).createLogGroup({ logGroupName });
  const accessLog = arn(account, "logs", `log-group:${logGroupName}`);
  const rest = await seedRestApi(account, functions, accessLog);
  const http = await seedHttpApi(account, functions, accessLog);
  return { ...functions, rest, http };
}

type Functions = Awaited<ReturnType<typeof seedFunctions>>;

async function seedFunctions(account: Account) {
  const lambda = account.client(Lambda);
  const { Role } = await account.client(IAM).createRole({
    RoleName: "storefront-functions",
    AssumeRolePolicyDocument: JSON.stringify({
      Version: "2012-10-17",
      Statement: [{ Effect: "Allow", Principal: { Service: "lambda.amazonaws.com" }, Action: "sts:AssumeRole" }],
    }),
  });
  const roleArn = Role!.Arn!;
  for (const QueueName of ["thumbnail-requests", "storefront-failures"]) {
    await account.client(SQS).createQueue({ QueueName, tags: Tags });
  }
  const failures = arn(account, "sqs", "storefront-failures");

  const layerCode = zip("nodejs/money.mjs", "export const cents = (amount) => Math.round(amount * 100);\n");
  const { LayerVersionArn } = await lambda.publishLayerVersion({
    LayerName: "shop-common",
    Description: "Code that the storefront's functions share",
    CompatibleRuntimes: ["nodejs22.x"],
    CompatibleArchitectures: ["arm64"],
    Content: { ZipFile: layerCode },
  });

  const code = zip("index.mjs", "export const handler = async () => ({ statusCode: 200 });\n");
  const zipped = {
    Role: roleArn,
    Runtime: "nodejs22.x",
    Handler: "index.handler",
    Code: { ZipFile: code },
    Tags,
  } as const;
  const checkout = await lambda.createFunction({
    ...zipped,
    FunctionName: "checkout",
    Description: "Turns a cart into an order",
    Architectures: ["arm64"],
    MemorySize: 512,
    Timeout: 15,
    Layers: [LayerVersionArn!],
    Environment: { Variables: { CURRENCY: "USD", logLevel: "info" } },
    TracingConfig: { Mode: "Active" },
    LoggingConfig: { LogFormat: "JSON", ApplicationLogLevel: "WARN" },
    DeadLetterConfig: { TargetArn: failures },
  });
  await lambda.putFunctionConcurrency({ FunctionName: "checkout", ReservedConcurrentExecutions: 50 });
  const { Version } = await lambda.publishVersion({ FunctionName: "checkout" });
  const { AliasArn } = await lambda.createAlias({ FunctionName: "checkout", Name: "live", FunctionVersion: Version });
  await lambda.putFunctionEventInvokeConfig({
    FunctionName: "checkout",
    Qualifier: "live",
    MaximumRetryAttempts: 0,
    MaximumEventAgeInSeconds: 300,
    DestinationConfig: { OnFailure: { Destination: failures } },
  });
  const session = await lambda.createFunction({ ...zipped, FunctionName: "check-session" });
  await lambda.createFunction({ ...zipped, FunctionName: "cwsyn-homepage-5f0c9b1e-7d42-4a86-b3f1-2c8e6a9d0e47" });

  await lambda.createFunction({
    FunctionName: "thumbnails",
    Role: roleArn,
    PackageType: "Image",
    Code: { ImageUri: `${account.id}.dkr.ecr.us-east-1.amazonaws.com/thumbnails:1.4.2` },
    ImageConfig: { Command: ["app.resize"] },
    MemorySize: 2048,
    EphemeralStorage: { Size: 4096 },
    Tags,
  });
  await lambda.createFunctionUrlConfig({
    FunctionName: "thumbnails",
    AuthType: "AWS_IAM",
    InvokeMode: "RESPONSE_STREAM",
    Cors: { AllowOrigins: ["https://shop.example.com"], AllowMethods: ["GET"], MaxAge: 600 },
  });
  const { UUID } = await lambda.createEventSourceMapping({
    FunctionName: "thumbnails",
    EventSourceArn: arn(account, "sqs", "thumbnail-requests"),
    BatchSize: 5,
    FunctionResponseTypes: ["ReportBatchItemFailures"],
    ScalingConfig: { MaximumConcurrency: 20 },
    FilterCriteria: { Filters: [{ Pattern: JSON.stringify({ body: { kind: ["product"] } }) }] },
    Tags,
  });

  return {
    roleArn,
    code,
    layerCode,
    codeSha256: checkout.CodeSha256!,
    layerArn: LayerVersionArn!,
    aliasArn: AliasArn!,
    sessionArn: session.FunctionArn!,
    mappingId: UUID!,
  };
}

async function seedRestApi(account: Account, { aliasArn, sessionArn }: Functions, accessLog: string) {
  const gateway = account.client(APIGateway);
  const api = await gateway.createRestApi({
    name: "shop-api",
    endpointConfiguration: { types: ["REGIONAL"] },
    binaryMediaTypes: ["image/png"],
    minimumCompressionSize: 1024,
    tags: Tags,
  });
  const restApiId = api.id!;
  const orders = await gateway.createResource({ restApiId, parentId: api.rootResourceId, pathPart: "orders" });
  const order = await gateway.createResource({ restApiId, parentId: orders.id, pathPart: "{orderId}" });
  const authorizer = await gateway.createAuthorizer({
    restApiId,
    name: "session",
    type: "TOKEN",
    authorizerUri: invokeArn(sessionArn),
    identitySource: "method.request.header.X-Session",
    authorizerResultTtlInSeconds: 60,
  });
  const validator = await gateway.createRequestValidator({ restApiId, name: "body", validateRequestBody: true });
  const schema = JSON.stringify({ type: "object", required: ["cartId"] }, null, 2);
  await gateway.createModel({ restApiId, name: "NewOrder", contentType: "application/json", schema });

  const post = { restApiId, resourceId: orders.id, httpMethod: "POST" };
  await gateway.putMethod({
    ...post,
    authorizationType: "CUSTOM",
    authorizerId: authorizer.id,
    requestValidatorId: validator.id,
    requestModels: { "application/json": "NewOrder" },
    requestParameters: { "method.request.header.Idempotency-Key": true, "method.request.querystring.dryRun": false },
  });
  await gateway.putIntegration({ ...post, type: "AWS_PROXY", integrationHttpMethod: "POST", uri: invokeArn(aliasArn) });

  const preflight = { restApiId, resourceId: order.id, httpMethod: "OPTIONS" };
  const allowOrigin = "method.response.header.Access-Control-Allow-Origin";
  await gateway.putMethod({ ...preflight, authorizationType: "NONE" });
  await gateway.putIntegration({
    ...preflight,
    type: "MOCK",
    requestTemplates: { "application/json": '{"statusCode": 200}' },
  });
  await gateway.putMethodResponse({
    ...preflight,
    statusCode: "200",
    responseModels: { "application/json": "Empty" },
    responseParameters: { [allowOrigin]: false },
  });
  await gateway.putIntegrationResponse({
    ...preflight,
    statusCode: "200",
    responseParameters: { [allowOrigin]: "'https://shop.example.com'" },
  });

  const old = await gateway.createDeployment({ restApiId, description: "Release 41" });
  const current = await gateway.createDeployment({ restApiId, description: "Release 42" });
  const stageName = "prod";
  await gateway.createStage({ restApiId, stageName, deploymentId: current.id, tracingEnabled: true, tags: Tags });
  await gateway.updateStage({
    restApiId,
    stageName,
    patchOperations: Object.entries({
      "/accessLogSettings/destinationArn": accessLog,
      "/accessLogSettings/format": "$context.requestId $context.status",
      "/*/*/logging/loglevel": "ERROR",
      "/*/*/throttling/rateLimit": "500",
    }).map(([path, value]) => ({ op: "replace", path, value })),
  });
  await account.client(Lambda).addPermission({
    FunctionName: "checkout",
    Qualifier: "live",
    StatementId: "shop-api",
    Action: "lambda:InvokeFunction",
    Principal: "apigateway.amazonaws.com",
    SourceArn: arn(account, "execute-api", `${restApiId}/*/POST/orders`),
  });

  return {
    id: restApiId,
    rootId: api.rootResourceId!,
    orders: `${restApiId}/${orders.id}`,
    order: `${restApiId}/${order.id}`,
    authorizer: `${restApiId}/${authorizer.id}`,
    validator: `${restApiId}/${validator.id}`,
    deploymentId: current.id!,
    oldDeploymentId: old.id!,
  };
}

async function seedHttpApi(account: Account, { sessionArn }: Functions, accessLog: string) {
  const gateway = account.client(ApiGatewayV2);
  const { ApiId } = await gateway.createApi({
    Name: "account-api",
    ProtocolType: "HTTP",
    CorsConfiguration: { AllowOrigins: ["https://shop.example.com"], AllowHeaders: ["authorization"] },
    Tags,
  });
  const { AuthorizerId } = await gateway.createAuthorizer({
    ApiId,
    Name: "customers",
    AuthorizerType: "JWT",
    IdentitySource: ["$request.header.Authorization"],
    JwtConfiguration: { Issuer: "https://login.example.com", Audience: ["storefront"] },
  });
  const { IntegrationId } = await gateway.createIntegration({
    ApiId,
    IntegrationType: "AWS_PROXY",
    IntegrationMethod: "POST",
    IntegrationUri: sessionArn,
    PayloadFormatVersion: "2.0",
    TimeoutInMillis: 5000,
  });
  const { RouteId } = await gateway.createRoute({
    ApiId,
    RouteKey: "GET /session",
    Target: `integrations/${IntegrationId}`,
    AuthorizationType: "JWT",
    AuthorizerId,
    AuthorizationScopes: ["profile"],
  });
  await gateway.createStage({
    ApiId,
    StageName: "$default",
    AutoDeploy: true,
    AccessLogSettings: { DestinationArn: accessLog, Format: "$context.requestId" },
    DefaultRouteSettings: { ThrottlingBurstLimit: 200, ThrottlingRateLimit: 100 },
    RouteSettings: {
      "GET /session": { DetailedMetricsEnabled: true, ThrottlingBurstLimit: 50, ThrottlingRateLimit: 25 },
    },
  });
  await account.client(Lambda).addPermission({
    FunctionName: "check-session",
    StatementId: "account-api",
    Action: "lambda:InvokeFunction",
    Principal: "apigateway.amazonaws.com",
    SourceArn: arn(account, "execute-api", `${ApiId}/*/*/session`),
  });

  return {
    id: ApiId!,
    authorizer: `${ApiId}/${AuthorizerId}`,
    integration: `${ApiId}/${IntegrationId}`,
    route: `${ApiId}/${RouteId}`,
  };
}
