import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { APIGateway } from "@aws-sdk/client-api-gateway";
import { ApiGatewayV2 } from "@aws-sdk/client-apigatewayv2";
import { EC2 } from "@aws-sdk/client-ec2";
import { Lambda } from "@aws-sdk/client-lambda";
import { type Account, edit, expectCleanImport, importProject, type Plan, type Project, startAccount } from "../rig";
import { TEST_TARGET } from "../rig/env";
import { seed } from "../seeds/serverless";

type Seeded = Awaited<ReturnType<typeof seed>>;

const TEMPLATE = '#set($id = $input.params("id"))\n{"id": "${id}", "rate": "%{rate}"}';
const PASSWORD = "c0rrect-h0rse-battery";

let account: Account;
let ids: Seeded;
let more: Awaited<ReturnType<typeof addFunctionVariants>> & Awaited<ReturnType<typeof addApiVariants>>;
let project: Project;
let plan: Plan;
let scanned: Account["requests"];

const arn = (service: string, resource: string) => `arn:aws:${service}:us-east-1:${account.id}:${resource}`;

async function addFunctionVariants({ roleArn, code, aliasArn }: Seeded) {
  const ec2 = account.client(EC2);
  const VpcId = (await ec2.createVpc({ CidrBlock: "10.9.0.0/16" })).Vpc!.VpcId;
  const subnetId = (await ec2.createSubnet({ VpcId, CidrBlock: "10.9.0.0/24" })).Subnet!.SubnetId!;
  const { GroupId } = await ec2.createSecurityGroup({ VpcId, GroupName: "ledger", Description: "ledger" });
  const KMSKeyArn = arn("kms", "key/1234abcd-12ab-34cd-56ef-1234567890ab");

  const lambda = account.client(Lambda);
  const FunctionName = "ledger";
  await lambda.createFunction({
    FunctionName,
    Role: roleArn,
    Runtime: "java21",
    Handler: "shop.Ledger",
    Code: { ZipFile: code },
    KMSKeyArn,
    Environment: { Variables: { DB_PASSWORD: PASSWORD, EMPTY: "" } },
    VpcConfig: { SubnetIds: [subnetId], SecurityGroupIds: [GroupId!] },
    FileSystemConfigs: [
      { Arn: arn("elasticfilesystem", "access-point/fsap-0123456789abcdef0"), LocalMountPath: "/mnt/data" },
    ],
    SnapStart: { ApplyOn: "PublishedVersions" },
    LoggingConfig: { LogFormat: "Text", LogGroup: "/shop/ledger" },
    DurableConfig: { ExecutionTimeout: 3600, RetentionPeriodInDays: 7 },
    TenancyConfig: { TenantIsolationMode: "PER_TENANT" },
    CodeSigningConfigArn: arn("lambda", "code-signing-config:csc-0123456789abcdef0"),
  });
  await lambda.putFunctionConcurrency({ FunctionName, ReservedConcurrentExecutions: 0 });
  await lambda.publishVersion({ FunctionName });
  await lambda.createAlias({
    FunctionName,
    Name: "live",
    FunctionVersion: "1",
    RoutingConfig: { AdditionalVersionWeights: { 2: 0.1 } },
  });
  await lambda.createFunctionUrlConfig({ FunctionName, Qualifier: "live", AuthType: "NONE" });
  await lambda.putFunctionEventInvokeConfig({ FunctionName, MaximumEventAgeInSeconds: 60 });

  const invoke = { FunctionName, Action: "lambda:InvokeFunction" };
  await lambda.addPermission({
    ...invoke,
    StatementId: "url",
    Action: "lambda:InvokeFunctionUrl",
    Principal: "*",
    FunctionUrlAuthType: "NONE",
  });
  await lambda.addPermission({ ...invoke, StatementId: "only-via-url", Principal: "*", InvokedViaFunctionUrl: true });
  await lambda.addPermission({
    ...invoke,
    StatementId: "partner",
    Principal: "111122223333",
    PrincipalOrgID: "o-a1b2c3d4e5",
  });
  await lambda.addPermission({
    ...invoke,
    StatementId: "uploads",
    Principal: "s3.amazonaws.com",
    SourceArn: "arn:aws:s3:::uploads",
    SourceAccount: account.id,
  });

  const stream = await lambda.createEventSourceMapping({
    FunctionName: aliasArn,
    EventSourceArn: arn("kinesis", "stream/carts"),
    StartingPosition: "AT_TIMESTAMP",
    StartingPositionTimestamp: new Date("2025-06-01T00:00:00Z"),
    MaximumRetryAttempts: 0,
    Enabled: false,
    KMSKeyArn,
    FilterCriteria: { Filters: [{ Pattern: '{ "data": { "total": [ { "numeric": [ ">", 0 ] } ] } }' }] },
  });
  const kafka = await lambda.createEventSourceMapping({
    FunctionName,
    Topics: ["refunds"],
    StartingPosition: "LATEST",
    SelfManagedEventSource: { Endpoints: { KAFKA_BOOTSTRAP_SERVERS: ["a.example.com:9092", "b.example.com:9092"] } },
    SelfManagedKafkaEventSourceConfig: { ConsumerGroupId: "ledger" },
    SourceAccessConfigurations: [{ Type: "SASL_SCRAM_512_AUTH", URI: arn("secretsmanager", "secret:kafka-AbCdEf") }],
    ProvisionedPollerConfig: { MinimumPollers: 1, MaximumPollers: 4 },
    DestinationConfig: { OnFailure: { Destination: arn("sqs", "storefront-failures") } },
  });
  return { subnetId, stream: stream.UUID!, kafka: kafka.UUID! };
}

