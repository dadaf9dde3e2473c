import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { CloudWatch: { concurrency: 4, ...rate(8, 9), eachOperation: true } },
  topics: { cloudwatch: { topic: "operations", rank: 1 } },
});
