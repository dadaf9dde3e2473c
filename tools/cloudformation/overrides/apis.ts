import { camelCase, slug } from "../../../src/model/words";
import { inside, part, where, type Overrides } from "../override";

const ofMethod = { rest_api_id: "/RestApiId", resource_id: "/ResourceId", http_method: "@HttpMethod" };
const methodSettings = {
  settings: ".",
  "settings.cache_data_encrypted": "CacheDataEncrypted",
  "settings.cache_ttl_in_seconds": "CacheTtlInSeconds",
  "settings.caching_enabled": "CachingEnabled",
  "settings.data_trace_enabled": "DataTraceEnabled",
  "settings.logging_level": "LoggingLevel",
  "settings.metrics_enabled": "MetricsEnabled",
  "settings.throttling_burst_limit": "ThrottlingBurstLimit",
  "settings.throttling_rate_limit": "ThrottlingRateLimit",
};

const stageSettings = Object.values(methodSettings)
  .filter((name) => name !== ".")
  .map((name) => `StageDescription.${name}`)
  .join("|");
const cors = ["AllowCredentials", "AllowHeaders", "AllowMethods", "AllowOrigins", "ExposeHeaders", "MaxAge"]
  .map((name) => `${slug(name)}=CorsConfiguration.${name}|Body.x-amazon-apigateway-cors.${camelCase(name)}`)
  .join(" ");
const routeSettings = [
  "DataTraceEnabled",
  "DetailedMetricsEnabled",
  "LoggingLevel",
  "ThrottlingBurstLimit",
  "ThrottlingRateLimit",
]
  .map((name) => `${slug(name)}=Value.${name}`)
  .join(" ");

export const apis: Overrides = {
  "ApiGateway::Authorizer": { implied: ["AuthType"] },
  "ApiGateway::Deployment": {
    others: [
      {
        type: "aws_api_gateway_stage",
        suffix: "stage",
        when: "StageName",
        arguments: {
          rest_api_id: "RestApiId",
          deployment_id: "@Ref",
          stage_name: "StageName",
          description: "StageDescription.Description",
          variables: "StageDescription.Variables",
          xray_tracing_enabled: "StageDescription.TracingEnabled",
          access_log_settings: "StageDescription.AccessLogSetting",
        },
        alsoIn: ["StageDescription"],
      },
      part("aws_api_gateway_method_settings", "settings", "rest_api_id=/RestApiId stage_name=/StageName settings=.~.", {
        from: "StageDescription",
        when: stageSettings,
        afterOthers: true,
        arguments: { method_path: { otherwise: "*/*" } },
      }),
    ],
  },
  "ApiGateway::Method": {
    arguments: { authorization: { from: "AuthorizationType", otherwise: "NONE" } },
    attributes: { HttpMethod: "http_method" },
    others: [
      {
        type: "aws_api_gateway_integration",
        suffix: "integration",
        from: "Integration",
        arguments: { ...ofMethod, timeout_milliseconds: "TimeoutInMillis" },
      },
      { type: "aws_api_gateway_method_response", suffix: "response", from: "MethodResponses", arguments: ofMethod },
      {
        type: "aws_api_gateway_integration_response",
        suffix: "integration_response",
        from: "Integration.IntegrationResponses",
        afterOthers: true,
        arguments: ofMethod,
      },
    ],
  },
  "ApiGateway::RestApi": {
    arguments: {
      name: { from: "Name|Body.info.title", as: "name" },
      api_key_source: "ApiKeySourceType",
      put_rest_api_mode: "Mode",
    },
  },
  "ApiGateway::Model": {
    arguments: { name: "Name|@LogicalId", content_type: { from: "ContentType", otherwise: "application/json" } },
  },
  "ApiGateway::RequestValidator": { arguments: { name: { from: "Name", as: "name" } } },
  "ApiGateway::Stage": {
    arguments: {
      xray_tracing_enabled: "TracingEnabled",
      access_log_settings: "AccessLogSetting",
      canary_settings: "CanarySetting",
    },
    others: [
      {
        type: "aws_api_gateway_method_settings",
        suffix: "settings",
        from: "MethodSettings",
        arguments: {
          rest_api_id: "/RestApiId",
          stage_name: "@Ref",
          method_path: { from: ".", as: "methodPath" },
          ...methodSettings,
        },
      },
    ],
  },
  "ApiGateway::Account": where("Ref>!"),
  "ApiGateway::ApiKey": where("enabled=Enabled?false Ref>id APIKeyId>id", {
    implied: ["GenerateDistinctId"],
    differences: { StageKeys: "the key opens the stages of its usage plans, which have replaced this deprecated list" },
  }),
  "ApiGateway::BasePathMapping": where("api_id=RestApiId stage_name=Stage"),
  "ApiGateway::DocumentationVersion": where("version=DocumentationVersion"),
  "ApiGateway::DomainName": where(
    "DistributionDomainName>cloudfront_domain_name DistributionHostedZoneId>cloudfront_zone_id RegionalHostedZoneId>regional_zone_id",
  ),
  "ApiGateway::DomainNameV2": where("Ref>arn DomainNameArn>arn DomainName>domain_name", {
    type: "aws_api_gateway_domain_name",
  }),
  "ApiGateway::BasePathMappingV2": where(
    "api_id=RestApiId stage_name=Stage domain_name=DomainNameArn[@DomainName] domain_name_id=DomainNameArn[@DomainNameId]",
    { type: "aws_api_gateway_base_path_mapping" },
  ),
  "ApiGateway::UsagePlan": where(`name=UsagePlanName* quota_settings=Quota throttle_settings=Throttle
    api_stages.throttle=Throttle[*]~Value api_stages.throttle.path=Key`),
  // After it imports a body, the provider removes any CORS settings that its own arguments lack.
  "ApiGatewayV2::Api": where(
    `name=Name|Body.info.title* protocol_type=ProtocolType?HTTP ExecuteApiArn>execution_arn cors_configuration=.
    ${inside("cors_configuration", cors)}`,
  ),
  "ApiGatewayV2::DomainName": where("", {
    attributes: {
      RegionalDomainName: "domainNameConfiguration.targetDomainName",
      RegionalHostedZoneId: "domainNameConfiguration.hostedZoneId",
    },
    arguments: {
      "domain_name_configuration.endpoint_type": { from: "EndpointType", otherwise: "REGIONAL" },
      "domain_name_configuration.security_policy": { from: "SecurityPolicy", otherwise: "TLS_1_2" },
    },
  }),
  "ApiGatewayV2::Authorizer": { arguments: { identity_sources: "IdentitySource" } },
  "ApiGatewayV2::Model": where("content_type=ContentType?application/json"),
  "ApiGatewayV2::Route": where(
    "request_parameter=RequestParameters[*] request_parameter.request_parameter_key=Key request_parameter.required=Value.Required",
  ),
  "ApiGatewayV2::Integration": { arguments: { timeout_milliseconds: "TimeoutInMillis" } },
  "ApiGatewayV2::VpcLink": { arguments: { security_group_ids: { from: "SecurityGroupIds", otherwise: [] } } },
  "ApiGatewayV2::Stage": where(
    `name=StageName route_settings=RouteSettings[*] route_settings.route_key=Key ${inside("route_settings", routeSettings)}`,
  ),
};
