import {
  ApiGatewayV2Client,
  GetApiMappingsCommand,
  GetApisCommand,
  GetDomainNamesCommand,
  type ApiMapping,
} from "@aws-sdk/client-apigatewayv2";
import { listByToken, shared, unlessAbsent, type Aws } from "../kit";

async function mappingsOf(aws: Aws, DomainName: string | undefined): Promise<ApiMapping[]> {
  const mappings = listByToken(
    (NextToken) =>
      aws.client(ApiGatewayV2Client).send(new GetApiMappingsCommand({ DomainName, MaxResults: "500", NextToken })),
    (page) => page.Items,
    (page) => page.NextToken,
  );
  return (await unlessAbsent(mappings, "NotFoundException")) ?? [];
}

/**
 * Both versions of API Gateway list the same custom domains, so each domain is given to one of them.
 * Only version 2 can map an HTTP API, a WebSocket API or a path of several levels. Version 1 takes the other domains.
 */
export const domainsNeedingV2 = shared(async (aws) => {
  const client = aws.client(ApiGatewayV2Client);
  const domains = await listByToken(
    (NextToken) => client.send(new GetDomainNamesCommand({ MaxResults: "500", NextToken })),
    (page) => page.Items,
    (page) => page.NextToken,
  );
  const regional = domains.filter(
    ({ DomainNameConfigurations }) => DomainNameConfigurations?.[0]?.EndpointType !== "EDGE",
  );
  if (regional.length === 0) return [];
  const apiIds = await listByToken(
    (NextToken) => client.send(new GetApisCommand({ MaxResults: "500", NextToken })),
    (page) => page.Items?.map(({ ApiId }) => ApiId),
    (page) => page.NextToken,
  );
  const v2Apis = new Set(apiIds);
  const mapped = await Promise.all(
    regional.map(async (domain) => ({ ...domain, mappings: await mappingsOf(aws, domain.DomainName) })),
  );
  return mapped.filter(({ mappings }) =>
    mappings.some(({ ApiId, ApiMappingKey }) => v2Apis.has(ApiId) || ApiMappingKey?.includes("/")),
  );
});
