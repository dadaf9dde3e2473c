import { APIGatewayClient, paginateGetBasePathMappings, paginateGetDomainNames } from "@aws-sdk/client-api-gateway";
import { domainsNeedingV2 } from "../apigatewayv2/domains";
import { defineListing, joinId, listAll } from "../kit";

export const domainName = defineListing({
  type: "aws_api_gateway_domain_name",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  async list(aws) {
    const domains = await listAll(
      aws.client(APIGatewayClient),
      paginateGetDomainNames,
      { limit: 500 },
      (page) => page.items,
    );
    if (domains.length === 0) return [];
    const takenByV2 = new Set((await domainsNeedingV2(aws)).map(({ DomainName }) => DomainName));
    // Only a private domain has an id, and it may share its name with a public one.
    return domains.filter(({ domainName, domainNameId }) => domainNameId ?? !takenByV2.has(domainName));
  },
  importId: ({ domainName, domainNameId }) => (domainNameId ? joinId("/", domainName, domainNameId) : domainName),
  identify: ({ domainName, domainNameId, domainNameArn, tags }) => ({
    name: domainName,
    tags,
    exposes: { domain_name: domainName, domain_name_id: domainNameId, arn: domainNameArn },
  }),
  offers: ["regional_domain_name", "regional_zone_id", "cloudfront_domain_name", "cloudfront_zone_id"],
  cloudFormation: "AWS::ApiGateway::DomainName",
});

export const basePathMapping = defineListing({
  type: "aws_api_gateway_base_path_mapping",
  service: "api_gateway",
  permissions: ["apigateway:GET"],
  parents: [domainName],
  list: (aws, { domainName, domainNameId }) =>
    listAll(
      aws.client(APIGatewayClient),
      paginateGetBasePathMappings,
      { domainName, domainNameId, limit: 500 },
      (page) =>
        page.items?.map(({ basePath = "" }) => ({
          domainName,
          domainNameId,
          path: basePath === "(none)" ? "" : basePath,
        })),
    ),
  importId: ({ domainName, domainNameId, path }) =>
    domainName && [domainName, path, ...(domainNameId ? [domainNameId] : [])].join("/"),
  identify: ({ path }) => ({ suffix: path || "root" }),
});
