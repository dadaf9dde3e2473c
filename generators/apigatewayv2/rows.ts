import { GetIntegrationResponsesCommand, GetIntegrationsCommand } from "@aws-sdk/client-apigatewayv2";
import { defineListing, defineUnlisted, joinId } from "../kit";
import { api } from "./api";
import { domainsNeedingV2 } from "./domains";
import { partsOf } from "./parts";

const gateway = { service: "api_gatewayv2", permissions: ["apigateway:GET"] };

export const domainName = defineListing({
  type: "aws_apigatewayv2_domain_name",
  ...gateway,
  list: (aws) => domainsNeedingV2(aws),
  importId: ({ DomainName }) => DomainName,
  identify: ({ DomainName, DomainNameArn, Tags }) => ({
    name: DomainName,
    tags: Tags,
    exposes: { domain_name: DomainName, arn: DomainNameArn },
  }),
  cloudFormation: "AWS::ApiGatewayV2::DomainName",
});

export const apiMapping = defineListing({
  type: "aws_apigatewayv2_api_mapping",
  ...gateway,
  parents: [domainName],
  list: (_aws, { DomainName, mappings }) => mappings.map((mapping) => ({ ...mapping, DomainName })),
  importId: ({ ApiMappingId, DomainName }) => joinId("/", ApiMappingId, DomainName),
  identify: ({ ApiMappingKey }) => ({ suffix: ApiMappingKey || "root" }),
});

export const integrationResponse = defineListing({
  type: "aws_apigatewayv2_integration_response",
  ...gateway,
  parents: [api],
  async list(aws, { ApiId, ProtocolType }) {
    if (ProtocolType !== "WEBSOCKET") return [];
    const integrations = await partsOf(aws, ApiId, (client, input) => client.send(new GetIntegrationsCommand(input)));
    const responses = integrations.map(async ({ IntegrationId }) => {
      const found = await partsOf(aws, ApiId, (client, input) =>
        client.send(new GetIntegrationResponsesCommand({ ...input, IntegrationId })),
      );
      return found.map((response) => ({ ...response, IntegrationId }));
    });
    return (await Promise.all(responses)).flat();
  },
  importId: ({ ApiId, IntegrationId, IntegrationResponseId }) =>
    joinId("/", ApiId, IntegrationId, IntegrationResponseId),
  identify: ({ IntegrationResponseKey }) => ({ suffix: joinId(" ", IntegrationResponseKey, "integration response") }),
});

export const unlisted = defineUnlisted({
  aws_apigatewayv2_deployment: "Every deploy makes a new one, and aws_apigatewayv2_stage names the one in use.",
});
