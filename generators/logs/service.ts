import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: {
    "CloudWatch Logs": {
      concurrency: 8,
      // These have no bulk form and set the time of most scans, so they stay only just under the quota.
      ...rate(4.9, 5),
      eachOperation: true,
      except: { DescribeLogGroups: rate(8, 10) },
    },
  },
  topics: { logs: { topic: "logs" } },
});