/** The empty structures that stay behind when a setting is cleared, which the provider may read as blocks. */
async function addLeftovers({ roleArn, rest, http }: Seeded) {
  const lambda = account.client(Lambda);
  const FunctionName = "cleared";
  const Code = { ImageUri: `${account.id}.dkr.ecr.us-east-1.amazonaws.com/cleared:1` };
  await lambda.createFunction({ FunctionName, Role: roleArn, PackageType: "Image", Code });
  await lambda.createAlias({ FunctionName, Name: "dev", FunctionVersion: "$LATEST" });
  await lambda.createFunctionUrlConfig({ FunctionName, AuthType: "AWS_IAM", Cors: {} });
  await lambda.createEventSourceMapping({
    FunctionName,
    EventSourceArn: arn("sqs", "storefront-failures"),
    MetricsConfig: { Metrics: [] },
    ScalingConfig: {},
    FilterCriteria: { Filters: [] },
  });
  const emptied = edit((body, { action }) => {
    if (action === "GetFunction") {
      Object.assign(body.Configuration, { Environment: { Variables: {} }, ImageConfigResponse: { ImageConfig: {} } });
    }
    for (const alias of action === "GetAlias" ? [body] : (body.Aliases ?? [])) alias.RoutingConfig = {};
  });
  account.intercept((call, next) => call.params.FunctionName === FunctionName && emptied(call, next));

  const uncached = { stageName: "uncached", cacheClusterEnabled: false, cacheClusterSize: "0.5" } as const;
  await account.client(APIGateway).createStage({ restApiId: rest.id, deploymentId: rest.deploymentId, ...uncached });
  const DefaultRouteSettings = { DetailedMetricsEnabled: false };
  await account.client(ApiGatewayV2).createStage({ ApiId: http.id, StageName: "bare", DefaultRouteSettings });
}

