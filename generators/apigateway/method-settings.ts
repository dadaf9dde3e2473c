import type { ApiGatewayMethodSettingsConfig } from "@cdktf/provider-aws/lib/api-gateway-method-settings";
import { checked, defineGenerator, joinId, keep, type Draft } from "../kit";
import { stage } from "./stage";

export const methodSettings = defineGenerator({
  type: "aws_api_gateway_method_settings",
  service: "api_gateway",
  permissions: [],
  parents: [stage],
  list: (_aws, { restApiId, stageName, methodSettings: byPath }) =>
    Object.entries(byPath ?? {}).map(([methodPath, live]) => ({ ...live, restApiId, stageName, methodPath })),
  importId: ({ restApiId, stageName, methodPath }) => joinId("/", restApiId, stageName, methodPath),
  identify: ({ methodPath }) => ({ suffix: methodPath === "*/*" ? undefined : methodPath.replaceAll("~1", "/") }),
  config: (live): Draft<ApiGatewayMethodSettingsConfig, "aws_api_gateway_method_settings"> => ({
    restApiId: live.restApiId,
    stageName: live.stageName,
    methodPath: live.methodPath,
    settings: keep({
      loggingLevel: checked(live.loggingLevel),
      metricsEnabled: live.metricsEnabled || undefined,
      dataTraceEnabled: live.dataTraceEnabled || undefined,
      throttlingBurstLimit: live.throttlingBurstLimit,
      throttlingRateLimit: live.throttlingRateLimit,
      cachingEnabled: live.cachingEnabled || undefined,
      cacheTtlInSeconds: live.cacheTtlInSeconds === 300 ? undefined : live.cacheTtlInSeconds,
      cacheDataEncrypted: live.cacheDataEncrypted || undefined,
      requireAuthorizationForCacheControl: live.requireAuthorizationForCacheControl === false ? false : undefined,
      unauthorizedCacheControlHeaderStrategy:
        live.unauthorizedCacheControlHeaderStrategy === "SUCCEED_WITH_RESPONSE_HEADER"
          ? undefined
          : checked(live.unauthorizedCacheControlHeaderStrategy),
    }),
  }),
  links: { restApiId: "aws_api_gateway_rest_api" },
  after: ({ restApiId, stageName }) => [{ type: "aws_api_gateway_stage", importId: joinId("/", restApiId, stageName) }],
  stateId: "{rest_api_id}/{stage_name}/{method_path}",
});
