import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "comprehend CreateDocumentClassifier",
      input: {
        DocumentClassifierName: "tickets",
        VersionName: "v1",
        DataAccessRoleArn: "{{role}}",
        LanguageCode: "en",
        Mode: "MULTI_CLASS",
        InputDataConfig: { DataFormat: "COMPREHEND_CSV", S3Uri: "s3://training/tickets.csv" },
      },
      type: "aws_comprehend_document_classifier",
      holds: { input_data_config: { s3_uri: "s3://training/tickets.csv" } },
    },
    {
      call: "comprehend CreateEntityRecognizer",
      input: {
        RecognizerName: "parts",
        VersionName: "v1",
        DataAccessRoleArn: "{{role}}",
        LanguageCode: "en",
        InputDataConfig: {
          DataFormat: "COMPREHEND_CSV",
          EntityTypes: [{ Type: "PART" }],
          Documents: { S3Uri: "s3://training/manuals.txt", InputFormat: "ONE_DOC_PER_LINE" },
          EntityList: { S3Uri: "s3://training/parts.csv" },
        },
      },
      type: "aws_comprehend_entity_recognizer",
      holds: { input_data_config: { entity_types: { type: "PART" } } },
    },
  ],
});
