import { defineService, rate } from "../kit/service";

export const service = defineService({
  limits: { IAM: { concurrency: 4, ...rate(15, 30) } },
  topics: { iam: { topic: "iam" } },
});
