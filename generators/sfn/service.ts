import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: {
    SFN: { concurrency: 4, ...rate(4, 80), eachOperation: true, except: { ListTagsForResource: rate(0.8, 80) } },
  },
  topics: { sfn: { topic: "workflows" } },
});
