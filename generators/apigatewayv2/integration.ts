import { GetIntegrationsCommand } from "@aws-sdk/client-apigatewayv2";
import type { Apigatewayv2IntegrationConfig } from "@cdktf/provider-aws/lib/apigatewayv2-integration";
import { checked, defineGenerator, joinId, type Draft } from "../kit";
import { api } from "./api";
import { partsOf, quickCreated } from "./parts";

export const integration = defineGenerator({
  type: "aws_apigatewayv2_integration",
  service: "api_gatewayv2",
  permissions: ["apigateway:GET"],
  parents: [api],
  async list(aws, { ApiId, ProtocolType }) {
    const integrations = await partsOf(aws, ApiId, (client, input) => client.send(new GetIntegrationsCommand(input)));
    return integrations.map((live) => ({ ...live, defaultTimeout: ProtocolType === "HTTP" ? 30_000 : 29_000 }));
  },
  importId: ({ ApiId, IntegrationId }) => joinId("/", ApiId, IntegrationId),
  owner: (live) => quickCreated(live),
  identify: ({ IntegrationId, IntegrationUri, IntegrationSubtype, IntegrationType }) => ({
    suffix: IntegrationUri?.match(/:function:([\w-]+)/)?.[1] ?? (IntegrationSubtype ?? IntegrationType)?.toLowerCase(),
    exposes: { "integrations/{id}": joinId("/", "integrations", IntegrationId) },
  }),
  config: (live): Draft<Apigatewayv2IntegrationConfig, "aws_apigatewayv2_integration"> => ({
    apiId: live.ApiId,
    description: live.Description,
    integrationType: checked(live.IntegrationType),
    integrationSubtype: live.IntegrationSubtype,
    integrationMethod: checked(live.IntegrationMethod),
    integrationUri: live.IntegrationUri,
    payloadFormatVersion: checked(live.PayloadFormatVersion),
    connectionType: checked(live.ConnectionType),
    connectionId: live.ConnectionId,
    credentialsArn: live.CredentialsArn,
    contentHandlingStrategy: checked(live.ContentHandlingStrategy),
    passthroughBehavior: checked(live.PassthroughBehavior),
    requestParameters: live.RequestParameters,
    requestTemplates: live.RequestTemplates,
    templateSelectionExpression: live.TemplateSelectionExpression,
    responseParameters: Object.entries(live.ResponseParameters ?? {}).map(([statusCode, mappings]) => ({
      statusCode,
      mappings,
    })),
    timeoutMilliseconds: live.TimeoutInMillis === live.defaultTimeout ? undefined : live.TimeoutInMillis,
    tlsConfig: { serverNameToVerify: live.TlsConfig?.ServerNameToVerify },
  }),
  links: {
    apiId: "aws_apigatewayv2_api",
    integrationUri: ["aws_lambda_alias", "aws_lambda_function", "aws_lb_listener"],
    connectionId: "aws_apigatewayv2_vpc_link",
    credentialsArn: "aws_iam_role",
  },
  unreadWithout: { IntegrationType: "integration_type" },
  stateId: "{api_id}/{id|last}",
  cloudFormation: { type: "AWS::ApiGatewayV2::Integration", otherId: true },
  physicalId: "{id|last}",
});
