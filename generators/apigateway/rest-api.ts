import { APIGatewayClient, paginateGetRestApis } from "@aws-sdk/client-api-gateway";
import type { ApiGatewayRestApiConfig } from "@cdktf/provider-aws/lib/api-gateway-rest-api";
import * as z from "zod";
import { arn, checked, defineGenerator, json, listAll, need, waive, type Draft } from "../kit";

const OPEN_API = waive("it belongs to an OpenAPI import, and each part of the API is its own resource instead");

export const restApi = defineGenerator({
  type: "aws_api_gateway_rest_api",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  async list(aws) {
    const apis = await listAll(aws.client(APIGatewayClient), paginateGetRestApis, { limit: 500 }, (page) => page.items);
    return apis.map((api) => ({ ...api, restApiId: api.id ?? "" }));
  },
  importId: ({ id }) => id,
  traits: ({ name }) => ({ name }),
  identify: ({ restApiId, rootResourceId }, aws) => ({
    exposes: { id: restApiId, root_resource_id: rootResourceId, execution_arn: arn(aws, "execute-api", restApiId) },
  }),
  config: ({
    endpointConfiguration: endpoint,
    ...api
  }): Draft<ApiGatewayRestApiConfig, "aws_api_gateway_rest_api"> => ({
    name: need(api.name, "name"),
    description: api.description,
    endpointConfiguration: endpoint?.types && {
      types: endpoint.types.map(checked),
      ipAddressType: endpoint.ipAddressType === "ipv4" ? undefined : checked(endpoint.ipAddressType),
      vpcEndpointIds: endpoint.vpcEndpointIds,
    },
    disableExecuteApiEndpoint: api.disableExecuteApiEndpoint || undefined,
    apiKeySource: api.apiKeySource === "HEADER" ? undefined : checked(api.apiKeySource),
    binaryMediaTypes: api.binaryMediaTypes,
    minimumCompressionSize: api.minimumCompressionSize?.toString(),
    // API Gateway escapes the policy as if for the inside of a JSON string.
    policy: json(api.policy && z.string().parse(JSON.parse(`"${api.policy}"`))),
    body: OPEN_API,
    parameters: OPEN_API,
    failOnWarnings: OPEN_API,
    putRestApiMode: OPEN_API,
    tags: api.tags,
  }),
  links: { "endpointConfiguration.vpcEndpointIds": "aws_vpc_endpoint" },
  crashesWithout: ["createdDate", "endpointConfiguration.types"],
  lookup: { kind: "api", by: { name: "{name}" }, mayRepeat: true, gives: ["id", "execution_arn"] },
  arn: { kind: "apigateway:/restapis" },
  terraformer: "api_gateway",
  cloudFormation: "AWS::ApiGateway::RestApi",
});
