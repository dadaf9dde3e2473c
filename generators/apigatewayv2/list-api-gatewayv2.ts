import {
  ApiGatewayV2Client,
  GetModelsCommand,
  GetRouteResponsesCommand,
  GetRoutesCommand,
  GetVpcLinksCommand,
} from "@aws-sdk/client-apigatewayv2";
import { defineListing, joinId, listByToken } from "../kit";
import { goneIf } from "../ownership/gone";
import { api } from "./api";
import { partsOf } from "./parts";

export const model = defineListing({
  type: "aws_apigatewayv2_model",
  service: "api_gatewayv2",
  permissions: ["apigateway:GET"],
  parents: [api],
  list: (aws, { ApiId, ProtocolType }) =>
    ProtocolType === "WEBSOCKET"
      ? partsOf(aws, ApiId, (client, input) => client.send(new GetModelsCommand(input)))
      : [],
  importId: ({ ApiId, ModelId }) => joinId("/", ApiId, ModelId),
  identify: ({ Name }) => ({ suffix: Name }),
  stateId: "{api_id}/{id|last}",
  terraformer: "api_gatewayv2",
});

export const routeResponse = defineListing({
  type: "aws_apigatewayv2_route_response",
  service: "api_gatewayv2",
  permissions: ["apigateway:GET"],
  parents: [api],
  async list(aws, { ApiId, ProtocolType }) {
    if (ProtocolType !== "WEBSOCKET") return [];
    const routes = await partsOf(aws, ApiId, (client, input) => client.send(new GetRoutesCommand(input)));
    const responses = routes.map(async ({ RouteId, RouteKey }) => {
      const found = await partsOf(aws, ApiId, (client, input) =>
        client.send(new GetRouteResponsesCommand({ ...input, RouteId })),
      );
      return found.map((response) => ({ ...response, RouteId, RouteKey }));
    });
    return (await Promise.all(responses)).flat();
  },
  importId: ({ ApiId, RouteId, RouteResponseId }) => joinId("/", ApiId, RouteId, RouteResponseId),
  identify: ({ RouteKey }) => ({ suffix: joinId(" ", RouteKey, "response") }),
  stateId: "{api_id}/{route_id}/{id|last}",
  terraformer: "api_gatewayv2",
});

export const vpcLink = defineListing({
  type: "aws_apigatewayv2_vpc_link",
  service: "api_gatewayv2",
  permissions: ["apigateway:GET"],
  list: (aws) =>
    listByToken(
      (NextToken) => aws.client(ApiGatewayV2Client).send(new GetVpcLinksCommand({ MaxResults: "500", NextToken })),
      (page) => page.Items,
      (page) => page.NextToken,
    ),
  importId: ({ VpcLinkId }) => VpcLinkId,
  owner: ({ VpcLinkStatus }) => goneIf(VpcLinkStatus, "DELETING"),
  identify: ({ VpcLinkId, Name, Tags }) => ({ name: Name, tags: Tags, exposes: { id: VpcLinkId } }),
  terraformer: "api_gatewayv2",
  cloudFormation: "AWS::ApiGatewayV2::VpcLink",
});
