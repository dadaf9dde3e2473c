import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { "Route 53": { concurrency: 2, ...rate(8, 40) } },
  topics: { route53: { topic: "dns" } },
});
