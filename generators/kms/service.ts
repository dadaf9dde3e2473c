import { defineService, generous } from "../kit/service";

export const service = defineService({
  limits: { KMS: generous },
  topics: { kms: { topic: "keys" } },
});
