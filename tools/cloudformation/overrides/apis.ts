import type { Overrides } from "../override";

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
      },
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
    arguments: { name: { from: "Name", as: "name" }, api_key_source: "ApiKeySourceType", put_rest_api_mode: "Mode" },
  },
  "ApiGateway::Model": {
    arguments: { content_type: { from: "ContentType", otherwise: "application/json" } },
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
        from: "MethodSettings[?ResourcePath=/*]",
        arguments: {
          rest_api_id: "/RestApiId",
          stage_name: "@Ref",
          method_path: { text: "*/{HttpMethod}" },
          ...methodSettings,
        },
      },
    ],
  },
  "ApiGatewayV2::Api": { attributes: { ExecuteApiArn: "execution_arn" } },
  "ApiGatewayV2::Authorizer": { arguments: { identity_sources: "IdentitySource" } },
  "ApiGatewayV2::Integration": { arguments: { timeout_milliseconds: "TimeoutInMillis" } },
  "ApiGatewayV2::Stage": { arguments: { name: "StageName" } },
};