async function addApiVariants({ sessionArn }: Seeded) {
  const gateway = account.client(APIGateway);
  const { id: restApiId, rootResourceId } = await gateway.createRestApi({
    name: "internal",
    endpointConfiguration: { types: ["PRIVATE"], vpcEndpointIds: ["vpce-0123456789abcdef0"] },
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: "*",
          Action: "execute-api:Invoke",
          Resource: "*",
          Condition: { IpAddress: { "aws:VpcSourceIp": "10.0.0.0/8" } },
        },
      ],
    }),
  });
  const key = { restApiId, resourceId: rootResourceId, httpMethod: "ANY" };
  await gateway.putMethod({ ...key, authorizationType: "AWS_IAM", apiKeyRequired: true });
  await gateway.putIntegration({
    ...key,
    type: "HTTP",
    integrationHttpMethod: "GET",
    uri: "https://${stageVariables.host}/stock",
    connectionType: "VPC_LINK",
    connectionId: "${stageVariables.link}",
    passthroughBehavior: "NEVER",
    timeoutInMillis: 3000,
    requestTemplates: { "application/json": TEMPLATE },
    tlsConfig: { insecureSkipVerification: false },
  });
  await gateway.putMethodResponse({ ...key, statusCode: "404" });
  await gateway.putIntegrationResponse({
    ...key,
    statusCode: "404",
    selectionPattern: "4\\d{2}",
    responseTemplates: { "application/json": "" },
  });
  const uri = `arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/${sessionArn}/invocations`;
  const uncached = await gateway.createAuthorizer({
    restApiId,
    name: "uncached",
    type: "REQUEST",
    authorizerUri: uri,
    authorizerResultTtlInSeconds: 0,
  });
  const stable = await gateway.createDeployment({ restApiId });
  const canary = await gateway.createDeployment({ restApiId });
  await gateway.createStage({
    restApiId,
    stageName: "v1",
    deploymentId: stable.id,
    variables: { host: "stock.example.com", link: "abc123" },
    cacheClusterEnabled: true,
    cacheClusterSize: "1.6",
    canarySettings: { deploymentId: canary.id, percentTraffic: 12.5 },
  });

  const v2 = account.client(ApiGatewayV2);
  const { ApiId } = await v2.createApi({
    Name: "chat",
    ProtocolType: "WEBSOCKET",
    RouteSelectionExpression: "$request.body.action",
  });
  const { AuthorizerId } = await v2.createAuthorizer({
    ApiId,
    Name: "chat",
    AuthorizerType: "REQUEST",
    AuthorizerUri: uri,
    IdentitySource: ["route.request.querystring.ticket"],
  });
  const mock = await v2.createIntegration({
    ApiId,
    IntegrationType: "MOCK",
    TemplateSelectionExpression: "200",
    RequestTemplates: { 200: '{"statusCode": 200}' },
  });
  const connect = await v2.createRoute({
    ApiId,
    RouteKey: "$connect",
    Target: `integrations/${mock.IntegrationId}`,
    AuthorizationType: "CUSTOM",
    AuthorizerId,
    RequestParameters: { "route.request.querystring.room": { Required: false } },
  });
  await v2.createStage({
    ApiId,
    StageName: "live",
    StageVariables: { roomLimit: "50" },
    DefaultRouteSettings: { LoggingLevel: "INFO" },
  });
  const quick = await v2.createRoute({ ApiId, RouteKey: "$default" });
  account.intercept((call, next) => {
    if (call.action !== "GetRoutes") return undefined;
    return edit((body) => {
      for (const route of body.items) route.apiGatewayManaged = route.routeId === quick.RouteId;
    })(call, next);
  });

  return {
    internal: restApiId!,
    anyOnRoot: `${restApiId}/${rootResourceId}/ANY`,
    uncached: `${restApiId}/${uncached.id}`,
    canary: `${restApiId}/${canary.id}`,
    chat: ApiId!,
    connect: `${ApiId}/${connect.RouteId}`,
    quick: `${ApiId}/${quick.RouteId}`,
  };
}

const TYPES = [
  "lambda,sqs",
  ...[
    "rest_api",
    "resource",
    "method",
    "method_response",
    "method_settings",
    "integration",
    "integration_response",
    "authorizer",
    "model",
    "request_validator",
    "deployment",
    "stage",
  ].map((type) => `aws_api_gateway_${type}`),
  ...["api", "integration", "route", "authorizer", "stage"].map((type) => `aws_apigatewayv2_${type}`),
].join();

beforeAll(async () => {
  account = await startAccount();
  ids = await seed(account);
  more = { ...(await addFunctionVariants(ids)), ...(await addApiVariants(ids)) };
  await addLeftovers(ids);
  account.requests.length = 0;
  project = await importProject(account, ["--types", "full", "--resources", TYPES]);
  scanned = [...account.requests];
  plan = await expectCleanImport(project);
});
afterAll(() => account.close());

const reference = (type: string, id: string, attribute: string) => `\${${project.address(type, id)}.${attribute}}`;
const entry = (type: string, id: string, of = project) =>
  of.manifest().ledger.find((seen) => seen.type === type && seen.id.includes(id));

