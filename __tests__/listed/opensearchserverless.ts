import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "opensearchserverless CreateSecurityPolicy",
      input: {
        name: "logs",
        type: "encryption",
        description: "Logs",
        policy: JSON.stringify({
          Rules: [{ ResourceType: "collection", Resource: ["collection/logs"] }],
          AWSOwnedKey: false,
          KmsARN: "arn:aws:kms:{{region}}:{{account}}:key/11111111-2222-3333-4444-555555555555",
        }),
      },
      type: "aws_opensearchserverless_security_policy",
      holds: { type: "encryption" },
    },
    {
      call: "opensearchserverless CreateCollection",
      input: { name: "logs", type: "SEARCH" },
      type: "aws_opensearchserverless_collection",
      holds: { name: "logs" },
    },
  ],
});
