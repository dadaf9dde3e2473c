import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "s3tables CreateTableBucket",
      input: { name: "events" },
      as: "bucket",
      type: "aws_s3tables_table_bucket",
      holds: { name: "events" },
    },
    {
      call: "s3tables CreateNamespace",
      input: { tableBucketARN: "{{bucket.arn}}", namespace: ["web"] },
      type: "aws_s3tables_namespace",
      holds: { namespace: "web" },
    },
    {
      call: "s3tables CreateTable",
      input: { tableBucketARN: "{{bucket.arn}}", namespace: "web", name: "clicks", format: "ICEBERG" },
      type: "aws_s3tables_table",
      holds: { name: "clicks", format: "ICEBERG" },
    },
  ],
});