describe("Lambda", () => {
  test("a zip function has its settings, and leaves its code alone", () => {
    expect(project.config("aws_lambda_function", "checkout")).toMatchObject({
      runtime: "nodejs22.x",
      handler: "index.handler",
      architectures: ["arm64"],
      memory_size: 512,
      timeout: 15,
      reserved_concurrent_executions: 50,
      layers: [reference("aws_lambda_layer_version", ids.layerArn, "arn")],
      environment: { variables: { CURRENCY: "USD", logLevel: "info" } },
      logging_config: { log_format: "JSON", application_log_level: "WARN" },
      tracing_config: { mode: "Active" },
      dead_letter_config: { target_arn: "${aws_sqs_queue.storefront_failures.arn}" },
      filename: expect.stringMatching(/code\/\d{12}\/us-east-1\/checkout\.zip$/),
      lifecycle: { ignore_changes: ["layers", "filename", "publish"] },
    });
    expect(scanned.filter(({ service }) => service === "")).toEqual([]);
  });

  test("a function with nothing chosen has nothing but what is required", () => {
    const keys = Object.keys(project.config("aws_lambda_function", "check-session"));
    expect(keys.sort()).toEqual(["filename", "function_name", "handler", "lifecycle", "role", "runtime", "tags"]);
  });

  test("an image function has an image and no file", () => {
    const image = project.config("aws_lambda_function", "thumbnails");
    expect(image).toMatchObject({
      package_type: "Image",
      image_uri: expect.stringMatching(/thumbnails:1\.4\.2$/),
      image_config: { command: ["app.resize"] },
      ephemeral_storage: { size: 4096 },
    });
    expect(image).not.toHaveProperty("filename");
  });

  test("a paused function stays paused, and its password stays out of the code", () => {
    expect(project.config("aws_lambda_function", "ledger")).toMatchObject({
      reserved_concurrent_executions: 0,
      code_signing_config_arn: expect.stringMatching(/:code-signing-config:csc-0123456789abcdef0$/),
      vpc_config: { subnet_ids: [more.subnetId] },
      file_system_config: { local_mount_path: "/mnt/data" },
      snap_start: { apply_on: "PublishedVersions" },
      logging_config: { log_format: "Text", log_group: "/shop/ledger" },
      durable_config: { execution_timeout: 3600, retention_period: 7 },
      tenancy_config: { tenant_isolation_mode: "PER_TENANT" },
    });
    expect(plan.planned("aws_lambda_function", "ledger").environment[0].variables).toEqual({
      DB_PASSWORD: PASSWORD,
      EMPTY: "",
    });
    expect(project.source()).not.toContain(PASSWORD);
  });

  test("a canary's function is skipped", () => {
    expect(entry("aws_lambda_function", "cwsyn-")).toMatchObject({ status: "skipped", owner: "CloudWatch Synthetics" });
  });

  test.each([
    [
      "aws_lambda_alias",
      "ledger/live",
      { function_version: "1", routing_config: { additional_version_weights: { 2: 0.1 } } },
    ],
    [
      "aws_lambda_function_url",
      "thumbnails",
      { authorization_type: "AWS_IAM", invoke_mode: "RESPONSE_STREAM", cors: { max_age: 600 } },
    ],
    ["aws_lambda_function_url", "ledger/live", { qualifier: "live", depends_on: ["aws_lambda_alias.ledger_live"] }],
    [
      "aws_lambda_function_event_invoke_config",
      "checkout:live",
      {
        maximum_retry_attempts: 0,
        destination_config: { on_failure: { destination: "${aws_sqs_queue.storefront_failures.arn}" } },
      },
    ],
    ["aws_lambda_function_event_invoke_config", "ledger", { maximum_event_age_in_seconds: 60 }],
    ["aws_lambda_permission", "ledger/url", { principal: "*", function_url_auth_type: "NONE" }],
    [
      "aws_lambda_permission",
      "ledger/partner",
      { principal: "arn:aws:iam::111122223333:root", principal_org_id: "o-a1b2c3d4e5" },
    ],
    [
      "aws_lambda_permission",
      "ledger/uploads",
      { source_arn: "arn:aws:s3:::uploads", source_account: expect.stringMatching(/^\d{12}$/) },
    ],
  ])("%s %s has its settings", (type, id, expected) => {
    expect(project.config(type, id)).toMatchObject(expected);
  });

  test("a layer version has its settings", () => {
    expect(project.config("aws_lambda_layer_version", ids.layerArn)).toMatchObject({
      layer_name: "shop-common",
      compatible_runtimes: ["nodejs22.x"],
      compatible_architectures: ["arm64"],
    });
  });

  test("an alias's permission refers to the API that calls it", () => {
    expect(project.config("aws_lambda_permission", "checkout:live/shop-api")).toMatchObject({
      function_name: reference("aws_lambda_function", "checkout", "function_name"),
      qualifier: "live",
      source_arn: `${reference("aws_api_gateway_rest_api", ids.rest.id, "execution_arn")}/*/POST/orders`,
    });
  });

  test("a permission is never written without one of its conditions", () => {
    const permission = ["aws_lambda_permission", "ledger/only-via-url"] as const;
    // Only the newer provider has an argument for this condition.
    if (TEST_TARGET) expect(project.config(...permission).invoked_via_function_url).toBe(true);
    else expect(entry(...permission)).toMatchObject({ status: "unsupported" });
  });

  test("mappings read a queue, a stream with encrypted filters, and Kafka with no source ARN", () => {
    expect(project.config("aws_lambda_event_source_mapping", ids.mappingId)).toMatchObject({
      function_name: reference("aws_lambda_function", "thumbnails", "arn"),
      event_source_arn: "${aws_sqs_queue.thumbnail_requests.arn}",
      batch_size: 5,
      scaling_config: { maximum_concurrency: 20 },
      tags: { Team: "storefront" },
    });
    expect(project.config("aws_lambda_event_source_mapping", more.stream)).toMatchObject({
      function_name: reference("aws_lambda_alias", "checkout/live", "arn"),
      enabled: false,
      maximum_retry_attempts: 0,
      starting_position_timestamp: "2025-06-01T00:00:00Z",
      filter_criteria: { filter: [{ pattern: expect.stringContaining("numeric") }] },
    });
    expect(project.config("aws_lambda_event_source_mapping", more.kafka)).toMatchObject({
      topics: ["refunds"],
      self_managed_event_source: { endpoints: { KAFKA_BOOTSTRAP_SERVERS: "a.example.com:9092,b.example.com:9092" } },
      self_managed_kafka_event_source_config: { consumer_group_id: "ledger" },
    });
  });
});

