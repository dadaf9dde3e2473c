import { defineService } from "../kit/service";

export const service = defineService({
  topics: {
    emr: { topic: "data-processing", rank: 4 },
    emrserverless: { topic: "data-processing", rank: 5 },
    emrcontainers: { topic: "data-processing", rank: 6 },
  },
  carriers: [{ type: /^aws_emr/, path: /^configurations(_json)?\..*properties\./, reading: "setting" }],
});
