import { defineService, generous, rate } from "../kit/service";

export const service = defineService({
  limits: { SQS: { ...generous, except: { ListQueueTags: rate(24, 30) } } },
  topics: { sqs: { topic: "messaging", rank: 1 } },
});
