import type { ApiGatewayResourceConfig } from "@cdktf/provider-aws/lib/api-gateway-resource";
import { defineGenerator, joinId, type Draft } from "../kit";
import { resourcesOf } from "./listings";
import { restApi } from "./rest-api";

export const resource = defineGenerator({
  type: "aws_api_gateway_resource",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  parents: [restApi],
  // The root is part of the API itself.
  list: async (aws, { restApiId }) =>
    (await resourcesOf(aws, restApiId)).filter(({ path }) => path !== "/").map((live) => ({ ...live, restApiId })),
  importId: ({ restApiId, id }) => joinId("/", restApiId, id),
  identify: ({ id, path }) => ({ suffix: path, exposes: { id } }),
  config: ({ restApiId, parentId, pathPart }): Draft<ApiGatewayResourceConfig, "aws_api_gateway_resource"> => ({
    restApiId,
    parentId,
    pathPart,
  }),
  links: { restApiId: "aws_api_gateway_rest_api", parentId: ["aws_api_gateway_resource", "aws_api_gateway_rest_api"] },
  stateId: "{rest_api_id}/{id|last}",
  terraformer: "api_gateway",
  dropped: { reason: "the root resource comes with its API", when: { field: "path", equals: "/" } },
  cloudFormation: { type: "AWS::ApiGateway::Resource", otherId: true },
  physicalId: "{id|last}",
});
