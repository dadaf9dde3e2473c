import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: {
    Kinesis: { concurrency: 4, ...rate(4, 5), eachOperation: true, except: { DescribeStreamSummary: rate(15, 20) } },
  },
  topics: { kinesis: { topic: "messaging", rank: 3 }, firehose: { topic: "delivery-streams" } },
});
