import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { SSM: { concurrency: 4, ...rate(10, 20), eachOperation: true, except: { DescribeParameters: rate(2, 3) } } },
  topics: { ssm: { topic: "parameters", rank: 1 } },
});
