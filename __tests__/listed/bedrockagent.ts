import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "bedrock-agent CreateKnowledgeBase",
      input: {
        name: "manuals",
        roleArn: "{{role}}",
        knowledgeBaseConfiguration: {
          type: "VECTOR",
          vectorKnowledgeBaseConfiguration: {
            embeddingModelArn: "arn:aws:bedrock:{{region}}::foundation-model/amazon.titan-embed-text-v1",
          },
        },
        storageConfiguration: {
          type: "OPENSEARCH_SERVERLESS",
          opensearchServerlessConfiguration: {
            collectionArn: "arn:aws:aoss:{{region}}:{{account}}:collection/manuals",
            vectorIndexName: "pages",
            fieldMapping: { vectorField: "vector", textField: "text", metadataField: "source" },
          },
        },
      },
      type: "aws_bedrockagent_knowledge_base",
      holds: { name: "manuals", storage_configuration: { type: "OPENSEARCH_SERVERLESS" } },
    },
  ],
});
