import { defineListed, ownedBy } from "../kit";

const tables = { service: "s3tables", api: "s3tables" };

export const tableBucket = defineListed({
  type: "aws_s3tables_table_bucket",
  ...tables,
  operation: "ListTableBuckets",
  items: "tableBuckets",
  id: "{arn}",
  name: "{name}",
  exposes: { arn: "{arn}" },
  holdsData: true,
  rules: [{ when: { field: "type", equals: "aws" }, verdict: ownedBy("AWS", "its type is aws") }],
});

export const bucketPolicy = defineListed({
  type: "aws_s3tables_table_bucket_policy",
  ...tables,
  parents: [tableBucket],
  operation: "GetTableBucketPolicy",
  input: { tableBucketARN: "{parent.arn}" },
  noneOn: ["NotFoundException"],
  exists: { present: "resourcePolicy" },
  id: "{parent.arn}",
});

export const bucketReplication = defineListed({
  type: "aws_s3tables_table_bucket_replication",
  ...tables,
  parents: [tableBucket],
  operation: "GetTableBucketReplication",
  input: { tableBucketARN: "{parent.arn}" },
  noneOn: ["NotFoundException"],
  items: "configuration",
  exists: { present: "role" },
  id: "{parent.arn}",
});

export const namespace = defineListed({
  type: "aws_s3tables_namespace",
  ...tables,
  parents: [tableBucket],
  operation: "ListNamespaces",
  input: { tableBucketARN: "{parent.arn}" },
  items: "namespaces",
  id: "{parent.arn};{namespace}",
  name: "{namespace}",
  exposes: { namespace: "{namespace}" },
});

export const table = defineListed({
  type: "aws_s3tables_table",
  ...tables,
  parents: [tableBucket],
  operation: "ListTables",
  input: { tableBucketARN: "{parent.arn}" },
  items: "tables",
  id: "{parent.arn};{namespace};{name}",
  name: "{name}",
  exposes: { arn: "{tableARN}", name: "{name}" },
  holdsData: true,
  rules: [
    {
      when: { any: [{ field: "type", equals: "aws" }, { present: "managedByService" }] },
      verdict: ownedBy("AWS", "a service manages it"),
    },
  ],
});

export const tablePolicy = defineListed({
  type: "aws_s3tables_table_policy",
  ...tables,
  parents: [table],
  operation: "GetTablePolicy",
  input: { tableBucketARN: "{parent.parent.arn}", namespace: "{parent.namespace}", name: "{parent.name}" },
  noneOn: ["NotFoundException"],
  exists: { present: "resourcePolicy" },
  id: "{parent.parent.arn};{parent.namespace};{parent.name}",
});

export const tableReplication = defineListed({
  type: "aws_s3tables_table_replication",
  ...tables,
  parents: [table],
  operation: "GetTableReplication",
  input: { tableArn: "{parent.tableARN}" },
  noneOn: ["NotFoundException"],
  items: "configuration",
  exists: { present: "role" },
  id: "{parent.tableARN}",
});
