import { GetRoutesCommand, GetStagesCommand, type RouteSettings } from "@aws-sdk/client-apigatewayv2";
import type { Apigatewayv2StageConfig } from "@cdktf/provider-aws/lib/apigatewayv2-stage";
import { checked, defineGenerator, joinId, MOVED_BY_DEPLOYMENTS, optional, type BlockOf, type Draft } from "../kit";
import { api } from "./api";
import { partsOf, quickCreated } from "./parts";

type StageDraft = Draft<Apigatewayv2StageConfig, "aws_apigatewayv2_stage">;

export const stage = defineGenerator({
  type: "aws_apigatewayv2_stage",
  service: "api_gatewayv2",
  permissions: ["apigateway:GET"],
  parents: [api],
  async list(aws, { ApiId, Name }) {
    const stages = await partsOf(aws, ApiId, (client, input) => client.send(new GetStagesCommand(input)));
    return stages.map((live) => ({ ...live, apiName: Name }));
  },
  importId: ({ ApiId, StageName }) => joinId("/", ApiId, StageName),
  owner: (live) => quickCreated(live),
  async read(live, aws) {
    const listing = partsOf(aws, live.ApiId, (client, input) => client.send(new GetRoutesCommand(input)));
    const routes = (await optional(aws, listing, "a stage does not wait for its routes")) ?? [];
    return { ...live, routesWithSettings: routes.filter(({ RouteKey }) => RouteKey && live.RouteSettings?.[RouteKey]) };
  },
  identify: ({ apiName, StageName, Tags }) => ({ name: Tags?.Name ?? joinId("-", apiName, StageName) }),
  config: ({ AccessLogSettings: log, ...live }): StageDraft => ({
    apiId: live.ApiId,
    name: live.StageName,
    description: live.Description,
    autoDeploy: live.AutoDeploy,
    // With automatic deployment, API Gateway moves it on every change.
    deploymentId: live.AutoDeploy ? undefined : live.DeploymentId,
    clientCertificateId: live.ClientCertificateId,
    stageVariables: live.StageVariables,
    accessLogSettings: log?.DestinationArn ? { destinationArn: log.DestinationArn, format: log.Format } : undefined,
    defaultRouteSettings: live.DefaultRouteSettings && settings(live.DefaultRouteSettings),
    routeSettings: Object.entries(live.RouteSettings ?? {}).map(([routeKey, route]) => ({
      routeKey,
      ...settings(route),
    })),
    tags: live.Tags,
  }),
  links: { apiId: "aws_apigatewayv2_api", "accessLogSettings.destinationArn": "aws_cloudwatch_log_group" },
  after: ({ routesWithSettings }) =>
    routesWithSettings.map(({ ApiId, RouteId }) => ({
      type: "aws_apigatewayv2_route",
      importId: joinId("/", ApiId, RouteId),
    })),
  ignore: ({ AutoDeploy, DeploymentId }) => ({
    deployment_id: DeploymentId && !AutoDeploy ? MOVED_BY_DEPLOYMENTS : undefined,
  }),
  stateId: "{api_id}/{name}",
  cloudFormation: { type: "AWS::ApiGatewayV2::Stage", otherId: true, parents: ["ApiId"] },
  moves: { deployment_id: MOVED_BY_DEPLOYMENTS },
});

function settings(live: RouteSettings): BlockOf<StageDraft["defaultRouteSettings"]> {
  return {
    loggingLevel: live.LoggingLevel === "OFF" ? undefined : checked(live.LoggingLevel),
    dataTraceEnabled: live.DataTraceEnabled || undefined,
    detailedMetricsEnabled: live.DetailedMetricsEnabled || undefined,
    throttlingBurstLimit: live.ThrottlingBurstLimit,
    throttlingRateLimit: live.ThrottlingRateLimit,
  };
}
