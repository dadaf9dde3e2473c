import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { "Route 53": { concurrency: 2, ...rate(8, 40) } },
  topics: {
    route53: { topic: "dns" },
    route53domains: { topic: "dns", rank: 2 },
    route53resolver: { topic: "dns", rank: 3 },
    route53profiles: { topic: "dns", rank: 4 },
  },
});
