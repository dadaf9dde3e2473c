import type { ApiGatewayStageConfig } from "@cdktf/provider-aws/lib/api-gateway-stage";
import { checked, defineGenerator, joinId, MOVED_BY_DEPLOYMENTS, type Draft } from "../kit";
import { stagesOf } from "./listings";
import { restApi } from "./rest-api";

export const stage = defineGenerator({
  type: "aws_api_gateway_stage",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  parents: [restApi],
  list: async (aws, { restApiId }) => (await stagesOf(aws, restApiId)).map((live) => ({ ...live, restApiId })),
  importId: ({ restApiId, stageName }) => joinId("/", restApiId, stageName),
  identify: ({ restApiId, stageName }, { partition, region }) => ({
    suffix: stageName,
    exposes: { arn: joinId("/", `arn:${partition}:apigateway:${region}::/restapis`, restApiId, "stages", stageName) },
  }),
  config: ({
    accessLogSettings: log,
    canarySettings: canary,
    ...live
  }): Draft<ApiGatewayStageConfig, "aws_api_gateway_stage"> => ({
    restApiId: live.restApiId,
    stageName: live.stageName,
    deploymentId: live.deploymentId,
    description: live.description,
    variables: live.variables,
    cacheClusterEnabled: live.cacheClusterEnabled,
    // AWS remembers the size of a cache that was switched off.
    cacheClusterSize: live.cacheClusterEnabled ? checked(live.cacheClusterSize) : undefined,
    clientCertificateId: live.clientCertificateId,
    documentationVersion: live.documentationVersion,
    xrayTracingEnabled: live.tracingEnabled,
    accessLogSettings: log?.destinationArn ? { destinationArn: log.destinationArn, format: log.format } : undefined,
    canarySettings: canary && {
      deploymentId: canary.deploymentId,
      percentTraffic: canary.percentTraffic,
      stageVariableOverrides: canary.stageVariableOverrides,
      useStageCache: canary.useStageCache,
    },
    tags: live.tags,
  }),
  links: {
    restApiId: "aws_api_gateway_rest_api",
    clientCertificateId: "aws_api_gateway_client_certificate",
    deploymentId: "aws_api_gateway_deployment",
    "canarySettings.deploymentId": "aws_api_gateway_deployment",
    "accessLogSettings.destinationArn": ["aws_cloudwatch_log_group", "aws_kinesis_firehose_delivery_stream"],
  },
  ignore: () => ({ deployment_id: MOVED_BY_DEPLOYMENTS, canary_settings: MOVED_BY_DEPLOYMENTS }),
  stateId: "{rest_api_id}/{stage_name}",
  terraformer: ["api_gateway", "api_gatewayv2"],
  replaced: {
    service: "api_gatewayv2",
    by: ["aws_apigatewayv2_stage"],
    reason: "terraformer gives the stages of HTTP and WebSocket APIs the type of a REST API's stage",
  },
  cloudFormation: { type: "AWS::ApiGateway::Stage", otherId: true, parents: ["RestApiId"] },
  moves: { deployment_id: MOVED_BY_DEPLOYMENTS, canary_settings: MOVED_BY_DEPLOYMENTS },
});
