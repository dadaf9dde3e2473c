import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  common: true,
  seeds: [
    {
      call: "glue CreateRegistry",
      input: { RegistryName: "events", Description: "Events" },
      type: "aws_glue_registry",
      holds: { description: "Events" },
    },
    {
      call: "glue CreateWorkflow",
      input: { Name: "nightly", Description: "Nightly load" },
      type: "aws_glue_workflow",
      holds: { description: "Nightly load" },
    },
    {
      call: "glue CreateSecurityConfiguration",
      input: {
        Name: "encrypted",
        EncryptionConfiguration: {
          S3Encryption: [{ S3EncryptionMode: "SSE-S3" }],
          CloudWatchEncryption: { CloudWatchEncryptionMode: "DISABLED" },
          JobBookmarksEncryption: { JobBookmarksEncryptionMode: "DISABLED" },
        },
      },
      type: "aws_glue_security_configuration",
      holds: { encryption_configuration: { s3_encryption: { s3_encryption_mode: "SSE-S3" } } },
    },
    {
      call: "glue PutDataCatalogEncryptionSettings",
      input: {
        DataCatalogEncryptionSettings: {
          EncryptionAtRest: { CatalogEncryptionMode: "SSE-KMS" },
          ConnectionPasswordEncryption: { ReturnConnectionPasswordEncrypted: false },
        },
      },
      type: "aws_glue_data_catalog_encryption_settings",
      holds: { data_catalog_encryption_settings: { encryption_at_rest: { catalog_encryption_mode: "SSE-KMS" } } },
    },
    {
      call: "glue PutResourcePolicy",
      input: {
        PolicyInJson: JSON.stringify({
          Version: "2012-10-17",
          Statement: [
            {
              Sid: "Partner",
              Effect: "Allow",
              Principal: { AWS: "arn:aws:iam::111122223333:root" },
              Action: "glue:GetTable",
              Resource: "arn:aws:glue:{{region}}:{{account}}:*",
            },
          ],
        }),
      },
      type: "aws_glue_resource_policy",
      plans: { region: "{{region}}" },
    },
    {
      call: "glue CreateConnection",
      input: {
        ConnectionInput: {
          Name: "private",
          Description: "Private network",
          ConnectionType: "NETWORK",
          ConnectionProperties: {},
        },
      },
      type: "aws_glue_connection",
      holds: { description: "Private network" },
    },
  ],
});