describe("REST APIs", () => {
  test("an API has its settings, and its policy is unescaped", () => {
    expect(project.config("aws_api_gateway_rest_api", ids.rest.id)).toMatchObject({
      endpoint_configuration: { types: ["REGIONAL"] },
      binary_media_types: ["image/png"],
      minimum_compression_size: "1024",
    });
    const { Statement } = JSON.parse(project.config("aws_api_gateway_rest_api", more.internal).policy);
    expect(Statement[0].Condition.IpAddress).toEqual({ "aws:VpcSourceIp": "10.0.0.0/8" });
  });

  test("methods and all below them are read with one call for each API", () => {
    expect(scanned.filter(({ action }) => action === "GetResources")).toHaveLength(2);
    expect(scanned.filter(({ action }) => /^Get(Method|Integration)(Response)?$/.test(action))).toEqual([]);
  });

  test("resources form a tree of references", () => {
    expect(project.config("aws_api_gateway_resource", ids.rest.orders).parent_id).toBe(
      reference("aws_api_gateway_rest_api", ids.rest.id, "root_resource_id"),
    );
    expect(project.config("aws_api_gateway_resource", ids.rest.order)).toMatchObject({
      parent_id: reference("aws_api_gateway_resource", ids.rest.orders, "id"),
      path_part: "{orderId}",
    });
  });

  test("a method keeps its map keys, and refers to its authorizer, validator and model", () => {
    expect(project.config("aws_api_gateway_method", `${ids.rest.orders}/POST`)).toMatchObject({
      authorization: "CUSTOM",
      authorizer_id: reference("aws_api_gateway_authorizer", ids.rest.authorizer, "id"),
      request_validator_id: reference("aws_api_gateway_request_validator", ids.rest.validator, "id"),
      request_parameters: { "method.request.header.Idempotency-Key": true, "method.request.querystring.dryRun": false },
      depends_on: [project.address("aws_api_gateway_model", `${ids.rest.id}/NewOrder`)],
    });
    expect(project.config("aws_api_gateway_request_validator", ids.rest.validator).validate_request_body).toBe(true);
    expect(JSON.parse(project.config("aws_api_gateway_model", `${ids.rest.id}/NewOrder`).schema).required).toEqual([
      "cartId",
    ]);
    expect(entry("aws_api_gateway_model", `${ids.rest.id}/Empty`)).toMatchObject({ status: "skipped" });
  });

  test("integrations and authorizers refer to their functions", () => {
    expect(project.config("aws_api_gateway_integration", `${ids.rest.orders}/POST`).uri).toBe(
      reference("aws_lambda_alias", "checkout/live", "invoke_arn"),
    );
    expect(project.config("aws_api_gateway_authorizer", ids.rest.authorizer)).toMatchObject({
      authorizer_uri: reference("aws_lambda_function", "check-session", "invoke_arn"),
      authorizer_result_ttl_in_seconds: 60,
    });
    expect(project.config("aws_api_gateway_authorizer", more.uncached)).toMatchObject({
      identity_source: "",
      authorizer_result_ttl_in_seconds: 0,
    });
  });

  test("stage variables and mapping templates stay text", () => {
    expect(plan.planned("aws_api_gateway_integration", more.anyOnRoot)).toMatchObject({
      uri: "https://${stageVariables.host}/stock",
      connection_id: "${stageVariables.link}",
      request_templates: { "application/json": TEMPLATE },
    });
    expect(project.config("aws_api_gateway_integration", more.anyOnRoot).passthrough_behavior).toBe("NEVER");
  });

  test("responses have their headers and patterns", () => {
    const header = "method.response.header.Access-Control-Allow-Origin";
    const preflight = `${ids.rest.order}/OPTIONS/200`;
    expect(project.config("aws_api_gateway_method_response", preflight).response_parameters).toEqual({
      [header]: false,
    });
    expect(project.config("aws_api_gateway_integration_response", preflight).response_parameters).toEqual({
      [header]: "'https://shop.example.com'",
    });
    expect(project.config("aws_api_gateway_integration_response", `${more.anyOnRoot}/404`)).toMatchObject({
      selection_pattern: "4\\d{2}",
      response_templates: { "application/json": "" },
    });
  });

  test("stages keep the deployments that they serve, and the others are history", () => {
    expect(project.config("aws_api_gateway_deployment", `${ids.rest.id}/${ids.rest.deploymentId}`)).toMatchObject({
      rest_api_id: reference("aws_api_gateway_rest_api", ids.rest.id, "id"),
    });
    expect(project.config("aws_api_gateway_stage", `${ids.rest.id}/prod`)).toMatchObject({
      deployment_id: reference("aws_api_gateway_deployment", `${ids.rest.id}/${ids.rest.deploymentId}`, "id"),
      xray_tracing_enabled: true,
      access_log_settings: { format: "$context.requestId $context.status" },
    });
    expect(project.config("aws_api_gateway_stage", `${more.internal}/v1`)).toMatchObject({
      cache_cluster_size: "1.6",
      canary_settings: {
        deployment_id: reference("aws_api_gateway_deployment", more.canary, "id"),
        percent_traffic: 12.5,
      },
    });
    expect(project.config("aws_api_gateway_method_settings", `${ids.rest.id}/prod/*/*`).settings).toMatchObject({
      logging_level: "ERROR",
      throttling_rate_limit: 500,
    });
    expect(entry("aws_api_gateway_deployment", ids.rest.oldDeploymentId)).toMatchObject({
      status: "skipped",
      owner: "nobody",
    });
  });
});

