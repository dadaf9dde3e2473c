import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: {
    "Elastic Load Balancing": { concurrency: 8, ...rate(8, 30) },
    "Elastic Load Balancing v2": { concurrency: 8, ...rate(8, 30) },
  },
  topics: { alb: { topic: "load-balancers", rank: 1 }, elb: { topic: "load-balancers", rank: 2 } },
});
