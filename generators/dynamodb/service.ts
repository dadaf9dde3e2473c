import { defineService, generous, rate } from "../kit/service";

export const service = defineService({
  limits: {
    DynamoDB: {
      ...generous,
      except: {
        DescribeContinuousBackups: rate(8, 10),
        DescribeTimeToLive: rate(8, 10),
        ListTagsOfResource: rate(8, 10),
      },
    },
  },
  topics: { dynamodb: { topic: "databases", rank: 1 } },
});
