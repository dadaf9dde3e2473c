import { APIGatewayClient, paginateGetDeployments } from "@aws-sdk/client-api-gateway";
import type { ApiGatewayDeploymentConfig } from "@cdktf/provider-aws/lib/api-gateway-deployment";
import { defineGenerator, joinId, listAll, optional, ownedBy, waive, type Draft } from "../kit";
import { resourcesOf, stagesOf } from "./listings";
import { methodId } from "./method-key";
import { restApi } from "./rest-api";

export const deployment = defineGenerator({
  type: "aws_api_gateway_deployment",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  parents: [restApi],
  async list(aws, { restApiId }) {
    const [deployments, stages] = await Promise.all([
      listAll(aws.client(APIGatewayClient), paginateGetDeployments, { restApiId, limit: 500 }, (page) => page.items),
      stagesOf(aws, restApiId),
    ]);
    const servedBy = new Map([
      ...stages.map(
        ({ stageName, canarySettings }) => [canarySettings?.deploymentId, joinId("-", stageName, "canary")] as const,
      ),
      ...stages.map(({ stageName, deploymentId }) => [deploymentId, stageName] as const),
    ]);
    return deployments.map((live) => ({ ...live, restApiId, stage: servedBy.get(live.id) }));
  },
  importId: ({ restApiId, id }) => joinId("/", restApiId, id),
  owner: ({ stage }) => (stage ? undefined : ownedBy("nobody", "it is history: no stage serves it")),
  async read(live, aws) {
    const resources = await optional(
      aws,
      resourcesOf(aws, live.restApiId),
      "a deployment does not wait for its integrations",
    );
    const integrations = (resources ?? []).flatMap(({ id, resourceMethods }) =>
      Object.keys(resourceMethods ?? {}).map((httpMethod) =>
        methodId({ restApiId: live.restApiId, resourceId: id, httpMethod }),
      ),
    );
    return { ...live, integrations };
  },
  identify: ({ id, stage }) => ({ suffix: joinId(" ", stage, "deployment"), exposes: { id } }),
  config: ({ restApiId, description }): Draft<ApiGatewayDeploymentConfig, "aws_api_gateway_deployment"> => ({
    restApiId,
    description,
    triggers: waive("setting it redeploys the API"),
    variables: waive("the stage holds them"),
  }),
  links: { restApiId: "aws_api_gateway_rest_api" },
  after: ({ integrations }) => integrations.map((importId) => ({ type: "aws_api_gateway_integration", importId })),
  crashesWithout: ["createdDate"],
  notes: () => [
    "Edits to the API go live only with a new deployment. To make one from here, add triggers and createBeforeDestroy, and stop ignoring the stage's deployment_id.",
  ],
  stateId: "{rest_api_id}/{id|last}",
  cloudFormation: { type: "AWS::ApiGateway::Deployment", otherId: true },
  physicalId: "{id|last}",
  deploySeries: /^[^/]+/,
});
