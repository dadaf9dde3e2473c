import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { ECS: { concurrency: 8, ...rate(8, 20), eachOperation: true } },
  topics: { ecs: { topic: "containers", rank: 2 } },
});
