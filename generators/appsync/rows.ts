import type { GraphqlApi } from "@aws-sdk/client-appsync";
import { askedIf, beingDeleted, defineListed, defineUnlisted, type Condition } from "../kit";
import type { Found } from "../kit/listed/fields";
import { graphqlApi } from "./list-appsync";

const appSync = { service: "appsync", api: "appsync" };

/** A merged API's types, resolvers and data sources are copies of those of its source APIs. */
const isNotMerged: Condition = { not: { field: "parent.apiType", equals: "MERGED" } };

export const eventApi = defineListed({
  type: "aws_appsync_api",
  ...appSync,
  operation: "ListApis",
  items: "apis",
  id: "{apiId}",
  name: "{name}",
  exposes: { api_id: "{apiId}", api_arn: "{apiArn}" },
  tags: "tags",
});

export const channelNamespace = defineListed({
  type: "aws_appsync_channel_namespace",
  ...appSync,
  parents: [eventApi],
  operation: "ListChannelNamespaces",
  input: { apiId: "{parent.apiId}" },
  items: "channelNamespaces",
  id: "{parent.apiId},{name}",
  suffix: "{name}",
  tags: "tags",
});

export const cache = defineListed({
  type: "aws_appsync_api_cache",
  ...appSync,
  parents: [graphqlApi],
  parentFields: ["apiId"],
  operation: "GetApiCache",
  input: { apiId: "{parent.apiId}" },
  items: "apiCache",
  id: "{parent.apiId}",
  suffix: "cache",
  noneOn: ["NotFoundException"],
  rules: [{ when: { field: "status", equals: "DELETING" }, verdict: beingDeleted("its status says so") }],
});

export const dataSource = askedIf(
  isNotMerged,
  defineListed<GraphqlApi | Found>({
    type: "aws_appsync_datasource",
    ...appSync,
    parents: [graphqlApi, eventApi],
    parentFields: ["apiId"],
    operation: "ListDataSources",
    input: { apiId: "{parent.apiId}" },
    items: "dataSources",
    id: "{parent.apiId}-{name}",
    suffix: "{name}",
    exposes: { arn: "{dataSourceArn}" },
  }),
);

export const pipelineFunction = askedIf(
  isNotMerged,
  defineListed({
    type: "aws_appsync_function",
    ...appSync,
    parents: [graphqlApi],
    parentFields: ["apiId"],
    operation: "ListFunctions",
    input: { apiId: "{parent.apiId}" },
    items: "functions",
    id: "{parent.apiId}-{functionId}",
    suffix: "{name}",
    exposes: { function_id: "{functionId}", arn: "{functionArn}" },
  }),
);

// An import of the API does not read its schema, so the types are all that holds it.
export const schemaType = askedIf(
  isNotMerged,
  defineListed({
    type: "aws_appsync_type",
    ...appSync,
    parents: [graphqlApi],
    parentFields: ["apiId"],
    operation: "ListTypes",
    input: { apiId: "{parent.apiId}", format: "SDL" },
    items: "types",
    id: "{parent.apiId}:SDL:{name}",
    suffix: "{name}",
    noneOn: ["NotFoundException"],
  }),
);

export const resolver = askedIf(
  { not: { field: "parent.definition", pattern: /^\s*(input|enum|union|scalar|schema)\b/ } },
  defineListed({
    type: "aws_appsync_resolver",
    ...appSync,
    parents: [schemaType],
    operation: "ListResolvers",
    input: { apiId: "{parent.parent.apiId}", typeName: "{parent.name}" },
    items: "resolvers",
    id: "{parent.parent.apiId}-{typeName}-{fieldName}",
    suffix: "{fieldName}",
    exposes: { arn: "{resolverArn}" },
  }),
);

export const sourceAssociation = askedIf(
  { not: isNotMerged },
  defineListed({
    type: "aws_appsync_source_api_association",
    ...appSync,
    parents: [graphqlApi],
    parentFields: ["apiId"],
    operation: "ListSourceApiAssociations",
    input: { apiId: "{parent.apiId}" },
    items: "sourceApiAssociationSummaries",
    id: "{mergedApiId},{associationId}",
    suffix: "source {sourceApiId}",
    exposes: { arn: "{associationArn}" },
  }),
);

export const domainName = defineListed({
  type: "aws_appsync_domain_name",
  ...appSync,
  operation: "ListDomainNames",
  items: "domainNameConfigs",
  id: "{domainName}",
  name: "{domainName}",
  exposes: { domain_name: "{domainName}" },
  tags: "tags",
});

export const domainAssociation = defineListed({
  type: "aws_appsync_domain_name_api_association",
  ...appSync,
  parents: [domainName],
  operation: "GetApiAssociation",
  input: { domainName: "{parent.domainName}" },
  items: "apiAssociation",
  id: "{parent.domainName}",
  suffix: "api",
  noneOn: ["NotFoundException"],
  exists: { present: "apiId" },
});

export const unlisted = defineUnlisted({
  aws_appsync_api_key: "The listing returns a secret, since a key's id is the key itself.",
});
