import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: {
    EC2: {
      concurrency: 16,
      ...rate(15, 80),
      eachOperation: true,
      except: { DescribeSpotInstanceRequests: rate(8, 40) },
    },
  },
  topics: { ec2_instance: { topic: "compute", rank: 1 }, ebs: { topic: "compute", rank: 2 } },
});
