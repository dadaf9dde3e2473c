import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { "Secrets Manager": { concurrency: 8, ...rate(40, 50), eachOperation: true } },
  topics: { secretsmanager: { topic: "parameters", rank: 2 } },
});
