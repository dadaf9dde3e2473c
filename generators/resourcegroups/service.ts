import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { "Resource Groups Tagging API": { concurrency: 2, ...rate(12, 15) } },
  topics: { resourcegroups: { topic: "operations", rank: 2 } },
});
