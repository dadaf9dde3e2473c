import { defineListed, ownedBy } from "../kit";

const keyspaces = { service: "keyspaces", api: "keyspaces" };

export const keyspace = defineListed({
  type: "aws_keyspaces_keyspace",
  ...keyspaces,
  operation: "ListKeyspaces",
  action: "cassandra:Select",
  items: "keyspaces",
  id: "{keyspaceName}",
  name: "{keyspaceName}",
  exposes: { name: "{keyspaceName}", arn: "{resourceArn}" },
  holdsData: true,
  rules: [
    {
      when: {
        field: "keyspaceName",
        equals: ["system", "system_schema", "system_schema_mcs", "system_multiregion_info"],
      },
      verdict: ownedBy("AWS", "it is a system keyspace"),
    },
    {
      when: {
        all: [
          { field: "replicationStrategy", equals: "MULTI_REGION" },
          { present: "replicationRegions" },
          { not: { field: "region", equals: "{replicationRegions}" } },
        ],
      },
      verdict: ownedBy("the keyspace in its first region", "it is a replica, and that keyspace names all the regions"),
    },
  ],
});

export const table = defineListed({
  type: "aws_keyspaces_table",
  ...keyspaces,
  parents: [keyspace],
  operation: "ListTables",
  action: "cassandra:Select",
  input: { keyspaceName: "{parent.keyspaceName}" },
  items: "tables",
  id: "{keyspaceName}/{tableName}",
  name: "{tableName}",
  exposes: { arn: "{resourceArn}" },
  holdsData: true,
});
