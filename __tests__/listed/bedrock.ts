import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "bedrock PutModelInvocationLoggingConfiguration",
      input: {
        loggingConfig: {
          s3Config: { bucketName: "model-logs", keyPrefix: "calls" },
          textDataDeliveryEnabled: true,
          imageDataDeliveryEnabled: false,
          embeddingDataDeliveryEnabled: false,
          videoDataDeliveryEnabled: false,
        },
      },
      type: "aws_bedrock_model_invocation_logging_configuration",
      holds: { logging_config: { s3_config: { key_prefix: "calls" } } },
    },
  ],
});
