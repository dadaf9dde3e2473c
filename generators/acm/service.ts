import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { ACM: { concurrency: 4, ...rate(7, 8), eachOperation: true } },
  topics: { acm: { topic: "certificates" } },
});
