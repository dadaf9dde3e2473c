import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: {
    Organizations: {
      concurrency: 2,
      ...rate(4, 8),
      except: { DescribeOrganization: rate(0.8, 2), ListRoots: rate(0.8, 2) },
    },
  },
});
