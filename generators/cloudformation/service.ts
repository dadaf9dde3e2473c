import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: {
    CloudFormation: {
      concurrency: 4,
      ...rate(8, 10),
      except: { ListStackInstances: rate(1.6, 2), ListStackSets: rate(1.6, 2) },
    },
  },
});
