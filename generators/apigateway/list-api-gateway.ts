import {
  APIGatewayClient,
  GetDocumentationPartsCommand,
  GetGatewayResponsesCommand,
  paginateGetApiKeys,
  paginateGetUsagePlans,
  paginateGetVpcLinks,
} from "@aws-sdk/client-api-gateway";
import { defineListing, joinId, listAll, listByToken } from "../kit";
import { goneIf } from "../ownership/gone";
import { restApi } from "./rest-api";

export const apiKey = defineListing({
  type: "aws_api_gateway_api_key",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  list: (aws) => listAll(aws.client(APIGatewayClient), paginateGetApiKeys, { limit: 500 }, (page) => page.items),
  importId: ({ id }) => id,
  identify: ({ id, name, tags }) => ({ name, tags, exposes: { id } }),
  readsSecret: true,
  terraformer: "api_gateway",
  cloudFormation: "AWS::ApiGateway::ApiKey",
});

export const documentationPart = defineListing({
  type: "aws_api_gateway_documentation_part",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  parents: [restApi],
  list: (aws, { id: restApiId }) =>
    listByToken(
      (position) =>
        aws.client(APIGatewayClient).send(new GetDocumentationPartsCommand({ restApiId, limit: 500, position })),
      (page) => page.items?.map((part) => ({ ...part, restApiId })),
      (page) => page.position,
    ),
  importId: ({ restApiId, id }) => joinId("/", restApiId, id),
  identify: ({ location: at }) => ({
    suffix: ["docs", at?.type, at?.method, at?.path, at?.name].filter(Boolean).join(" "),
  }),
  stateId: "{rest_api_id}/{id|last}",
  terraformer: "api_gateway",
});

export const gatewayResponse = defineListing({
  type: "aws_api_gateway_gateway_response",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  parents: [restApi],
  async list(aws, { id: restApiId }) {
    // One page holds every response type. Those that nobody has set come with AWS's stock answer.
    const { items } = await aws
      .client(APIGatewayClient)
      .send(new GetGatewayResponsesCommand({ restApiId, limit: 500 }));
    return items?.filter(({ defaultResponse }) => !defaultResponse).map((response) => ({ ...response, restApiId }));
  },
  importId: ({ restApiId, responseType }) => joinId("/", restApiId, responseType),
  identify: ({ responseType }) => ({ suffix: responseType }),
  stateId: "{rest_api_id}/{response_type}",
  terraformer: "api_gateway",
});

export const usagePlan = defineListing({
  type: "aws_api_gateway_usage_plan",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  list: (aws) => listAll(aws.client(APIGatewayClient), paginateGetUsagePlans, { limit: 500 }, (page) => page.items),
  importId: ({ id }) => id,
  identify: ({ id, name, tags }) => ({ name, tags, exposes: { id } }),
  terraformer: "api_gateway",
  cloudFormation: "AWS::ApiGateway::UsagePlan",
});

export const vpcLink = defineListing({
  type: "aws_api_gateway_vpc_link",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  list: (aws) => listAll(aws.client(APIGatewayClient), paginateGetVpcLinks, { limit: 500 }, (page) => page.items),
  importId: ({ id }) => id,
  owner: ({ status }) => goneIf(status, "DELETING"),
  identify: ({ id, name, tags }) => ({ name, tags, exposes: { id } }),
  terraformer: "api_gateway",
  cloudFormation: "AWS::ApiGateway::VpcLink",
});
