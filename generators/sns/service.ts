import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: {
    SNS: { concurrency: 8, ...rate(24, 30), eachOperation: true, except: { ListTagsForResource: rate(8, 10) } },
  },
  topics: { sns: { topic: "messaging", rank: 2 } },
});
