import { defineService } from "../kit/service";

export const service = defineService({
  topics: { ecr: { topic: "containers", rank: 1 } },
});