describe("HTTP and WebSocket APIs", () => {
  test("an HTTP route refers to its integration and its authorizer", () => {
    expect(project.config("aws_apigatewayv2_api", ids.http.id)).toMatchObject({
      protocol_type: "HTTP",
      cors_configuration: { allow_headers: ["authorization"] },
    });
    expect(project.config("aws_apigatewayv2_route", ids.http.route)).toMatchObject({
      target: `integrations/${reference("aws_apigatewayv2_integration", ids.http.integration, "id")}`,
      authorizer_id: reference("aws_apigatewayv2_authorizer", ids.http.authorizer, "id"),
      authorization_scopes: ["profile"],
    });
    expect(project.config("aws_apigatewayv2_integration", ids.http.integration)).toMatchObject({
      integration_uri: reference("aws_lambda_function", "check-session", "arn"),
      payload_format_version: "2.0",
      timeout_milliseconds: 5000,
    });
    expect(project.config("aws_apigatewayv2_authorizer", ids.http.authorizer).jwt_configuration).toEqual({
      issuer: "https://login.example.com",
      audience: ["storefront"],
    });
  });

  test("a stage has its limits and comes after the routes that they name", () => {
    expect(project.config("aws_apigatewayv2_stage", `${ids.http.id}/$default`)).toMatchObject({
      auto_deploy: true,
      default_route_settings: { throttling_rate_limit: 100 },
      route_settings: [{ route_key: "GET /session", throttling_rate_limit: 25 }],
      depends_on: [project.address("aws_apigatewayv2_route", ids.http.route)],
    });
  });

  test("a WebSocket API has its expressions and parameters", () => {
    expect(project.config("aws_apigatewayv2_api", more.chat).route_selection_expression).toBe("$request.body.action");
    expect(project.config("aws_apigatewayv2_route", more.connect).request_parameter).toEqual([
      { request_parameter_key: "route.request.querystring.room", required: false },
    ]);
    expect(project.config("aws_apigatewayv2_stage", `${more.chat}/live`).stage_variables).toEqual({ roomLimit: "50" });
  });

  test("a stage with nothing chosen has only its name", () => {
    expect(Object.keys(project.config("aws_apigatewayv2_stage", `${ids.http.id}/bare`))).toEqual(["api_id", "name"]);
  });

  test("a route from quick create is reported", () => {
    expect(entry("aws_apigatewayv2_route", more.quick)).toMatchObject({ status: "unsupported" });
  });
});

