import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: {
    "CloudWatch Logs": {
      concurrency: 8,
      ...rate(4, 5),
      eachOperation: true,
      except: { DescribeLogGroups: rate(8, 10) },
    },
  },
  topics: { logs: { topic: "logs" } },
});
