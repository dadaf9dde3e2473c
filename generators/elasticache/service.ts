import { defineService } from "../kit/service";

export const service = defineService({
  topics: { elasticache: { topic: "databases", rank: 4 } },
});