test("--download-code saves the code of functions and layers", async () => {
  const withCode = await importProject(account, [
    "--resources",
    "aws_lambda_function,aws_lambda_layer_version",
    "--download-code",
  ]);
  expect(withCode.code).toBe(0);
  expect(readFileSync(join(withCode.dir, `code/${account.id}/us-east-1/checkout.zip`))).toEqual(Buffer.from(ids.code));
  expect(readFileSync(join(withCode.dir, `code/${account.id}/us-east-1/shop-common-v1.layer.zip`))).toEqual(
    Buffer.from(ids.layerCode),
  );
});

test("a function that is denied, or whose environment is withheld, costs only itself", async () => {
  const undo = account.intercept((call, next) => {
    if (call.action !== "GetFunction" || call.params.FunctionName !== "ledger") return undefined;
    const withheld = { Error: { ErrorCode: "KMSAccessDeniedException", Message: "KMS access was denied." } };
    return edit((body) => (body.Configuration.Environment = withheld))(call, next);
  });
  const allow = account.deny(
    ({ action, params }) => action === "GetFunction" && params.FunctionName === "check-session",
  );
  const partial = await importProject(account, ["--resources", "aws_lambda_function"]);
  undo();
  allow();

  expect(partial.code).toBe(3);
  expect(
    partial
      .manifest()
      .resources.map(({ importId }) => importId)
      .sort(),
  ).toEqual(["checkout", "cleared", "thumbnails"]);
  expect(entry("aws_lambda_function", "check-session", partial)).toMatchObject({
    status: "failed",
    reason: expect.stringContaining("lambda:GetFunction"),
  });
  expect(entry("aws_lambda_function", "ledger", partial)).toMatchObject({
    status: "failed",
    reason: expect.stringContaining("KMSAccessDeniedException"),
  });
});

// Last, since it changes the account.
test("the import and a first real change replace no code and redeploy no API", async () => {
  await project.apply();
  const { stack, file } = project
    .manifest()
    .resources.find(({ type, importId }) => type === "aws_lambda_function" && importId === "checkout")!;
  const path = join("stacks", stack, file);
  writeFileSync(join(project.dir, path), project.read(path).replace("memorySize: 512", "memorySize: 1024"));
  await project.apply();

  const afterScan = account.requests.slice(scanned.length);
  const writes = afterScan.filter(({ action }) => !/^(Get|List|Describe)/i.test(action));
  expect(writes.map(({ action }) => action)).toEqual(["UpdateFunctionConfiguration"]);
  const { Configuration } = await account.client(Lambda).getFunction({ FunctionName: "checkout" });
  expect(Configuration).toMatchObject({ MemorySize: 1024, CodeSha256: ids.codeSha256 });
});
