import { defineListed, ownedBy } from "../kit";

const schemas = { service: "schemas", api: "schemas" };

export const discoverer = defineListed({
  type: "aws_schemas_discoverer",
  ...schemas,
  operation: "ListDiscoverers",
  items: "Discoverers",
  id: "{DiscovererId}",
  name: "{SourceArn|last}",
  exposes: { arn: "{DiscovererArn}" },
  tags: "Tags",
});

export const registry = defineListed({
  type: "aws_schemas_registry",
  ...schemas,
  operation: "ListRegistries",
  items: "Registries",
  id: "{RegistryName}",
  name: "{RegistryName}",
  exposes: { name: "{RegistryName}", arn: "{RegistryArn}" },
  tags: "Tags",
  // These are AWS's public catalogue, which is no part of the account.
  exists: { not: { field: "RegistryName", prefix: "aws." } },
  rules: [
    {
      when: { field: "RegistryName", equals: "discovered-schemas" },
      verdict: ownedBy("EventBridge", "it is where discoverers put what they find"),
    },
  ],
  holdsData: true,
});

export const registryPolicy = defineListed({
  type: "aws_schemas_registry_policy",
  ...schemas,
  parents: [registry],
  operation: "GetResourcePolicy",
  input: { RegistryName: "{parent.RegistryName}" },
  id: "{parent.RegistryName}",
  suffix: "policy",
  noneOn: ["NotFoundException"],
  exists: { present: "Policy" },
});

export const schema = defineListed({
  type: "aws_schemas_schema",
  ...schemas,
  parents: [registry],
  operation: "ListSchemas",
  input: { RegistryName: "{parent.RegistryName}" },
  items: "Schemas",
  id: "{SchemaName}/{parent.RegistryName}",
  name: "{SchemaName}",
  exposes: { arn: "{SchemaArn}" },
  tags: "Tags",
});
