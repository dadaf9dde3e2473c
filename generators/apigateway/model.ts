import { APIGatewayClient, paginateGetModels } from "@aws-sdk/client-api-gateway";
import type { ApiGatewayModelConfig } from "@cdktf/provider-aws/lib/api-gateway-model";
import { awsDefault, defineGenerator, joinId, json, listAll, type Draft } from "../kit";
import { restApi } from "./rest-api";

/** The schemas of the two models that come with every API, without their white space. */
const STOCK_SCHEMAS = new Map([
  ["Empty", '{"$schema":"http://json-schema.org/draft-04/schema#","title":"EmptySchema","type":"object"}'],
  [
    "Error",
    '{"$schema":"http://json-schema.org/draft-04/schema#","title":"ErrorSchema","type":"object","properties":{"message":{"type":"string"}}}',
  ],
]);

export const model = defineGenerator({
  type: "aws_api_gateway_model",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  parents: [restApi],
  list: (aws, { restApiId }) =>
    listAll(aws.client(APIGatewayClient), paginateGetModels, { restApiId, limit: 500 }, (page) =>
      page.items?.map((live) => ({ ...live, restApiId })),
    ),
  importId: ({ restApiId, name }) => joinId("/", restApiId, name),
  owner: ({ name = "", schema = "" }) =>
    STOCK_SCHEMAS.get(name) === schema.replace(/\s/g, "")
      ? awsDefault("every REST API comes with this model")
      : undefined,
  config: (live): Draft<ApiGatewayModelConfig, "aws_api_gateway_model"> => ({
    restApiId: live.restApiId,
    name: live.name,
    description: live.description,
    contentType: live.contentType,
    schema: json(live.schema),
  }),
  links: { restApiId: "aws_api_gateway_rest_api" },
  unreadWithout: { contentType: "content_type" },
  stateId: "{rest_api_id}/{name}",
  terraformer: "api_gateway",
  cloudFormation: { type: "AWS::ApiGateway::Model", otherId: true, parents: ["RestApiId"] },
});
